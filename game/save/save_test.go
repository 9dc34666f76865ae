package save

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels"
	"knell/levels/grid"
	"knell/sched"
)

// sample is a sound world with something in every list: a monster that is winding
// up, a trap whose fuse burns, and an item.
func sample(t *testing.T) (w *world.World, monster ecs.ID) {
	t.Helper()
	blueprint, err := levels.Parse("#########\n#@......#\n#.......#\n#.......#\n#########", nil)
	require.NoError(t, err)
	w = world.New(7, content.Kits[0])
	w.Populate(content.PlacesAt(1)[0], blueprint, world.Stream(7, 1))
	at := w.HeroAt()
	w.PastPieces, w.Pieces = []string{"above"}, []string{"here"}

	species := content.MonsterID(slices.IndexFunc(content.Monsters, func(m *content.Monster) bool { return len(m.Moves) > 1 }))
	monster = w.SpawnMonster(species, at.Shift(2, 1), world.Mind{Route: world.Route{Left: 1}})
	w.Minds.Get(monster).State = view.Hunting
	w.Minds.Get(monster).Ready[1] = 40
	w.Schedule(5, world.Job{Kind: view.WindupJob, Cast: world.Cast{Owner: monster, Ref: species.Move(1), Force: 100, From: w.At(monster), Aim: at}})

	tool := world.Item{Kind: content.ItemsOf(view.Tool)[0], Count: 1}
	w.Stolen.Set(monster, tool)
	w.SpawnLoot(world.Loot{Item: tool}, at.Shift(4, 1))
	w.Pack().Slots[0], w.Pack().Former[0] = tool, tool
	w.Pack().Held = world.Cast{Ref: species.Move(1), Force: 100}
	w.Pack().Stow(world.NewItem(content.ItemsOf(view.Relic)[1], 1))
	trap := w.SpawnTrap(0, at.Shift(3, 1), grid.Point{})
	w.Traps.Get(trap).Armed = false
	w.Schedule(9, world.Job{Kind: view.FuseJob, Cast: world.Cast{Owner: trap, Ref: content.TrapID(0).Move(), Force: 100, From: w.At(trap), Aim: w.At(trap)}})
	w.Remove(w.SpawnTrap(0, at.Shift(5, 1), grid.Point{}))
	w.Overhear(monster, at, "thud")
	w.Echoes[0].Named = true
	w.Schedule(300, world.Job{Kind: view.TollJob})
	require.NoError(t, w.Check())
	return w, monster
}

func encode(t *testing.T, w *world.World) string {
	t.Helper()
	data, err := Encode(&w.State)
	require.NoError(t, err)
	return string(data)
}

// leaves visits a plain value for each field of a state, however deep, by its path.
func leaves(t *testing.T, path string, v reflect.Value, visit func(string, reflect.Value)) {
	t.Helper()
	if values := v.Addr().MethodByName("Values"); values.IsValid() {
		v = values.Call(nil)[0]
	}
	switch v.Kind() {
	case reflect.Struct:
		switch opaque := v.Addr().Interface().(type) {
		case *rand.PCG:
			visit(path, v)
		case *sched.Timer[int, world.Job]:
			next, _ := opaque.Peek()
			leaves(t, path, reflect.ValueOf(opaque.Find(next.Handle)).Elem(), visit)
		default:
			for i := range v.NumField() {
				leaves(t, path+"."+v.Type().Field(i).Name, v.Field(i), visit)
			}
		}
	case reflect.Slice, reflect.Array:
		require.NotZero(t, v.Len(), "give the sample something in %s", path)
		element := map[string]int{".Run.Lore": int(content.ItemsOf(view.Tonic)[0]), ".Floor.Map": grid.Area / 2}[path]
		leaves(t, path, v.Index(element), visit)
	default:
		visit(path, v)
	}
}

func nudge(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(v.Int() ^ 1)
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1)
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.Kind() == reflect.String:
		v.SetString(v.String() + "x")
	default:
		v.Set(reflect.ValueOf(*rand.NewPCG(1, 2)))
	}
}

// sampleFor is the sample, with items of a kind that can have a field.
func sampleFor(t *testing.T, field string) *world.World {
	t.Helper()
	w, monster := sample(t)
	switch loot := &w.Loot.Values()[0]; {
	case strings.Contains(field, ".Deal."):
		loot.Kind = content.ItemsOf(view.Workbench)[0]
		loot.Deal = world.Deal{Dealt: true, ItemCount: 1}
		loot.Deal.Inscriptions[0], loot.Deal.Items[0] = content.FirstCuts()[1], content.ItemsOf(view.Upgrade)[0]
	case strings.HasSuffix(field, ".Inscriptions"):
		for _, item := range []*world.Item{&loot.Item, w.Stolen.Get(monster), &w.Pack().Slots[0], &w.Pack().Former[0]} {
			item.Kind = content.ItemsOf(view.Weapon)[0]
		}
	}
	return w
}

func TestEveryFieldOfTheStateIsCarried(t *testing.T) {
	// These follow from an entity's kind, or are empty between turns.
	derived := []string{".Components.Render.", ".Components.Input.Command.", ".Components.Physics.Level"}
	// A held blow is given these as it is let go.
	for _, field := range []string{"Owner", "From", "Aim", "Target", "Stray", "Braced"} {
		derived = append(derived, ".Components.Packs.Held."+field)
	}
	// Changing one of these alone makes a state that cannot be, so it need only reach the bytes.
	tied := []string{
		".Hero", ".Entities.", ".Floor.Place.", ".Components.Input.Controller", ".Run.Lore.Look", ".Components.Physics.At.", ".Components.Traps.Facing.",
		".Timer.Handle", ".Timer.At", ".Timer.Job.Cast.Ref.", ".Components.Packs.Held.Ref.Table",
	}
	among := func(prefixes []string, path string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
	}
	values := func(w *world.World) map[string]string {
		found := map[string]string{}
		leaves(t, "", reflect.ValueOf(&w.State).Elem(), func(path string, v reflect.Value) { found[path] = fmt.Sprintf("%#v", v) })
		return found
	}
	w, _ := sample(t)
	fields := values(w)
	require.Greater(t, len(fields), 100)

	for field := range fields {
		if among(derived, field) {
			continue
		}
		w := sampleFor(t, field)
		before := encode(t, w)
		leaves(t, "", reflect.ValueOf(&w.State).Elem(), func(path string, v reflect.Value) {
			switch {
			case path != field:
			case path == ".Hero":
				w.Hero = w.Species.Owners()[0]
				w.Packs.Set(w.Hero, world.Pack{})
			case strings.HasSuffix(path, ".Ref.Table"):
				v.SetUint(uint64(content.Bare))
			case strings.HasSuffix(path, ".Ref.Kind"):
				v.SetUint(uint64(slices.IndexFunc(content.Monsters, func(m *content.Monster) bool { return len(m.Moves) > 1 && m.Traits.Has(view.Sealing) })))
			case path == ".Components.Minds.Route.Left":
				v.SetInt(2)
			case path == ".Components.Packs.RelicCount":
				w.Pack().Stow(world.NewItem(content.ItemsOf(view.Relic)[0], 1))
			case path == ".Components.Packs.Relics":
				v.SetUint(uint64(content.ItemsOf(view.Relic)[0]))
			case strings.HasSuffix(path, ".Deal.Dealt"):
				w.Loot.Values()[0].Deal = world.Deal{}
			case strings.HasSuffix(path, ".Deal.Items"):
				v.SetUint(uint64(content.ItemsOf(view.Upgrade)[1]))
			case strings.HasSuffix(path, ".Count"):
				v.SetInt(v.Int() + 1)
			case path == ".Floor.Place.Depth":
				v.SetInt(2)
			case path == ".Floor.Place.Region":
				w.Place = content.PlacesAt(content.Floors)[0]
			case path == ".Components.Statuses":
				v.SetUint(1 << view.Hasted)
			default:
				nudge(v)
			}
		})
		after := encode(t, w)
		if !assert.NotEqual(t, before, after, "State%s is not saved", field) || among(tied, field) {
			continue
		}
		restored, err := decode([]byte(after), nil)
		require.NoError(t, err, field)
		assert.Equal(t, values(w)[field], values(restored)[field], "State%s is not restored", field)
	}
}

func TestASoundWorldNeedsNoMending(t *testing.T) {
	w, _ := sample(t)
	restored, err := Decode([]byte(encode(t, w)))
	require.NoError(t, err)
	assert.Equal(t, encode(t, w), encode(t, restored))
	assert.Equal(t, w.Render.Values(), restored.Render.Values())
	assert.Equal(t, w.Physics.Values(), restored.Physics.Values())
}

// without opens a save as a release would in which some IDs name nothing.
func without(t *testing.T, w *world.World, ids ...string) *world.World {
	t.Helper()
	data := encode(t, w)
	for _, id := range ids {
		require.Contains(t, data, `"`+id+`"`)
		data = strings.ReplaceAll(data, `"`+id+`"`, `"gone"`)
	}
	restored, err := Decode([]byte(data))
	require.NoError(t, err)
	require.NoError(t, restored.Check())
	return restored
}

func TestWhatIsRetiredIsLeftOut(t *testing.T) {
	w, monster := sample(t)
	w.SetTerrain(w.HeroAt().Shift(1, 0), grid.Moss)
	pack := w.Pack()
	restored := without(t, w, w.Monster(monster).ID, content.Traps[0].ID, w.Loot.Values()[0].Kind.Kind().ID,
		pack.Relics[0].Kind().ID, "moss")

	assert.Equal(t, []ecs.ID{w.Hero}, restored.Physics.Owners())
	assert.False(t, restored.Alive(monster))
	assert.Equal(t, 1, restored.Timer.Len(), "only the toll is left")
	assert.Zero(t, restored.Pack().Slots[0])
	assert.False(t, restored.Pack().Holds())
	assert.Equal(t, pack.Slots[1], restored.Pack().Slots[1])
	assert.Zero(t, restored.Pack().RelicCount)
	assert.Equal(t, grid.Floor, restored.Map.Terrain(w.HeroAt().Shift(1, 0)))
}

func TestARetiredInscriptionOrTitleIsLeftOut(t *testing.T) {
	w := sampleFor(t, ".Deal.")
	dealt, kept := w.Loot.Values()[0].Deal, content.FirstCuts()[0]
	gear := &w.Pack().Slots[1]
	gear.Title = 1
	gear.Inscribe(dealt.Inscriptions[0])
	gear.Inscribe(kept)
	restored := without(t, w, inscriptionID(dealt.Inscriptions[0]), gear.Title.Title().ID)
	assert.Equal(t, []content.InscriptionID{kept}, restored.Pack().Slots[1].Inscribed())
	assert.Zero(t, restored.Pack().Slots[1].Title)
	assert.Equal(t, world.Deal{Dealt: true, Items: dealt.Items, ItemCount: 1}, restored.Loot.Values()[0].Deal)
}

func TestAMonsterWhoseMoveIsGoneGetsATurnInstead(t *testing.T) {
	w, monster := sample(t)
	restored := without(t, w, w.Monster(monster).Moves[1].ID)
	assert.Equal(t, view.TurnJob, restored.NextAct(monster).Job.Kind)
	assert.Zero(t, restored.Minds.Get(monster).Ready)
}

func TestStairsOpenWhenTheirKeeperIsRetired(t *testing.T) {
	w, _ := sample(t)
	stairs := w.HeroAt().Shift(1, 0)
	w.SetTerrain(stairs, grid.SealedStairs)
	boss := slices.IndexFunc(content.Monsters, func(m *content.Monster) bool { return m.Traits.Has(view.Sealing) })
	w.SpawnMonster(content.MonsterID(boss), stairs, world.Mind{})

	assert.Equal(t, grid.SealedStairs, without(t, w).Map.Terrain(stairs))
	assert.Equal(t, grid.Stairs, without(t, w, content.Monsters[boss].ID).Map.Terrain(stairs))
}

func TestNoMoreBeatsAreKeptThanCanBeHeld(t *testing.T) {
	w, _ := sample(t)
	w.Pack().Beats = 100
	assert.Equal(t, w.MaxBeats(), without(t, w).Pack().Beats)
}

func TestASuccessorStandsIn(t *testing.T) {
	w, monster := sample(t)
	data := strings.ReplaceAll(encode(t, w), `"`+w.Monster(monster).ID+`"`, `"gone"`)
	restored, err := decode([]byte(data), map[string]string{"gone": "ghost"})
	require.NoError(t, err)
	mend(restored)
	require.NoError(t, restored.Check())
	assert.Equal(t, "ghost", restored.Monster(monster).ID)
	assert.Equal(t, w.Health.Get(monster), restored.Health.Get(monster))
}

func TestANewTonicGetsALookOfItsOwn(t *testing.T) {
	w, _ := sample(t)
	tonics := content.ItemsOf(view.Tonic)
	restored := without(t, w, tonics[1].Kind().ID)
	looks := map[uint8]bool{}
	for i, kind := range tonics {
		looks[restored.Lore[kind].Look] = true
		if i != 1 {
			assert.Equal(t, w.Lore[kind], restored.Lore[kind])
		}
	}
	assert.Len(t, looks, len(tonics))
}

func TestALaterFormatIsRefused(t *testing.T) {
	_, err := Decode([]byte(`{"floor": "of another shape", "format": 1000}`))
	require.ErrorIs(t, err, ErrNewer)
}

func TestFormat1StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.json")
	require.NoError(t, err)
	w, err := Decode(data)
	require.NoError(t, err)
	require.NoError(t, w.Check())
	assert.Equal(t, "seed 2, turn 400, depth 2, at (59,10), health {51 51}", fmt.Sprintf("seed %d, turn %d, depth %d, at %v, health %v", w.Seed, w.Turn, w.Depth, w.HeroAt(), *w.Health.Get(w.Hero)))
}

func TestTollsOfFormat1BecomeClamourThatIsShortOfTheWardens(t *testing.T) {
	for depth := 1; depth <= content.Floors; depth++ {
		marks, last := content.PlacesAt(depth)[0].Marks(), -1
		for _, tolls := range []int{0, 10, 1000} {
			saved := floor{Depth: depth, Tolls: tolls}
			migrateTolls(&saved)
			assert.Greater(t, saved.Clamour, last)
			assert.Less(t, saved.Clamour, marks[saved.Passed], "no mark is about to act on noise that was made before")
			assert.Less(t, saved.Passed, int(view.Marks))
			last = saved.Clamour
		}
	}
}

package content

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels"
)

func kinds() (all []*view.Kind) {
	for _, monster := range Monsters {
		all = append(all, &monster.Kind)
	}
	for _, item := range Items {
		all = append(all, &item.Kind)
	}
	for _, trap := range Traps {
		all = append(all, &trap.Kind)
	}
	return all
}

// movesOf lists a kind's moves, and what it does when thrown.
func movesOf(kind *view.Kind) []view.Move {
	if item, ok := FindItem(kind.ID); ok && item.Kind().Thrown != nil {
		return append(slices.Clone(kind.Moves), *item.Kind().Thrown)
	}
	return kind.Moves
}

// unique returns a check that fails if it is given one key twice.
func unique(t *testing.T, what string) func(key, owner string) {
	t.Helper()
	owners := map[string]string{}
	return func(key, owner string) {
		t.Helper()
		if first, taken := owners[key]; taken {
			t.Errorf("%s and %s have the same %s: %s", first, owner, what, key)
		}
		owners[key] = owner
	}
}

func count[T any](values []T, counts func(T) bool) int {
	return len(slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !counts(value) }))
}

func TestTheTablesAreFull(t *testing.T) {
	assert.GreaterOrEqual(t, len(Monsters)-1, 70, "the ghost apart")
	assert.Equal(t, 6, count(Monsters, func(m *Monster) bool { return slices.Contains(m.Tags, levels.Boss) }))
	assert.GreaterOrEqual(t, len(Items), 96)
	assert.Len(t, ItemsOf(view.Instrument), int(view.EditVerbs-view.TurnEdit), "one for each verb that must be taught")
	assert.GreaterOrEqual(t, len(Traps), 16)
	assert.LessOrEqual(t, max(len(Monsters), len(Items), len(Traps)), math.MaxUint8+1, "an ID is one byte")
	for _, class := range []view.Class{view.Tonic, view.Score} {
		assert.GreaterOrEqual(t, len(Looks(class)), len(ItemsOf(class)), "each %s needs a look", class)
	}
}

func TestKindsAndTheirMovesAreNamedOnce(t *testing.T) {
	id, text := unique(t, "ID"), unique(t, "text")
	for _, kind := range kinds() {
		id(kind.ID, kind.Name)
		text(kind.Text, kind.ID)
		assert.Regexp(t, `^[a-z]+(-[a-z]+)*$`, kind.ID)
		assert.NotEmpty(t, kind.Name, kind.ID)
		assert.Regexp(t, `^[A-Z].*\.$`, kind.Text, kind.ID)
		name := unique(t, "move")
		for _, move := range movesOf(kind) {
			name(move.Name, kind.ID)
			assert.NotEmpty(t, move.Name, kind.ID)
			assert.NotEmpty(t, move.Effects, "%s: %s", kind.ID, move.Name)
		}
	}
}

func TestWhatIsReferredToExists(t *testing.T) {
	exists := func(id, from string, found bool) { assert.True(t, found, "%s names %q", from, id) }
	for _, kind := range kinds() {
		for _, move := range movesOf(kind) {
			if summon, ok := move.Find(view.Summon); ok {
				_, found := FindMonster(summon.Kind)
				exists(summon.Kind, kind.ID, found)
			}
			if conjure, ok := move.Find(view.Conjure); ok {
				_, found := FindMonster(conjure.Kind)
				exists(conjure.Kind, kind.ID, found)
			}
			if give, ok := move.Find(view.Give); ok {
				_, found := FindItem(give.Kind)
				exists(give.Kind, kind.ID, found)
			}
			if lay, ok := move.Find(view.Lay); ok {
				_, found := FindTrap(lay.Kind)
				exists(lay.Kind, kind.ID, found)
			}
		}
	}
	for _, trap := range Traps {
		if trap.Device != "" {
			device, found := FindItem(trap.Device)
			exists(trap.Device, trap.ID, found)
			assert.Equal(t, does(lay(trap.ID)), device.Kind().Moves[0].Effects, "%s is laid again as itself", trap.ID)
		}
	}
	for depth := 1; depth <= Floors; depth++ {
		for _, upgrade := range PlacesAt(depth)[0].Plan().Upgrades {
			_, found := ChooseItem(depth, levels.Tag(upgrade), rand.New(rand.NewPCG(1, 1)))
			exists(upgrade, "a floor", found)
		}
		if cache := string(FloorAt(depth).Spec.Cache); cache != "" {
			_, found := FindItem(cache)
			exists(cache, "a cache", found)
		}
	}
	for _, id := range slices.Concat(openings...) {
		_, found := FindMonster(id)
		exists(id, "an opening", found)
	}
}

func TestMovesAreWellFormed(t *testing.T) {
	for _, monster := range Monsters {
		assert.NotEmpty(t, monster.Voice, monster.ID)
		assert.NotEmpty(t, monster.Tread, monster.ID)
		for _, move := range monster.Moves {
			assert.True(t, move.On != "" || move.Time > 0, "%s: %s must take time", monster.ID, move.Name)
			assert.Equal(t, move.Windup > 0, move.Tell != "", "%s: %s has a tell just if it winds up", monster.ID, move.Name)
		}
	}
	for _, trap := range Traps {
		assert.Positive(t, trap.Moves[0].Windup, "%s needs a fuse", trap.ID)
		assert.NotEmpty(t, trap.Triggers, trap.ID)
	}
}

// essence is what is left of a kind without its names, looks, sounds and numbers.
func essence(kind *view.Kind) string {
	var parts []string
	for _, move := range movesOf(kind) {
		var effects []string
		for _, e := range move.Effects {
			e.Amount = view.Range{}
			effects = append(effects, fmt.Sprint(e))
		}
		parts = append(parts, fmt.Sprint(move.Shape, move.When, move.On, effects, move.Range > 1, move.Windup > 0, move.Fragile))
	}
	slices.Sort(parts)
	return fmt.Sprint(slices.Sorted(slices.Values(kind.Traits)), parts)
}

func TestNoTwoKindsAreTwins(t *testing.T) {
	monster, item, trap := unique(t, "essence"), unique(t, "essence"), unique(t, "essence")
	for _, kind := range Monsters {
		monster(essence(&kind.Kind), kind.ID)
	}
	for _, kind := range Items {
		// Whether armour is quieter or slower than none is a quality; by how much is a number.
		item(fmt.Sprint(kind.Class, kind.Teaches, kind.Aim, kind.Breaks, cmp.Compare(kind.StepNoise, 0), cmp.Compare(kind.StepTicks, 0), essence(&kind.Kind)), kind.ID)
	}
	for _, kind := range Traps {
		trap(fmt.Sprint(kind.Triggers, essence(&kind.Kind)), kind.ID)
	}
}

func TestGlyphsCanBeShownAndToldApart(t *testing.T) {
	const wgl4 = "•†‡←↑→↓∞≈≡⌂■□▲►▼◄◊○●☺☻☼♀♂♠♣♥♦♪♫π◘" // its symbols, beyond ASCII
	for _, kind := range kinds() {
		glyph, plain := kind.Render.Glyph, kind.Render.ASCII
		assert.True(t, plain > ' ' && plain <= '~' && plain != '@' && plain != '.', kind.ID)
		assert.True(t, glyph == rune(plain) || strings.ContainsRune(wgl4, glyph), kind.ID)
	}
	for depth := 1; depth <= Floors; depth++ {
		glyph := unique(t, fmt.Sprint("glyph at depth ", depth))
		for _, monster := range dwellers(depth) {
			glyph(string(monster.Render.Glyph), monster.ID)
		}
	}
}

// dwellers lists the monsters that can be met at a depth.
func dwellers(depth int) []*Monster {
	met := slices.DeleteFunc(slices.Clone(Monsters), func(m *Monster) bool {
		return m != GhostKind.Kind() && (depth < m.Depths.Min || depth > m.Depths.Max)
	})
	for i := 0; i < len(met); i++ {
		for _, move := range met[i].Moves {
			summon, _ := move.Find(view.Summon)
			if called, ok := FindMonster(summon.Kind); ok && !slices.Contains(met, called.Kind()) {
				met = append(met, called.Kind())
			}
		}
	}
	return met
}

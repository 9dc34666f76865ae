package game

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels/grid"
)

// during calls check before each step of many games of random play.
func during(t *testing.T, games int, check func(g *Game, next view.Command, where string)) {
	t.Helper()
	for seed := range uint64(games) {
		g, m := mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 80 && g.View().Outcome == view.Playing && !t.Failed(); step++ {
			next := m.command(rested(g).View())
			check(g, next, fmt.Sprintf("seed %d, step %d: %+v", seed, step, next))
			g.Step(next)
		}
	}
}

func copyOf(g *Game) *Game { return &Game{world: world.From(g.world.Clone())} }

// otherwise returns the same game but for what the hero cannot know.
func otherwise(g *Game) *Game {
	other := copyOf(g)
	w := other.world
	w.Chance.Seed(1, 2)
	for _, id := range slices.Clone(w.Physics.Owners()) {
		loot := w.Loot.Get(id)
		if loot != nil && !loot.Seen || loot == nil && w.Who(id).ID == 0 && !w.Masked(id) && !leavesSigns(w, id) {
			w.Remove(id)
		} else if w.Species.Has(id) && !w.Seen(id) {
			w.Health.Get(id).Now = 1
		}
	}
	// One untried tonic is as another, so long as it looks the same.
	untried := slices.DeleteFunc(content.ItemsOf(view.Tonic), func(kind content.ItemID) bool { return w.Lore[kind].Known })
	swap := func(item *world.Item) {
		if i := slices.Index(untried, item.Kind); i >= 0 && item.Count > 0 {
			item.Kind = untried[(i+1)%len(untried)]
			w.Lore[item.Kind] = g.world.Lore[untried[i]]
		}
	}
	for i := range w.Pack().Slots {
		swap(&w.Pack().Slots[i])
	}
	for _, loot := range w.Loot.All() {
		swap(&loot.Item)
	}
	for i := range w.Map {
		if p := grid.PointAt(i); grid.Interior(p) && grid.Distance(p, w.HeroAt()) > 3*view.HeroSight {
			w.Map[i] = grid.Tile{Terrain: grid.Glass, Cloud: grid.Gas, Life: 1}
		}
	}
	w.MapChanged()
	return other
}

func leavesSigns(w *world.World, id ecs.ID) bool {
	return w.FindJob(func(job *world.Job) bool { return (job.Owner == id || job.Target == id) && effect.Known(w, job) }) != nil
}

// inOrder is a View without the order of its sprites, which is that of their store.
func inOrder(v *view.View) *view.View {
	v = v.Clone()
	slices.SortFunc(v.Sprites, func(a, b view.Sprite) int {
		return cmp.Or(grid.Index(a.At)-grid.Index(b.At), cmp.Compare(a.Layer, b.Layer))
	})
	return v
}

// previewOf leaves out the IDs of followers that the preview itself conjures. They are whichever were free, and are never shown.
func previewOf(g *Game, next view.Command) view.Preview {
	p := g.Preview(next)
	blank := func(id *view.ID) {
		if !g.world.Alive(ecs.ID(*id)) {
			*id = 0
		}
	}
	for i := range p.Hits {
		blank(&p.Hits[i].Whom)
	}
	if p.After == nil {
		return p
	}
	for i := range p.After.Followers {
		blank(&p.After.Followers[i].ID)
	}
	for i := range p.After.Timeline {
		if who := &p.After.Timeline[i].Who; who.Follower {
			blank(&who.ID)
		}
	}
	return p
}

func TestHiddenThingsChangeNeitherViewNorPreview(t *testing.T) {
	during(t, testsize.Pick(8, 600), func(g *Game, next view.Command, where string) {
		same, other := copyOf(g), otherwise(g)
		want, got := inOrder(same.View()), inOrder(other.View())
		require.Equal(t, want.Timeline, got.Timeline, where)
		require.Equal(t, want.Traps, got.Traps, where)
		require.True(t, reflect.DeepEqual(want, got), where)
		require.Equal(t, previewOf(same, next), previewOf(other, next), where)
	})
}

func TestWhatCannotBeSeenOrHeardMakesNoEvents(t *testing.T) {
	const drawing = `@.x.#####.m^.P`
	for _, kind := range content.Monsters {
		if kind.Traits.Has(view.Relentless) || slices.ContainsFunc(kind.Moves, func(m view.Move) bool { return m.Does(view.Feign) || m.Does(view.Smash) }) {
			continue
		}
		play := func(cast ...string) []view.Event {
			return stage(t, drawing, cast...).walk("l").throw("stone", 'x').knock().pass(400).events
		}
		assert.Equal(t, play("m floor", "^ floor", "P floor"), play("m "+kind.ID, "^ jaw-trap", "P pallbearer wandering"), kind.ID)
	}
}

func TestEventsNameNoUntriedItem(t *testing.T) {
	during(t, testsize.Pick(12, 600), func(g *Game, next view.Command, where string) {
		after := copyOf(g)
		for _, event := range after.Step(next) {
			if event.Item.Count == 0 {
				continue
			}
			kind, named := content.FindItem(event.Item.Kind.ID)
			require.True(t, !named || after.world.Lore[kind].Known, where)
		}
	})
}

func TestAMonsterThatBlinksAwayLeavesNoAddress(t *testing.T) {
	s := stage(t, `@d.\...`, "d descant tough").hit('d')
	require.False(t, s.sees('d'))
	assert.Equal(t, s.places['d'], s.told(view.Moved)[0].At)
}

func TestAnEditsPreviewDoesNotNameAnUnseenDoer(t *testing.T) {
	s := stage(t, `@....s`, "s bone-slinger dark").until(view.WoundUp)
	blow := s.job(view.WindupJob)
	require.Nil(t, blow.Who.Kind)
	after := s.Preview(view.Command{Verb: view.Edit, Edit: view.DelayEdit, Job: blow.ID}).After
	assert.Equal(t, blow.Who, after.Job(blow.ID).Who)
}

func TestAFuseThatIsOnlyHeardMarksNothing(t *testing.T) {
	s := stage(t, `@\.^`, "^ loose-vault")
	s.world.Remember(s.at('^'))
	assert.Empty(t, s.refresh().knock().job(view.FuseJob).Tiles)
}

func TestTheTimelineShowsEveryWindUpAndFuseOnTheHerosTile(t *testing.T) {
	threats := 0
	during(t, testsize.Pick(40, 2000), func(g *Game, _ view.Command, where string) {
		w := g.world
		for entry := range w.Timer.All() {
			if job := &entry.Job; job.Strikes() && job.Move().Shape != view.Self && !w.Follows(job.Owner) && slices.Contains(effect.Tiles(w, job.Cast), w.HeroAt()) {
				threats++
				shown := func(j view.Job) bool {
					return j.ID == view.JobID(entry.Handle) && j.Threat != effect.Futile(w, job.Cast, w.Hero) && j.Move == job.Move()
				}
				require.True(t, slices.ContainsFunc(g.View().Timeline, shown), "%s is hidden at %s", job.Move().Name, where)
			}
		}
	})
	assert.Positive(t, threats)
}

func TestAHunterInReachIsAThreatOnlyIfItCanDoHarm(t *testing.T) {
	assert.True(t, stage(t, `@r`, "r crypt-rat").job(view.TurnJob).Threat)
	assert.False(t, stage(t, `@.r`, "r crypt-rat").job(view.TurnJob).Threat)
	assert.False(t, stage(t, `@..t`, "t tinker").job(view.TurnJob).Threat)
}

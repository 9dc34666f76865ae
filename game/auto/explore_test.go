package auto_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/auto"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
	"knell/levels"
	"knell/levels/grid"
)

// emptyFloor is a generated floor with its traps, machines and loot, but no monsters.
func emptyFloor(t *testing.T, seed uint64, depth int) *walker {
	t.Helper()
	floor := levels.Generate(content.FloorAt(depth).Spec, world.Stream(seed, depth))
	floor.Spots = slices.DeleteFunc(floor.Spots, func(s levels.Spot) bool { return s.Role == levels.Monster })
	kits := game.Kits()
	return enter(t, game.Setup{Floor: floor, Depth: depth, Seed: seed, Kit: kits[int(seed)/game.Floors%len(kits)].ID})
}

func TestExploreFinishesSeededFloorsAndEntersNoHazard(t *testing.T) {
	const mostTurns = 900
	for seed := range uint64(testsize.Pick(game.Floors*len(game.Kits()), 500)) {
		depth := 1 + int(seed)%game.Floors
		w := emptyFloor(t, seed, depth)
		w.beforeStep = func(v *view.View, c view.Command) {
			require.Less(t, v.Turn, mostTurns, "seed %d loops at %v", seed, v.Hero.At)
			if c.Verb != view.Step || !v.Map.Terrain(c.At).Walkable() {
				return
			}
			trap, mark := v.TrapAt(c.At), v.MarkAt(c.At)
			assert.False(t, trap != nil && trap.Armed && trap.Kind.SetOffBy(view.ByWeight), "seed %d: a plate at %v", seed, c.At)
			assert.False(t, mark != nil && mark.In < v.Hero.Pace, "seed %d: a mark at %v", seed, c.At)
			assert.False(t, v.Map.At(c.At).Cloud.Harmful() && !v.Map.At(v.Hero.At).Cloud.Harmful(), "seed %d: a cloud at %v", seed, c.At)
		}
		stop := w.do(auto.Explore())
		for stop.Reason != auto.NothingLeft && stop.Reason != auto.NoSafeWay && stop.Reason != auto.Wardens {
			if stop.Reason == auto.WouldSetOff {
				stop = w.overrule(stop)
				continue
			}
			// A fire can spread faster than there is room to run, but no trap's blow may land.
			overtaken := stop.Reason == auto.Hurt && w.View().Hero.Statuses.Has(view.Burning) && stop.Who.ID == 0
			require.True(t, slices.Contains([]auto.Reason{auto.Found, auto.Decision, auto.Vault, auto.TrapSetOff, auto.Humming, auto.Clamour, auto.NearMark}, stop.Reason) || overtaken, "seed %d, at %v: %+v", seed, w.hero(), stop)
			stop = w.do(auto.Explore())
		}
		require.NotEqual(t, auto.Wardens, stop.Reason, "seed %d, at turn %d", seed, w.View().Turn)
		_, open := w.View().Map.Find(grid.Stairs)
		_, sealed := w.View().Map.Find(grid.SealedStairs)
		barred := stop.Reason == auto.NoSafeWay && w.View().TrapAt(stop.Who.At) != nil
		assert.True(t, open || sealed || barred || depth == game.Floors, "seed %d: the stairs were not found: %+v", seed, stop)
	}
}

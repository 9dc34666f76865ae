package auto_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/auto"
	"knell/game/view"
	"knell/internal/testsize"
	"knell/levels/grid"
)

// strew returns a View with fire and marks scattered round the hero, and perhaps underfoot.
func strew(calm *view.View, rng *rand.Rand) *view.View {
	v, fires, marks := calm.Clone(), rng.IntN(60), rng.IntN(60)
	for at := range grid.Disc(v.Hero.At, 3) {
		if !v.Map.Terrain(at).Walkable() {
			continue
		}
		if tile := &v.Map[grid.Index(at)]; rng.IntN(100) < fires {
			tile.Cloud, tile.Life = grid.Fire, 4
		}
		if rng.IntN(100) < marks {
			v.Timeline = append(v.Timeline, view.Job{Kind: view.FuseJob, In: rng.IntN(40), Tiles: []grid.Point{at}})
		}
	}
	slices.SortStableFunc(v.Timeline, func(a, b view.Job) int { return a.In - b.In })
	return v
}

func TestAFallingVaultIsNotEscapedThroughTheDoorUnderIt(t *testing.T) {
	w := drawn(t, "fighter", `
		############
		#......#####
		#.....v#####
		#@.....+..!#
		#....#######`)
	for stop := w.do(auto.Explore()); stop.Reason != auto.NothingLeft; stop = w.do(auto.Explore()) {
		if stop.Reason != auto.TrapSetOff {
			require.True(t, stop.CanOverrule(), "%+v", stop)
			require.NotEqual(t, auto.Hurt, w.overrule(stop).Reason)
		}
	}
	assert.False(t, w.View().Traps[0].Armed, "the vault fell")
	assert.Equal(t, grid.Pt(10, 3), w.hero())
}

func TestNoWalkEndsATurnInFireOrUnderABlowIfThereIsAClearTile(t *testing.T) {
	calm := drawn(t, "fighter", `
		###############
		#.............#
		#.............#
		#.............#
		#...@.......!>#
		#.............#
		#.............#
		#.............#`).View()
	walks := []auto.Walk{auto.Explore(), auto.Descend(), auto.Travel(grid.Pt(11, 1))}
	for seed := range uint64(testsize.Pick(1500, 30_000)) {
		v := strew(calm, rand.New(rand.NewPCG(seed, 0)))
		var pilot auto.Pilot
		pilot.Notice(v, nil)
		pilot.Start(walks[seed%3])
		command, stop := pilot.Next(v)
		require.Contains(t, []auto.Reason{auto.Going, auto.NoSafeWay}, stop.Reason, "seed %d", seed)

		to := v.Hero.At
		if command.Verb == view.Step {
			to = command.At
		}
		mark := v.MarkAt(to)
		if stop.Reason != auto.Going || !v.Map.At(to).Cloud.Harmful() && (mark == nil || mark.In >= v.Hero.Pace) {
			continue
		}
		for at := range grid.Disc(v.Hero.At, 1) {
			require.True(t, v.Map.At(at).Cloud.Harmful() || v.MarkAt(at) != nil, "seed %d: chose %v, though %v is clear", seed, to, at)
		}
	}
}

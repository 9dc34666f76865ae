package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/testsize"
)

// The exceptions are where two lines of sight push each other out of the Eye's memory: gruid allocates for each.
func TestAForkAndAStepInItAllocateNothing(t *testing.T) {
	var start, future Fork
	tries, exceptions := 0, 0
	during(t, testsize.Pick(4, 100), func(g *Game, next view.Command, _ string) {
		imagine := func() {
			g.Fork(&start)
			start.CopyTo(&future)
			future.Step(next)
			future.Step(wait)
			future.Monsters()
			future.Due(g.world.HeroAt())
		}
		imagine() // Its lists grow to fit.
		if next.Verb == view.Choose || future.world.Build() != start.world.Build() {
			return // A choice, or a change of gear, makes a new Build.
		}
		if tries++; testing.AllocsPerRun(3, imagine) > 0 {
			exceptions++
		}
	})
	assert.LessOrEqual(t, exceptions, tries/200)
}

func TestAForkFollowsTheRulesAndLeavesTheGameAlone(t *testing.T) {
	s := stage(t, `@P...#r`, "P pallbearer", "r crypt-rat asleep").until(view.WoundUp)
	before := s.Hash()
	var f Fork
	s.Fork(&f)
	require.Len(t, f.Monsters(), 1, "the rat is not known")
	in, marked := f.Due(s.at('@'))
	assert.True(t, marked)
	assert.Equal(t, s.job(view.WindupJob).In, in)

	slam := s.job(view.WindupJob).Damage
	for range in/view.StepTicks + 1 {
		f.Step(wait)
	}
	assert.Equal(t, sturdy-(slam.Min+slam.Max+1)/2, f.Hero().Health)
	assert.Equal(t, before, s.Hash())
}

func BenchmarkForkAndStep(b *testing.B) {
	benchFloors(b, func(b *testing.B, g *Game) {
		b.Helper()
		var start, future Fork
		g.Fork(&start)
		for b.Loop() {
			start.CopyTo(&future)
			future.Step(wait)
		}
	})
}

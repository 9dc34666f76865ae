package auto_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

func TestAShooterThatCannotBeReachedBlocksNoWalkOnceOverruled(t *testing.T) {
	for _, plan := range []string{"#\n#!......@..|.s#\n#>.........|..#", "#\n#!......@.``.T#\n#>........``..#"} {
		w := drawn(t, "fighter", plan)
		for i := 0; w.pilot.Enemy(w.View()) == nil; i++ {
			require.Less(t, i, 20, plan)
			w.step(view.Command{Verb: view.Wait})
		}
		stop := w.do(auto.Explore())
		require.Equal(t, auto.EnemyInView, stop.Reason, plan)
		require.True(t, stop.CanOverrule())
		for stop = w.overrule(stop); stop.Reason == auto.Hurt; {
			stop = w.do(auto.Explore())
		}
		assert.Equal(t, auto.NothingLeft, stop.Reason, plan)
		assert.Empty(t, w.View().Items, plan)
	}
}

func TestAnOverruledEnemyThatCanComeStopsTheNextWalk(t *testing.T) {
	w := drawn(t, "fighter", "#\n#...@....P#")
	require.Equal(t, auto.EnemyInView, w.do(auto.Travel(grid.Pt(1, 1))).Reason)
	assert.Equal(t, auto.Arrived, w.overrule(auto.Stop{Reason: auto.EnemyInView}).Reason)
	assert.Equal(t, auto.EnemyInView, w.do(auto.Explore()).Reason)
}

func TestAPlateThatBarsTheWayIsCrossedUnhurtOnceOverruled(t *testing.T) {
	w := drawn(t, "fighter", "#\n#@...^...!#")
	stop := w.do(auto.Explore())
	assert.Equal(t, stop, w.do(auto.Explore()), "asking again is not overruling")
	assert.Equal(t, auto.NothingLeft, w.overrule(stop).Reason)
	assert.Empty(t, w.View().Items)
	assert.Equal(t, w.View().Hero.Max, w.View().Hero.Health)
}

func TestAWalkSaysWhyItEnded(t *testing.T) {
	east := auto.Run(grid.Pt(1, 0))
	assert.Equal(t, auto.DeadEnd, drawn(t, "", "#\n#@...#").do(east).Reason)
	assert.Equal(t, auto.Stop{Reason: auto.Landmark, At: grid.Pt(5, 1)}, drawn(t, "", "#\n#@...+.#").do(east))
	assert.Equal(t, auto.NoNearer, drawn(t, "", "#\n#@...`.#").do(auto.Travel(grid.Pt(6, 1))).Reason)
}

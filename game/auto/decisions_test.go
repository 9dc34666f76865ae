package auto_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

func TestExploreStopsOnceOnEachDecisionAndTakesNone(t *testing.T) {
	w := drawn(t, "fighter", "#\n#@..W..C..A..#\n#............#")
	for _, x := range []int{4, 7, 10} {
		require.Equal(t, auto.Stop{Reason: auto.Decision, At: grid.Pt(x, 1)}, w.do(auto.Explore()))
		assert.Equal(t, grid.Pt(x, 1), w.hero())
	}
	assert.Equal(t, auto.NothingLeft, w.do(auto.Explore()).Reason)
	assert.Equal(t, auto.Arrived, w.do(auto.Travel(grid.Pt(1, 1))).Reason)
	assert.Len(t, w.View().Items, 3)
}

func TestTravelDoesNotCrossAWorkbenchUnawares(t *testing.T) {
	w := drawn(t, "fighter", "#\n#@.W.W#")
	assert.Equal(t, auto.Decision, w.do(auto.Travel(grid.Pt(5, 1))).Reason)
	assert.Equal(t, auto.Arrived, w.do(auto.Travel(grid.Pt(5, 1))).Reason)
}

func TestExploreBringsTheKeyBackToAVaultOnceAndKeepsIt(t *testing.T) {
	w := drawn(t, "fighter", "#\n#!&..@....k#")
	stop := w.do(auto.Explore())
	assert.Equal(t, auto.Vault, stop.Reason)
	assert.Equal(t, grid.Pt(3, 1), w.hero())
	assert.Equal(t, auto.NothingLeft, w.do(auto.Explore()).Reason)
	assert.Equal(t, 1, w.View().Hero.Keys)

	command, _ := w.pilot.Head(w.View(), func(at grid.Point) bool { return at == stop.At })
	assert.Equal(t, stop.Risk, command, "whoever heads there spends it")
}

func TestAFollowerInAPassageStopsNoWalk(t *testing.T) {
	w := drawn(t, "cantor", "#\n#.@....+.....!#")
	require.Len(t, w.View().Followers, 1)
	assert.Equal(t, auto.NothingLeft, w.do(auto.Explore()).Reason)
	assert.Empty(t, w.View().Items)

	swaps := 0
	w.beforeStep = func(v *view.View, c view.Command) {
		if c.Verb == view.Step && v.FollowerAt(c.At) != nil {
			swaps++
		}
	}
	assert.Equal(t, auto.Arrived, w.do(auto.Travel(grid.Pt(1, 1))).Reason)
	assert.Equal(t, auto.DeadEnd, w.do(auto.Run(grid.Pt(1, 0))).Reason)
	assert.Equal(t, 2, swaps)
	_, stop := w.pilot.Fight(w.View(), nil)
	assert.Equal(t, auto.NoEnemy, stop.Reason)
}

func TestFightGetsPastAFollower(t *testing.T) {
	w := drawn(t, "cantor", "#\n#@.....p#")
	for command := (view.Command{}); command.Verb != view.Attack && len(w.View().Monsters) > 0; w.step(command) {
		var stop auto.Stop
		command, stop = w.pilot.Fight(w.View(), nil)
		require.Equal(t, auto.Going, stop.Reason)
		require.Less(t, w.View().Turn, 10)
	}
}

func TestExploreStopsOnceShortOfEachMarkOfClamour(t *testing.T) {
	w := drawn(t, "fighter", "#\n#@.+....#")
	v := w.View().Clone()
	ask := func(walk auto.Walk, level int) auto.Reason {
		v.Clamour.Level = level
		w.pilot.Start(walk)
		_, stop := w.pilot.Next(v)
		return stop.Reason
	}
	for passed, mark := range v.Clamour.Marks {
		v.Clamour.Passed = passed
		assert.Equal(t, auto.Going, ask(auto.Explore(), mark-11))
		assert.Equal(t, auto.Going, ask(auto.Travel(grid.Pt(2, 1)), mark-10))
		assert.Equal(t, auto.NearMark, ask(auto.Explore(), mark-10))
		assert.Equal(t, auto.Going, ask(auto.Explore(), mark-1))
	}
	v.Clamour.Passed++
	assert.Equal(t, auto.Going, ask(auto.Explore(), v.Clamour.Level+1))
}

package auto_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/auto"
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// walker is a game with a pilot.
type walker struct {
	*game.Game
	pilot      auto.Pilot
	beforeStep func(*view.View, view.Command)
}

func enter(t *testing.T, setup game.Setup) *walker {
	t.Helper()
	g, err := game.New(setup)
	require.NoError(t, err)
	w := &walker{Game: g, beforeStep: func(*view.View, view.Command) {}}
	w.pilot.Notice(g.View(), g.Opening())
	return w
}

func drawn(t *testing.T, kit, text string) *walker {
	t.Helper()
	mark := func(role levels.Role, tag levels.Tag, asleep bool) levels.Mark {
		return levels.Mark{Spot: levels.Spot{Role: role, Tag: tag, Asleep: asleep, Facing: grid.Pt(0, 1)}}
	}
	floor, err := levels.Parse(text, levels.Legend{
		'P': mark(levels.Monster, "pallbearer", false), 'p': mark(levels.Monster, "pallbearer", true),
		's': mark(levels.Monster, "bone-slinger", false), 'T': mark(levels.Monster, "well-toad", false),
		'^': mark(levels.Trap, "spike-plate", false), 'c': mark(levels.Trap, "crusher", false), 'v': mark(levels.Trap, "loose-vault", false),
		'!': mark(levels.Item, "mending-tonic", false), ')': mark(levels.Item, "maul", false), 'k': mark(levels.Item, "key", false),
		'W': mark(levels.Item, "workbench", false), 'C': mark(levels.Item, "casket", false), 'A': mark(levels.Item, "caged-hound", false),
	})
	require.NoError(t, err)
	return enter(t, game.Setup{Floor: floor, Kit: kit})
}

func (w *walker) hero() grid.Point { return w.View().Hero.At }

func (w *walker) step(c view.Command) {
	w.beforeStep(w.View(), c)
	events := w.Step(c)
	w.pilot.Notice(w.View(), events)
}

func (w *walker) do(walk auto.Walk) auto.Stop {
	w.pilot.Start(walk)
	return w.finish()
}

func (w *walker) overrule(stop auto.Stop) auto.Stop {
	w.pilot.Overrule(w.View(), stop)
	return w.finish()
}

func (w *walker) finish() auto.Stop {
	for {
		command, stop := w.pilot.Next(w.View())
		if stop.Reason != auto.Going {
			return stop
		}
		w.step(command)
	}
}

func TestExploreGathersButLeavesVaultsAndGear(t *testing.T) {
	w := drawn(t, "sneak", `
		##############
		#@..k.&..!.).#`)
	stop := w.do(auto.Explore())
	require.Equal(t, auto.Vault, stop.Reason)
	assert.Equal(t, 1, w.View().Hero.Keys)
	assert.Equal(t, auto.Stop{Reason: auto.Found, At: grid.Pt(11, 1)}, w.overrule(stop))
	assert.Equal(t, auto.NothingLeft, w.do(auto.Explore()).Reason)
	require.Len(t, w.View().Items, 1)
	assert.Equal(t, "maul", w.View().Items[0].Kind.ID)
}

func TestExploreRefusesForAnEnemyButNotForACagedOne(t *testing.T) {
	w := drawn(t, "", "#\n#@.....P.!#")
	stop := w.do(auto.Explore())
	assert.Equal(t, auto.EnemyInView, stop.Reason)
	assert.Equal(t, "pallbearer", stop.Who.Kind.ID)
	assert.Zero(t, w.View().Turn)

	assert.Equal(t, auto.NothingLeft, drawn(t, "", "#\n#!..@..|.P#").do(auto.Explore()).Reason)
}

func TestASleeperStopsExploreOnceAndIsPassedAtADistance(t *testing.T) {
	w := drawn(t, "fighter", `
		######################
		#@...........p......!#
		#....................#
		#....................#
		#....................#
		#....................#`)
	assert.Equal(t, auto.NewMonster, w.do(auto.Explore()).Reason)
	assert.Equal(t, auto.NothingLeft, w.do(auto.Explore()).Reason)
	assert.Empty(t, w.View().Items)
}

func TestExploreWarnsOnceBeforeAStepThatWouldWakeASleeper(t *testing.T) {
	w := drawn(t, "fighter", "#\n#@...~~~~~~~~~!#\n#........p.....#")
	assert.Equal(t, auto.WouldWake, w.do(auto.Explore()).Reason)
	assert.Equal(t, view.Asleep, w.View().Monsters[0].Mind)
	assert.Equal(t, auto.EnemyInView, w.do(auto.Explore()).Reason)
}

func TestASoundStopsTravelOnce(t *testing.T) {
	w := drawn(t, "fighter", `
		########################
		#@.....................#
		############\###########
		############|###########
		########....P....#######`)
	end := grid.Pt(22, 1)
	sounds := 0
	for w.hero() != end {
		if w.do(auto.Travel(end)).Reason == auto.NewSound {
			sounds++
		}
	}
	assert.Equal(t, 1, sounds)
}

func TestExploreLeadsToThePlateThatBarsTheWay(t *testing.T) {
	w := drawn(t, "", "#\n#@...^..!#")
	stop := w.do(auto.Explore())
	assert.Equal(t, auto.NoSafeWay, stop.Reason)
	assert.Equal(t, "spike-plate", stop.Who.Kind.ID)
	assert.Equal(t, grid.Pt(4, 1), w.hero())
}

func TestTravelKeepsOffGravel(t *testing.T) {
	w := drawn(t, "", "#\n#@:::::.#\n#.:::::.#\n#.......#")
	w.beforeStep = func(v *view.View, c view.Command) { assert.Equal(t, grid.Floor, v.Map.Terrain(c.At)) }
	assert.Equal(t, auto.Arrived, w.do(auto.Travel(grid.Pt(7, 1))).Reason)
	assert.Equal(t, grid.Pt(7, 1), w.hero())
}

func TestDescendTimesItsWayUnderACrusherAgainstABelt(t *testing.T) {
	for waits := range 4 {
		w := drawn(t, "fighter", "#\n#@444c444>#")
		for range waits {
			w.step(view.Command{Verb: view.Wait})
		}
		assert.Equal(t, auto.Arrived, w.do(auto.Descend()).Reason)
		assert.Equal(t, view.Won, w.View().Outcome)
		assert.Equal(t, w.View().Hero.Max, w.View().Hero.Health)
	}
}

func TestDescendSaysWhyItCannot(t *testing.T) {
	assert.Equal(t, auto.NoStairs, drawn(t, "", "#\n#@..#").do(auto.Descend()).Reason)
	assert.Equal(t, auto.Sealed, drawn(t, "", "#\n#@.<#").do(auto.Descend()).Reason)
	assert.Equal(t, auto.NoWay, drawn(t, "", "#\n#@`>#").do(auto.Descend()).Reason)
}

func TestTravelTakesOneStepWithAnEnemyInView(t *testing.T) {
	w := drawn(t, "", "#\n#....@.......P#")
	assert.Equal(t, auto.EnemyInView, drawn(t, "", "#\n#....@.....P#").do(auto.Travel(grid.Pt(1, 1))).Reason)
	w.do(auto.Travel(grid.Pt(9, 1)))
	assert.Equal(t, 1, w.View().Turn)
}

func TestRunFollowsBendsAndStopsAtAJunction(t *testing.T) {
	w := drawn(t, "", `
		###########
		#@...######
		####.###.##
		####......#
		########.##`)
	assert.Equal(t, auto.Fork, w.do(auto.Run(grid.Pt(1, 0))).Reason)
	assert.Equal(t, grid.Pt(8, 3), w.hero())
	assert.Equal(t, auto.Blocked, w.do(auto.Run(grid.Pt(1, 1))).Reason)
}

func TestFightUsesReachAndWillNotStandUnderABlow(t *testing.T) {
	w := drawn(t, "trapper", "#\n#@...p#")
	for _, want := range []view.Verb{view.Step, view.Step, view.Attack} {
		command, _ := w.pilot.Fight(w.View(), nil)
		require.Equal(t, want, command.Verb)
		w.step(command)
	}

	w = drawn(t, "fighter", "#\n#@P#")
	for w.View().MarkAt(w.hero()) == nil || w.View().MarkAt(w.hero()).In >= w.View().Hero.BlowTicks {
		w.step(view.Command{Verb: view.Wait})
	}
	_, stop := w.pilot.Fight(w.View(), nil)
	assert.Equal(t, auto.Threatened, stop.Reason)
}

func TestFightWalksStraightAtItsQuarry(t *testing.T) {
	w := drawn(t, "fighter", "#\n#......#\n#@...P.#\n#......#")
	command, _ := w.pilot.Fight(w.View(), nil)
	assert.Equal(t, view.Command{Verb: view.Step, At: grid.Pt(2, 2)}, command)
}

func TestFightRefusesAtLowHealthAndWithNobodyThere(t *testing.T) {
	w := drawn(t, "", "#\n#@.P#")
	hurt := w.View().Clone()
	hurt.Hero.Health = hurt.Hero.Max / 4
	_, stop := w.pilot.Fight(hurt, nil)
	assert.Equal(t, auto.LowHealth, stop.Reason)

	w = drawn(t, "", "#\n#@.#")
	_, stop = w.pilot.Fight(w.View(), nil)
	assert.Equal(t, auto.NoEnemy, stop.Reason)
}

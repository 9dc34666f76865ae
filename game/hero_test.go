package game

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

func TestNothingKillsFromFullHealth(t *testing.T) {
	s := stage(t, "rrr\nr@r\nrrr", "r crypt-rat").setHealth('@', 2, 2).walk(".")
	for s.lost('@') == 0 {
		s.walk(".")
	}
	assert.Equal(t, 1, s.View().Hero.Health)
	assert.Equal(t, view.Died, s.until(view.Ended).View().Outcome)
	assert.Equal(t, "crypt-rat", s.View().Cause)
	assert.Equal(t, view.GameOver, s.try(wait))
}

func TestWaitingHealsNothing(t *testing.T) {
	assert.Equal(t, 10, stage(t, `@`).setHealth('@', 10, 20).pass(1000).lost('@'))
}

func TestAShrineHealsOnce(t *testing.T) {
	s, pray := stage(t, `@_`).walk("l"), view.Command{Verb: view.PickUp}
	assert.Equal(t, view.Unhurt, s.try(pray))
	assert.Less(t, s.setHealth('@', 1, 100).do(pray).lost('@'), 99)
	assert.Equal(t, view.NothingHere, s.try(pray))
}

func TestStepsThatAreRefused(t *testing.T) {
	for drawing, why := range map[string]view.Refusal{
		"@#": view.Blocked, "@|": view.Blocked, "@`": view.NoFooting, "@{": view.NoFooting, "@}": view.NoFooting, "@&": view.Locked,
	} {
		s := stage(t, drawing)
		assert.Equal(t, why, s.try(s.stepping('l')), drawing)
	}
}

func TestAnAimFarOffTheFloorIsRefused(t *testing.T) {
	s := stage(t, `@.`)
	far := s.at('@').Add(grid.Pt(math.MinInt, math.MinInt))
	for _, c := range []view.Command{{Verb: view.Step}, {Verb: view.Attack}, s.throwing("stone", '@'), s.using("grapnel", '@')} {
		c.At = far
		assert.Equal(t, view.OutOfReach, s.try(c), c.Verb)
	}
}

func TestDoorsOpenAndShut(t *testing.T) {
	s := stage(t, `@+.P`, "P pallbearer asleep")
	shut := view.Command{Verb: view.Close, At: s.at('+')}
	assert.Equal(t, view.NoDoor, s.try(shut))
	assert.False(t, s.sees('P'))
	assert.True(t, s.walk("l").sees('P'))
	assert.False(t, s.moved('@'))
	assert.False(t, s.do(shut).sees('P'))

	s = stage(t, `@P`, "P pallbearer open-door")
	assert.Equal(t, view.DoorwayInUse, s.try(view.Command{Verb: view.Close, At: s.at('P')}))
}

func TestAKeyOpensOneDoor(t *testing.T) {
	s := stage(t, `@k&&`, "k key").walk("lll")
	assert.Equal(t, 1, s.count(view.Unlocked))
	assert.Equal(t, view.Locked, s.try(s.stepping('l')))
	assert.Zero(t, stage(t, `@&P`, "P pallbearer").pass(200).lost('@'), "monsters have no keys")
}

func TestTakingOneOfAChoiceDestroysTheRest(t *testing.T) {
	s := stage(t, `@abc`, "a fire-tonic grouped", "b maul grouped", "c stone").walk("l")
	assert.Len(t, s.View().Items, 3, "a choice is not made in passing")
	assert.Len(t, s.walk("g").View().Items, 1)
	assert.NotNil(t, s.View().LootAt(s.at('c')))
}

func TestThePackIsSmall(t *testing.T) {
	s := stage(t, `@m`, "m maul")
	for range view.PackSize - 1 {
		s.give("bellows")
	}
	assert.Equal(t, view.PackFull, s.walk("l").try(pickUp))
	s.do(view.Command{Verb: view.Drop, Slot: 1}).walk("g")
	assert.False(t, s.walk("h").View().LootAt(s.at('@')).Wanted, "what was dropped stays dropped")
}

func TestTonicsAreIdentifiedByUse(t *testing.T) {
	for _, verb := range []view.Verb{view.Use, view.Throw} {
		s := stage(t, `@a...xb`, "a might-tonic", "b might-tonic").walk("l")
		look := s.held("might-tonic")
		assert.False(t, look.Known)
		assert.Empty(t, look.Kind.Moves)
		s.do(view.Command{Verb: verb, Slot: s.slot("might-tonic"), At: s.at('x')})
		assert.Equal(t, look.Kind.ID, s.told(view.Identified)[0].Cause)
		assert.Equal(t, "might-tonic", s.View().LootAt(s.at('b')).Kind.ID)
	}
}

func TestTonicsLookDifferentInEachRun(t *testing.T) {
	looks := map[string]bool{}
	for seed := range uint64(10) {
		looks[stageWith(t, Setup{Seed: seed}, `@a`, "a fire-tonic").View().Items[0].Kind.Name] = true
	}
	assert.Greater(t, len(looks), 3)
}

func TestTheStairsRestTheHeroAndLeaveTheFloorBehind(t *testing.T) {
	s := stage(t, `P.@k>`, "k key", "P pallbearer").setHealth('@', 50, 100)
	s.world.Authored = false
	assert.Equal(t, view.NoStairs, s.try(down))
	s.tollIn(5).setBeats(1).edit(view.DelayEdit, view.TurnJob).use("bellows", 'k').walk("ll").afflict('@', view.Hasted)
	before := s.View().Clone()
	after := s.do(down).View()
	assert.Equal(t, 2, after.Depth)
	assert.Greater(t, after.Hero.Health, before.Hero.Health)
	assert.Equal(t, s.held("bellows").Kind.Charges, s.held("bellows").Charges)
	assert.Equal(t, before.Hero.Beats+1, after.Hero.Beats)
	assert.Positive(t, before.Clamour.Level)
	assert.True(t, s.is('@', view.Hasted))
	assert.Zero(t, after.Hero.Keys)
	assert.Zero(t, after.Clamour.Level)
	assert.False(t, s.alive('P'))
	assert.Equal(t, view.NoStairs, s.try(down), "there is no way back")
}

func TestAGhostFightsWithItsGearAndLeavesIt(t *testing.T) {
	s := stageWith(t, Setup{Ghost: Ghost{Name: "Ada", Depth: 1, Weapon: "maul", Armour: "mail"}}, `@....x`)
	s.ids['Y'] = s.world.CreatureAt(s.at('x'))
	assert.Equal(t, "ghost of Ada", s.View().Monsters[0].Kind.Name)
	assert.Equal(t, "smashes", s.knock().until(view.Harmed).told(view.Harmed)[0].Move.Verb)
	assert.Len(t, s.give("bell-rope").slay('Y').View().Items, 2)

	assert.Empty(t, stageWith(t, Setup{Ghost: Ghost{Name: "Ada", Depth: 2}}, `@....`).View().Monsters)
}

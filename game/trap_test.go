//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/levels/grid"
)

func TestAFuseMissesTheHeroAndCatchesAPursuer(t *testing.T) {
	s := stage(t, `@^..`, "^ spike-plate")
	fuse := s.walk("l").job(view.FuseJob)
	assert.True(t, fuse.Threat)
	assert.Equal(t, []grid.Point{s.at('^')}, fuse.Tiles)
	assert.Zero(t, s.walk("l..").lost('@'))

	s = stage(t, `P.^@`, "^ spike-plate", "P pallbearer tough").until(view.Triggered).pass(30)
	assert.Positive(t, s.lost('P'))
}

func TestATrapHurtsAHeroWhoStays(t *testing.T) {
	assert.Positive(t, stage(t, `@^`, "^ spike-plate").walk("l...").lost('@'))
}

func TestTrapsAreSpottedWithoutASearch(t *testing.T) {
	s := stage(t, `@........^`, "^ spike-plate")
	assert.Empty(t, s.View().Traps)
	assert.NotNil(t, s.walk("llll").View().TrapAt(s.at('^')))
	assert.Equal(t, 1, s.count(view.Spotted))
}

func TestOnlySomeTrapsReset(t *testing.T) {
	s := stage(t, "@..a\n...b", "a spike-plate", "b jaw-trap").throw("stone", 'a').throw("stone", 'b')
	assert.False(t, s.View().TrapAt(s.at('a')).Armed)
	s.pass(250)
	assert.True(t, s.View().TrapAt(s.at('a')).Armed)
	assert.False(t, s.View().TrapAt(s.at('b')).Armed)
}

func TestACutFuseStopsHissing(t *testing.T) {
	s := stage(t, `@^`, "^ spike-plate").walk("l").edit(view.RestEdit, view.FuseJob)
	assert.Equal(t, 1, s.count(view.SoundStopped))
	assert.Zero(t, s.pass(30).lost('@'))

	s = stage(t, `@..^`, "^ spike-plate").throw("stone", '^').edit(view.EchoEdit, view.FuseJob).pass(40)
	assert.Equal(t, 1, s.count(view.SoundStopped), "and so does a repeated one")
}

func TestATrapCanBeCarriedAndLaid(t *testing.T) {
	s := stage(t, `x@^....P`, "^ jaw-trap", "P pallbearer asleep tough").walk("g")
	assert.Empty(t, s.View().Traps)
	assert.Equal(t, view.NoRoom, s.try(view.Command{Verb: view.Use, Slot: s.slot("iron-jaws"), At: s.at('@').Shift(0, 1)}))
	s.walk("h").do(view.Command{Verb: view.Use, Slot: s.slot("iron-jaws"), At: s.places['@']})
	assert.True(t, s.knock().until(view.Afflicted).is('P', view.Rooted))

	assert.Equal(t, view.NothingHere, stage(t, `@^`, "^ dart-plate").try(pickUp))
}

func TestEveryTrapWorksOnMonstersAsOnTheHero(t *testing.T) {
	for _, trap := range content.Traps {
		s := stage(t, `.@^....`, "^ "+trap.ID).walk("l")
		effect.Trigger(s.world, s.at('^'), trap.Triggers[0])
		s.refresh().pass(60)
		assert.Positive(t, s.lost('@')+s.count(view.Afflicted), "%s spares the hero", trap.ID)

		s = stage(t, `@.....^P.....`, "^ "+trap.ID, "P pallbearer asleep tough")
		s.world.Put(s.id('P'), s.at('^'))
		effect.Trigger(s.world, s.at('^'), trap.Triggers[0])
		s.refresh().pass(60)
		assert.True(t, !s.alive('P') || s.lost('P') > 0 || s.count(view.Afflicted) > 0, "%s spares a monster", trap.ID)
	}
}

func TestEachTrigger(t *testing.T) {
	fires := func(s *scene) bool { return !s.trap('^').Armed }
	var triggers []view.Trigger
	for _, kind := range content.Traps {
		triggers = append(triggers, kind.Triggers...)
	}
	scenarios(t, triggers, map[view.Trigger]scenario{
		view.ByWeight: func(t T) {
			assert.True(t, fires(stage(t, `@^`, "^ spike-plate").walk("l")))
			assert.True(t, fires(stage(t, `@..^`, "^ spike-plate").throw("stone", '^')))
			assert.False(t, fires(stage(t, `@..^`, "^ spike-plate").knock()))
		},
		view.ByNoise: func(t T) {
			s := stage(t, `@....^`, "^ loose-vault")
			assert.False(t, fires(s.walk("l")))
			assert.True(t, fires(s.knock()))
		},
		view.ByToll: func(t T) {
			s := stage(t, `@....^`, "^ pendulum")
			assert.False(t, fires(s.knock().throw("stone", '^')))
			assert.True(t, fires(s.until(view.Tolled)))
		},
		view.ByBeat: func(t T) {
			s := stage(t, `@..^..`, "^ piston")
			first := s.until(view.Landed).View().Now
			assert.Equal(t, first+view.BeatTicks, s.until(view.Landed).View().Now)
			assert.Zero(t, s.count(view.Triggered), "its marks say enough")
		},
		view.ByFire: func(t T) {
			s := stage(t, `@...x,,,^`, "^ powder-keg").throw("fire-tonic", 'x')
			assert.False(t, fires(s))
			assert.True(t, fires(s.pass(40)), "the oil is a fuse")
		},
		view.ByTrap: func(t T) {
			s := stage(t, `@.....a.b.^`, "a powder-keg", "b powder-keg", "^ flame-jet").throw("stone", 'a')
			assert.False(t, fires(s.pass(40)))
			assert.True(t, s.pass(40).trap('b').Spent)
			assert.True(t, fires(s), "the chain reaches the third")
		},
	})
}

//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/levels/grid"
)

func TestEachStatus(t *testing.T) {
	for status := view.NoStatus + 1; status < view.Statuses; status++ {
		require.Contains(t, statusScenarios, status)
		t.Run(status.String(), statusScenarios[status])
	}
}

var statusScenarios = map[view.Status]scenario{
	view.Hasted: func(t T) { assert.Equal(t, 6, stage(t, `@.`).afflict('@', view.Hasted).walk("l").View().Now) },
	view.Slowed: func(t T) { assert.Equal(t, 15, stage(t, `@.`).afflict('@', view.Slowed).walk("l").View().Now) },
	view.Mighty: func(t T) {
		s := stage(t, `@P`, "P pallbearer")
		plain := s.takes('P')
		assert.InDelta(t, plain*3/2, s.afflict('@', view.Mighty).takes('P'), 1)
	},
	view.Shielded: func(t T) {
		s := stage(t, `@r`, "r crypt-rat").use("bronze-tonic", '@')
		assert.Equal(t, 1, s.count(view.Deflected))
		assert.Zero(t, s.lost('@'))
		assert.Positive(t, s.walk(".").lost('@'))
	},
	view.Mending: func(t T) {
		s := stage(t, `@`).setHealth('@', 1, 100).use("comfrey-tonic", '@').pass(20)
		early := s.lost('@')
		assert.Less(t, early, 99)
		assert.Less(t, s.pass(20).lost('@'), early)
	},
	view.Hidden: func(t T) {
		assert.Equal(t, view.Wandering, stage(t, `@|P`, "P pallbearer wandering").afflict('@', view.Hidden).pass(50).mind('P'))
		assert.Equal(t, view.Hunting, stage(t, `@P`, "P pallbearer wandering").afflict('@', view.Hidden).pass(50).mind('P'))
	},
	view.Muffled: func(t T) {
		assert.Equal(t, view.Asleep, stage(t, `@P`, "P pallbearer asleep").afflict('@', view.Muffled).knock().mind('P'))
		s := stage(t, watch, "w night-watchman", "P pallbearer asleep").afflict('w', view.Muffled)
		assert.False(t, s.pass(60).saw("shout"))
	},
	view.Keen: func(t T) {
		s := stage(t, `@####################P`, "P pallbearer asleep").use("owl-tonic", '@')
		assert.Equal(t, s.at('P'), s.View().Heard[0].At)
	},
	view.Poisoned: func(t T) {
		s := stage(t, `@.`).cloud('@', grid.Gas).walk(".l").until(view.Recovered)
		harm := s.lost('@')
		assert.Greater(t, s.count(view.Harmed), 2)
		assert.Equal(t, harm, s.pass(50).lost('@'))
	},
	view.Burning: func(t T) {
		s := stage(t, `@.,~`).cloud('@', grid.Fire).walk(".ll")
		assert.Positive(t, s.lost('@'))
		assert.Equal(t, grid.Fire, s.tile(',').Cloud, "it lights what it stands on")
		assert.False(t, s.walk("l").is('@', view.Burning))
	},
	view.Rooted: func(t T) {
		s := stage(t, `@..P`, "P pallbearer").afflict('@', view.Rooted).afflict('P', view.Rooted)
		assert.Equal(t, view.Held, s.try(s.stepping('l')))
		assert.False(t, s.pass(50).moved('P'))
	},
	view.Deafened: func(t T) {
		assert.Equal(t, view.Asleep, stage(t, `@P`, "P pallbearer asleep").afflict('P', view.Deafened).knock().mind('P'))
		assert.Empty(t, stage(t, `@.\...P`, "P pallbearer").afflict('@', view.Deafened).pass(30).View().Heard)
	},
	view.Blinded: func(t T) {
		s := stage(t, `@|P`, "P pallbearer wandering").afflict('@', view.Blinded).afflict('P', view.Blinded)
		assert.False(t, s.sees('P'))
		assert.Equal(t, view.Wandering, s.pass(50).mind('P'))
	},
	view.Belled: func(t T) {
		assert.Equal(t, view.Investigating, stage(t, `@"....P`, "P pallbearer asleep").afflict('@', view.Belled).walk("l").mind('P'))
		s := stage(t, `@....rP`, "r risen-skeleton", "P pallbearer asleep").afflict('r', view.Belled)
		assert.NotEqual(t, view.Asleep, s.pass(20).mind('P'))
	},
	view.Exposed: func(t T) {
		for _, guarded := range []string{"bell-crab", "tomb-knight", "sexton"} {
			s := stage(t, `@m`, "m "+guarded)
			assert.Less(t, s.takes('m'), s.View().Hero.Damage.Max, guarded)
			assert.Equal(t, s.View().Hero.Damage.Max, s.afflict('m', view.Exposed).takes('m'), guarded)
		}
	},
	view.Afraid: func(t T) {
		assert.Greater(t, stage(t, `@P......`, "P pallbearer").use("dirge", '@').pass(40).gap('P'), 3)
	},
	view.Turned: func(t T) {
		s := stage(t, `@..ab`, "a risen-skeleton tough", "b risen-skeleton tough").inscribe("toll/conversion").tollIn(1).until(view.Tolled)
		assert.True(t, s.follows('a'))
		assert.Positive(t, s.until(view.Recovered).lost('b'))
		assert.Zero(t, s.suffered())
		assert.False(t, s.follows('a'))
		assert.Positive(t, s.pass(100).suffered())
	},
	view.Fleeting: func(t T) {
		s := stage(t, `@a`, "a acolyte follower").afflict('a', view.Fleeting)
		end := s.due(view.StatusJob)
		assert.Equal(t, end, s.until(view.Faded).View().Now)
		assert.False(t, s.alive('a'))
		assert.Zero(t, s.View().Hero.Kills)
	},
	view.Maddened: func(t T) {
		s := stage(t, `@..ab`, "a risen-skeleton tough", "b risen-skeleton tough").use("discord", '@').pass(40)
		assert.Positive(t, s.lost('a'))
		assert.Positive(t, s.lost('b'))
		assert.Zero(t, s.lost('@'))
	},
}

//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
)

// earns fails unless a scene that began with no beats has had just one feat.
func earns(t T, feat view.Feat, s *scene) {
	t.Helper()
	assert.Equal(t, []view.Feat{feat}, s.feats())
	assert.Equal(t, 1, s.beats())
}

func TestEachFeat(t *testing.T) {
	spent := func(t T, drawing string, cast ...string) *scene { return stage(t, drawing, cast...).setBeats(0) }
	scenarios(t, nil, map[view.Feat]scenario{
		view.Dodged: func(t T) {
			slam := func() *scene { return spent(t, room, "P pallbearer").until(view.WoundUp) }
			earns(t, view.Dodged, slam().walk("h").until(view.Missed))
			assert.Empty(t, slam().until(view.Landed).feats())

			s := spent(t, `@..x...o`, "o pale-olm asleep").throw("stone", 'x')
			assert.Empty(t, s.until(view.Missed).feats(), "it was never over the hero")
		},
		view.CutShort: func(t T) {
			earns(t, view.CutShort, spent(t, watch, "w night-watchman tough", "P pallbearer asleep").until(view.WoundUp).hit('w'))
			earns(t, view.CutShort, spent(t, `@P....`, "P pallbearer").until(view.WoundUp).use("bellows", 'P'))
		},
		view.Misled: func(t T) {
			earns(t, view.Misled, spent(t, `@..^P`, "^ jaw-trap", "P pallbearer tough").until(view.Harmed))
			earns(t, view.Misled, spent(t, `@^P`, "^ trapdoor", "P pallbearer").until(view.Killed))
			earns(t, view.Misled, spent(t, `@|G.s`, "s tin-soldier", "G gargoyle asleep tough").afflict('s', view.Rooted).until(view.Landed))
			assert.Empty(t, spent(t, `@\..^P`, "^ jaw-trap", "P pallbearer").pass(30).feats(), "it must be seen")
		},
		view.KilledUnheard: func(t T) {
			earns(t, view.KilledUnheard, spent(t, `@P`, "P pallbearer asleep").slay('P'))
			earns(t, view.KilledUnheard, spent(t, `@P`, "P pallbearer").tollIn(1).until(view.Tolled).slay('P'))
			assert.Empty(t, spent(t, `@P`, "P pallbearer").slay('P').feats())
		},
	})
}

func TestABeatThatThereIsNoRoomForIsLost(t *testing.T) {
	s := stage(t, room, "P pallbearer").until(view.WoundUp).walk("h").until(view.Earned)
	assert.Equal(t, view.MaxBeats, s.beats())
	assert.Zero(t, s.told(view.Earned)[0].Amount)
	assert.Equal(t, s.kind('P').Beats-1, s.View().Monsters[0].Beats)
}

func TestAFeatHealsAHeroWhoIsBadlyHurt(t *testing.T) {
	for health := 10; health < 100; health += 6 {
		s := stage(t, `@P`, "P pallbearer asleep").setHealth('@', health, 100)
		hurt := s.View().Hero.BadlyHurt()
		assert.Equal(t, hurt, s.slay('P').View().Hero.Health > health, health)
	}
}

func TestFarmingBeatsAndTheirHealingFails(t *testing.T) {
	s := stage(t, arena, "m pallbearer tough").setHealth('@', sturdy, 10*sturdy).play(1500, never, unheard, dodge)
	assert.Greater(t, s.count(view.Missed), s.kind('m').Beats)
	assert.Len(t, s.feats(), s.kind('m').Beats)
	assert.Equal(t, s.kind('m').Beats, s.count(view.Healed))

	s = stage(t, `@..M`, "M brood-mould").until(view.Appeared)
	assert.Zero(t, s.View().Monsters[0].Beats, "what is summoned yields none")
}

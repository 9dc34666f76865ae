//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
)

// lend gives the hero a trait and nothing with it, until the scene is next refreshed.
func (s *scene) lend(traits ...view.Trait) *scene {
	build := s.world.Build()
	build.Traits, s.viewed = append(build.Traits, traits...), false
	return s
}

// windup is how long the next one takes.
func (s *scene) windup() int { return s.until(view.WoundUp).job(view.WindupJob).In }

// relicTraits bend time, noise, traps, fire and followers.
var relicTraits = map[view.Trait]scenario{
	view.Encore: func(t T) {
		crowd := func() *scene {
			return stage(t, "aaa\n.@.", "a pallbearer tough").give("scythe").inscribe("blow/needle")
		}
		sweep := view.Command{Verb: view.Attack, At: crowd().at('@').Shift(0, -1)}
		assert.Len(t, crowd().do(sweep).answers(), 1)
		assert.Len(t, crowd().lend(view.Encore).do(sweep).answers(), 2)
		assert.Len(t, crowd().lend(view.Encore, view.Encore).do(sweep).answers(), 3)
	},
	view.Dragging: func(t T) {
		usual := stage(t, room, "P pallbearer").windup()
		assert.Equal(t, usual+view.DragTicks, stage(t, room, "P pallbearer").lend(view.Dragging).windup())
		assert.Equal(t, usual+2*view.DragTicks, stage(t, room, "P pallbearer").lend(view.Dragging, view.Dragging).windup())
	},
	view.Stifling: func(t T) {
		spotted := func() *scene { return stage(t, `@|aP`, "a pallbearer posted", "P pallbearer asleep") }
		assert.NotEqual(t, view.Asleep, spotted().until(view.Noticed).mind('P'))
		assert.Equal(t, view.Asleep, spotted().lend(view.Stifling).until(view.Noticed).mind('P'))
	},
	view.SoftHanded: func(t T) {
		usual := stage(t, `@`).knock().View().Hero.Noise
		assert.Equal(t, usual-view.DeedNoise, stage(t, `@`).lend(view.SoftHanded).knock().View().Hero.Noise)
		assert.Equal(t, usual-2*view.DeedNoise, stage(t, `@`).lend(view.SoftHanded, view.SoftHanded).knock().View().Hero.Noise)
	},
	view.Strident: func(t T) {
		assert.Greater(t, stage(t, `@`).lend(view.Strident).knock().clamour(), stage(t, `@`).knock().clamour())
		assert.Zero(t, stage(t, `@.`).lend(view.Strident, view.Strident).walk("l").clamour(), "what is quiet stays so")
	},
	view.Lingering: func(t T) {
		assert.Equal(t, 2*view.DrownTicks, stage(t, `@`).lend(view.Lingering).until(view.Tolled).job(view.QuietJob).In)
	},
	view.Urgent: func(t T) {
		assert.Less(t, stage(t, `@`).lend(view.Urgent).until(view.Tolled).job(view.TollJob).In, stage(t, `@`).job(view.TollJob).In)
	},
	view.Brazen: func(t T) {
		s := stage(t, `@P`, "P pallbearer tough")
		s.world.Clamour = view.PealClamour
		assert.Equal(t, view.NoClamour, s.try(resound))
		assert.Zero(t, s.lend(view.Brazen).do(resound).clamour())
		assert.Equal(t, view.NoClamour, s.try(resound), "there is none to be had on credit")
	},
	view.Penetrating: func(t T) {
		assert.Positive(t, stage(t, `@u`, "u mute asleep tough").pastMark(view.SealMark).lend(view.Penetrating).do(resound).lost('u'))
	},
	view.QuickFuse: func(t T) {
		plate := func() *scene { return stage(t, `@^..z`, "^ spike-plate", "z spike-plate").give("stone") }
		fuse := func(s *scene) int { return s.told(view.Triggered)[0].Amount }
		usual := fuse(plate().throw("stone", 'z'))
		assert.Equal(t, usual/2, fuse(plate().lend(view.QuickFuse).throw("stone", 'z')))
		assert.Equal(t, usual, fuse(plate().lend(view.QuickFuse).walk("l")), "the hero has as long as ever to step off")
	},
	view.Resetting: func(t T) {
		s := stage(t, `@..^`, "^ jaw-trap").give("stone").lend(view.Resetting).throw("stone", '^')
		assert.True(t, s.trap('^').Spent)
		assert.True(t, s.pass(view.ResetTicks+1).trap('^').Armed)
	},
	view.Smouldering: func(t T) {
		usual := stage(t, room, "P pallbearer").lend(view.Smouldering).windup()
		assert.Equal(t, usual+view.SmoulderTicks, stage(t, room, "P pallbearer tough").afflict('P', view.Burning).lend(view.Smouldering).windup())
	},
	view.Kindling: func(t T) {
		s := stage(t, `@P`, "P pallbearer")
		plain := s.takes('P')
		assert.Equal(t, plain, s.lend(view.Kindling).takes('P'))
		assert.Equal(t, view.Scale(plain, 150), s.afflict('P', view.Burning).lend(view.Kindling).takes('P'))
	},
	view.Sheltered: func(t T) {
		s := stage(t, `a@P`, "P pallbearer tough", "a bell-hound follower tough")
		whole := s.View().Monsters[0].Deals.Max
		assert.Less(t, s.lend(view.Sheltered).View().Monsters[0].Deals.Max, whole)
		assert.Positive(t, s.until(view.Harmed).suffered())
		assert.Equal(t, s.suffered(), s.lost('a'))
	},
	view.Conducting: func(t T) {
		duel := func() *scene {
			return stage(t, `@aP`, "P pallbearer tough", "a acolyte follower tough").inscribe("blow/needle")
		}
		assert.Empty(t, duel().pass(50).answers())
		assert.NotEmpty(t, duel().lend(view.Conducting).pass(50).answers())
	},
}

func TestATraitActsAgainForEachThingThatLendsIt(t *testing.T) {
	for trait, figure := range map[view.Trait]func(*scene) int{
		view.Thrifty:    func(s *scene) int { return s.View().Hero.MaxBeats },
		view.Backstab:   func(s *scene) int { return s.takes('G') },
		view.Counter:    func(s *scene) int { return s.takes('P') },
		view.Shattering: func(s *scene) int { return s.takes('P') },
		view.Saboteur:   func(s *scene) int { return s.View().Traps[0].Force },
		view.Sapper:     func(s *scene) int { return -s.View().Traps[0].Damage.Max },
	} {
		s, lenders := stage(t, `^G@P`, "^ spike-plate", "G pallbearer asleep", "P pallbearer").pastMark(view.SealMark), 0
		if trait == view.Counter {
			s.until(view.WoundUp)
		}
		for _, kind := range content.Items {
			if !kind.Traits.Has(trait) || kind.Class == view.Weapon || lenders == 2 {
				continue
			}
			before := figure(s)
			assert.Greater(t, figure(s.give(kind.ID)), before, "%s, from the %s", trait, kind.Name)
			lenders++
		}
		require.Positive(t, lenders, trait)
		if before := figure(s); lenders == 1 { // Its other lenders are weapons, which have figures of their own.
			assert.Greater(t, figure(s.lend(trait)), before, trait)
		}
	}
}

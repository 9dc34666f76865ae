//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

// heroTraits are lent by gear and relics.
var heroTraits = map[view.Trait]scenario{
	view.Backstab: func(t T) {
		s := stage(t, `@P`, "P pallbearer asleep").give("dagger")
		assert.Equal(t, 3*s.View().Hero.Damage.Max, s.takes('P'))
	},
	view.LightFoot: func(t T) {
		assert.Zero(t, stage(t, `@^`, "^ spike-plate").give("moth-wing").walk("l").count(view.Triggered))
	},
	view.SureFoot: func(t T) {
		assert.Equal(t, grid.Floor.Loudness(), stage(t, `@;`).give("pilgrim-sandals").walk("l").View().Hero.Noise)
	},
	view.Sapper: func(t T) {
		s := stage(t, `@^`, "^ spike-plate")
		full := s.View().Traps[0].Damage.Max
		assert.LessOrEqual(t, s.give("sapper-apron").walk("l...").lost('@'), (full+1)/2)
	},
	view.Saboteur: func(t T) {
		stuck := func(s *scene) int { return s.pass(60).lost('R') }
		const drawing = `@^R`
		cast := []string{"^ spike-plate", "R grave-wax tough"}
		assert.Greater(t, stuck(stage(t, drawing, cast...).give("oil-can")), stuck(stage(t, drawing, cast...)))
	},
	view.Counter: func(t T) {
		s := stage(t, `@P`, "P pallbearer").give("staff")
		plain := s.takes('P')
		assert.Greater(t, s.until(view.WoundUp).takes('P'), plain)
	},
	view.Resonant: func(t T) {
		s := stage(t, `@`).give("bell-shard")
		plain := s.View().Hero.Damage.Max
		assert.Equal(t, 2*plain, s.until(view.Tolled).View().Hero.Damage.Max)
	},
	view.Shattering: func(t T) {
		s := stage(t, `@G`, "G gargoyle tough").give("pick")
		plain := s.takes('G')
		assert.Zero(t, s.nearMark(view.SealMark, view.ShatterClamour*2).hit('G').count(view.Spent), "not before the first mark")
		assert.Greater(t, s.pastMark(view.SealMark).takes('G'), plain)
		before, foreseen := s.clamour(), s.Preview(s.hitting('G')).Clamour
		assert.Equal(t, view.ShatterClamour, s.hit('G').told(view.Spent)[0].Amount)
		assert.Less(t, s.clamour(), before, "it spends more than its own noise adds")
		assert.Equal(t, before+foreseen, s.clamour())
		assert.Equal(t, plain, s.takes('G'), "it is below the mark again")
		assert.Zero(t, stage(t, `@x`).give("pick").pastMark(view.SealMark).hit('x').count(view.Spent), "a miss spends nothing")
	},
	view.Thrifty: func(t T) {
		s := stage(t, room, "P pallbearer").give("mainspring").until(view.WoundUp).walk("h").until(view.Earned)
		assert.Equal(t, view.MaxBeats+1, s.beats())
	},
	view.Unfixing: func(t T) {
		s := stage(t, `@`).give("eraser").edit(view.DelayEdit, view.TollJob)
		assert.Empty(t, s.try(s.editing(view.DelayEdit, view.TollJob)))
	},
	view.Patient: func(t T) {
		assert.Zero(t, stage(t, `@`).give("indulgence").until(view.Tolled).clamour())
	},
	view.Returning: func(t T) {
		s := stage(t, `@..x`).give("lodestone")
		stones := s.held("stone").Count
		assert.Equal(t, stones, s.throw("stone", 'x').held("stone").Count)
		assert.Empty(t, s.View().Items)
	},
	view.SecondWind: func(t T) {
		s := stage(t, `@r`, "r crypt-rat").give("last-breath").setHealth('@', 1, 10).until(view.Ended)
		assert.Equal(t, 1, s.count(view.Spared))
	},
}

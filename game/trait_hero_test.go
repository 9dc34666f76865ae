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
	view.Thrifty: func(t T) {
		s := stage(t, `@x`).give("mainspring").use("bellows", 'x').use("bellows", 'x')
		assert.Equal(t, s.held("bellows").Kind.Charges-1, s.held("bellows").Charges)
	},
	view.Unfixing: func(t T) {
		s := stage(t, `@`).give("eraser").edit("tuning-fork", view.TollJob)
		assert.Empty(t, s.try(s.editing("tuning-fork", view.TollJob)))
	},
	view.Patient: func(t T) {
		assert.Greater(t, stage(t, `@`).give("indulgence").View().TollLimit, stage(t, `@`).View().TollLimit)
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

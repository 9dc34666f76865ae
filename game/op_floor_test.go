//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

var tileOps = map[view.Op]scenario{
	view.Fill: func(t T) {
		s := stage(t, `@...x..P`, "P gargoyle asleep").throw("smoke-tonic", 'x')
		assert.False(t, s.sees('P'))
		assert.True(t, s.pass(250).sees('P'), "it clears in time")
	},
	view.Cover: func(t T) {
		s := stage(t, `@....x>`).throw("tar-tonic", 'x')
		assert.Equal(t, grid.Oil, s.tile('x').Terrain)
		assert.Equal(t, grid.Stairs, s.tile('>').Terrain)
	},
	view.Smash: func(t T) {
		s := stage(t, `@&`).give("pick").hit('&')
		assert.Equal(t, grid.Gravel, s.tile('&').Terrain)
		outer := s.at('@').Shift(-1, 0)
		assert.Equal(t, grid.Wall, s.do(view.Command{Verb: view.Attack, At: outer}).View().Map.Terrain(outer))
	},
	view.Darken: func(t T) {
		assert.False(t, stage(t, `@....xG`, "G gargoyle asleep").throw("shade-tonic", 'x').sees('G'))
	},
	view.Light: func(t T) {
		s := stage(t, `@...G`, "G gargoyle asleep dark")
		assert.False(t, s.sees('G'))
		assert.True(t, s.use("true-note", '@').sees('G'))
	},
	view.Spring: func(t T) { assert.True(t, stage(t, `@....^`, "^ pendulum").throw("squib", '^').pass(60).saw("swing")) },
	view.Rearm: func(t T) {
		s := stage(t, `@..^`, "^ jaw-trap").throw("stone", '^')
		assert.True(t, s.trap('^').Spent)
		assert.True(t, s.use("music-box", '^').trap('^').Armed)
	},
	view.Lay: func(t T) {
		s := stage(t, `@x`).use("spike-mat", 'x')
		assert.Equal(t, "spike-plate", s.View().TrapAt(s.at('x')).Kind.ID)
	},
	view.Summon: func(t T) {
		s := stage(t, `@..M`, "M brood-mould").until(view.Appeared)
		assert.Equal(t, "casting", s.View().Monsters[0].Kind.ID)
		assert.Equal(t, view.Hunting, s.View().Monsters[0].Mind)
	},
	view.Conjure: func(t T) {
		s := stage(t, room, "P pallbearer tough").inscribe("hurt/echo/3").until(view.Joined)
		assert.Equal(t, "echo", s.View().Followers[0].Kind.ID)
		assert.Positive(t, s.until(view.Faded).lost('P'))
	},
	view.Din: func(t T) {
		s := stage(t, `@........x.......P`, "P pallbearer asleep").use("music-box", 'x')
		assert.Equal(t, s.at('x'), s.world.Minds.Get(s.id('P')).Goal)
	},
	view.Alarm: func(t T) {
		assert.Equal(t, view.Hunting, stage(t, `@f~~~~~~~~~~~~P`, "f chorus-frog", "P pallbearer asleep").slay('f').mind('P'))
	},
	view.Feign: func(t T) {
		s := stage(t, `.....\.@#m`, "m mockwalker").until(view.Sounded)
		assert.Less(t, s.View().Heard[0].At.X, s.at('@').X)
	},
}

var heroOps = map[view.Op]scenario{
	view.Hone: func(t T) {
		s := stage(t, `@uuu`, "u whetstone")
		blunt := s.View().Hero.Damage.Max
		assert.Greater(t, s.walk("lglglg").View().Hero.Damage.Max, blunt)
	},
	view.Rivet: func(t T) { assert.Positive(t, stage(t, `@u`, "u rivets").walk("lg").View().Hero.Armour) },
	view.Grow:  func(t T) { assert.Greater(t, stage(t, `@u`, "u bronze-heart").walk("lg").View().Hero.Max, sturdy) },
	view.Wind: func(t T) {
		s := stage(t, `@x`).setBeats(0).use("bellows", 'x').use("round", '@')
		assert.Positive(t, s.beats())
		bellows := s.held("bellows")
		assert.Equal(t, bellows.Kind.Charges, bellows.Charges)
	},
	view.Inspire: func(t T) {
		assert.Positive(t, stage(t, `@|P`, "P pallbearer").inscribe("toll/upbeat").setBeats(0).tollIn(1).until(view.Tolled).beats())
	},
	view.Give: func(t T) {
		assert.Equal(t, "iron-jaws", stage(t, `@`).give("poacher-pocket").descend().told(view.PickedUp)[0].Item.Kind.ID)
		s := stage(t, `@`).give("poacher-pocket")
		for s.world.Pack().HasRoom() {
			s.give("bellows")
		}
		assert.Equal(t, "iron-jaws", s.descend().View().LootAt(s.at('@')).Kind.ID, "what there is no room for is not lost")
	},
	view.Chart: func(t T) {
		v := stage(t, `@#^>kP`, "^ spike-plate", "k key", "P pallbearer asleep").use("echo-score", '@').View()
		assert.Equal(t, grid.Stairs, v.Map.Terrain(grid.Pt(4, 1)))
		assert.Len(t, v.Traps, 1)
		assert.Len(t, v.Items, 1)
		assert.Empty(t, v.Monsters)
	},
	view.Identify: func(t T) {
		assert.True(t, stage(t, `@a`, "a fire-tonic").walk("l").use("naming-score", '@').held("fire-tonic").Known)
	},
	view.Toll: func(t T) {
		s := stage(t, `@`).use("summons", '@')
		assert.Equal(t, 1, s.count(view.Tolled))
		assert.Len(t, s.jobs(view.TollJob), 1)
	},
	view.Atone: func(t T) { assert.Zero(t, stage(t, `@`).until(view.Tolled).use("penance", '@').clamour()) },
}

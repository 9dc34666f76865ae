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
	view.Spring: func(t T) { assert.True(t, stage(t, `@....^`, "^ pendulum").use("spur-whistle", '^').saw("swing")) },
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

// slamming is a scene in which a wind-up has just begun on the hero's tile.
func slamming(t T) (s *scene, due int) {
	s = stage(t, room, "P pallbearer").until(view.WoundUp)
	return s, s.due(view.WindupJob)
}

var timelineOps = map[view.Op]scenario{
	view.Delay: func(t T) {
		s, due := slamming(t)
		by := s.held("tuning-fork").Kind.Moves[0].Effects[0].Amount.Min
		assert.Equal(t, due+by, s.edit("tuning-fork", view.WindupJob).until(view.Harmed).View().Now)
	},
	view.Hasten: func(t T) {
		s, due := slamming(t)
		assert.Positive(t, s.edit("metronome", view.WindupJob).lost('@'))
		assert.Less(t, s.View().Now, due)
	},
	view.Swap: func(t T) {
		s, due := slamming(t)
		s.tollIn(50)
		toll, swap := s.due(view.TollJob), s.editing("change-slate", view.WindupJob)
		swap.Other = s.job(view.TollJob).ID
		assert.Equal(t, toll, s.do(swap).due(view.WindupJob))
		assert.Equal(t, due, s.due(view.TollJob))
	},
	view.Repeat: func(t T) {
		s, _ := slamming(t)
		assert.Len(t, s.edit("echo-horn", view.WindupJob).jobs(view.WindupJob), 2)
		assert.Equal(t, "slam", s.until(view.Harmed).until(view.Harmed).told(view.Harmed)[1].Move.Name)
	},
	view.Cancel: func(t T) {
		s, due := slamming(t)
		assert.Empty(t, s.edit("damper", view.WindupJob).jobs(view.WindupJob))
		assert.Zero(t, s.pass(due-s.View().Now-view.StepTicks).lost('@'))
		assert.Equal(t, 1, s.count(view.Interrupted))
	},
	view.Sync: func(t T) {
		turns := stage(t, `r..@..P`, "r crypt-rat", "P pallbearer").use("baton", '@').jobs(view.TurnJob)
		assert.Equal(t, turns[0].In, turns[1].In)
	},
}

var heroOps = map[view.Op]scenario{
	view.Hone: func(t T) {
		s := stage(t, `@uuu`, "u whetstone")
		blunt := s.View().Hero.Damage.Max
		assert.Greater(t, s.walk("lll").View().Hero.Damage.Max, blunt)
	},
	view.Rivet: func(t T) { assert.Positive(t, stage(t, `@u`, "u rivets").walk("l").View().Hero.Armour) },
	view.Grow:  func(t T) { assert.Greater(t, stage(t, `@u`, "u bronze-heart").walk("l").View().Hero.Max, sturdy) },
	view.Wind: func(t T) {
		bellows := stage(t, `@x`).use("bellows", 'x').use("round", '@').held("bellows")
		assert.Equal(t, bellows.Kind.Charges, bellows.Charges)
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
		assert.Equal(t, 1, s.View().Tolls)
		assert.Len(t, s.jobs(view.TollJob), 1)
	},
	view.Atone: func(t T) { assert.Zero(t, stage(t, `@`).until(view.Tolled).use("penance", '@').View().Tolls) },
}

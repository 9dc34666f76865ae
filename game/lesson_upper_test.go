package game

import (
	"strings"

	"knell/game/view"
)

var undercroftLessons = map[string]lesson{
	"crypt-rat": {
		drawing: `>..@'..mmm`, tactics: by(leave),
		opening: func(s *scene) { s.do(view.Command{Verb: view.Close, At: s.at('\'')}) },
	},
	"pallbearer": dodging,
	"belfry-bat": {drawing: escorted, cast: cast("a belfry-bat"), tactics: by(hold)},
	"eyeless-ghoul": {
		drawing: strings.ReplaceAll(arena, ".", `"`), as: "moss", gear: gear("dagger"), tactics: by(jink, fight),
	},
	"night-watchman": {drawing: `@......m.\....PP`, cast: cast("P pallbearer asleep"), blows: 2, tactics: by(heckle, hold, pelt("throwing-knife"))},
	"bone-slinger":   dodging,
	"knocker-up":     {drawing: escorted, cast: cast("a pallbearer"), tactics: by(forestall, dodge, heckle, fight)},
	"tomb-knight":    {drawing: arena, blows: 8, tactics: by(dodge, bide, fight)},
	"grave-wax":      {drawing: `@.^..^.m`, cast: cast("^ spike-plate"), tactics: by(hold)},
	"grave-robber":   {drawing: arena, gear: gear("fire-tonic"), tactics: by(forestall, pelt("throwing-knife"), hold)},
	"barrow-boar": {
		drawing: "........\n^.@....m", cast: cast("^ jaw-trap"), tactics: by(dodge, fight),
		opening: func(s *scene) { s.until(view.WoundUp).walk("k").until(view.Harmed) },
	},
	"corpse-candle": dodging,
	"shroud-spider": {drawing: escorted, cast: cast("a pallbearer"), tactics: by(dodge, fight)},
	"gargoyle":      {drawing: "@:::::>\n:::m:::", as: "asleep", tactics: by(leave)},
	"risen-skeleton": {
		drawing: ".....mmm\n@....^mm\n.....mmm", cast: cast("^ loose-vault"), blows: 2, gear: gear("spear"), tactics: by(hold),
		opening: func(s *scene) { s.knock() },
	},
	"sexton": {drawing: arena, tactics: by(meddle(view.DelayEdit, view.WindupJob), dodge, heckle, bide, fight)},
}

var cisternLessons = map[string]lesson{
	"lamprey":   {drawing: `@.~~~m`, as: "water", gear: gear("spear"), tactics: by(hold)},
	"spark-eel": {drawing: `@.~~~m`, as: "water", gear: gear("spear"), tactics: by(hold)},
	"pale-olm": {
		drawing: "@.......m\n......^..", as: "asleep", cast: cast("^ trapdoor"), blows: 8, tactics: by(dodge, hold),
		opening: func(s *scene) { s.use("music-box", '^') },
	},
	"well-toad": {drawing: "..{{{..\n@.{{{.m\n..{{{..\n.......", tactics: by(dodge, pelt("stone"), hold)},
	"chorus-frog": {
		drawing: `@m\~~~~~~~~~~PP`, as: "asleep", cast: cast("P pallbearer asleep"), tactics: by(fight),
		opening: func(s *scene) { s.until(view.Tolled) },
	},
	"mockwalker":  {drawing: "......#...\n@.....\\..m\n......#...", gear: gear("spear"), tactics: by(dodge, hold)},
	"drowned-man": {drawing: "........\nP.@...m.\n........", cast: cast("P pallbearer"), tactics: by(dodge, pelt("javelin"), fight)},
	"bell-crab":   {drawing: arena, tactics: by(dodge, bide, fight)},
	"bottle-imp": {
		drawing: `@.......m`, as: "asleep", blows: 3, tactics: by(pelt("stone"), hold),
		opening: func(s *scene) { s.throw("stone", 'm') },
	},
	"marsh-bloat": {drawing: arena, tactics: by(pelt("stone"), dodge, hold)},
	"well-echo":   {drawing: escorted, cast: cast("a pallbearer"), tactics: by(dodge, pelt("javelin"), fight)},
	"ferryman":    {drawing: "``````.\n`@.m...\n`......\n`......", tactics: by(dodge, fight)},
	"leech-wife":  behindAFriend,
	"listener":    {drawing: arena, tactics: by(dodge, fight)},
}

var foundryLessons = map[string]lesson{
	"cinder": {drawing: "..~....m\n@.~....m\n..~....m", tactics: by(hold)},
	"oil-slug": {
		drawing: `@.......m`, tactics: by(dodge, hold),
		opening: func(s *scene) { s.pass(30).throw("fire-tonic", 'm') },
	},
	"stoker":        dodging,
	"powder-monkey": {drawing: escorted, cast: cast("a risen-skeleton"), tactics: by(dodge, fight)},
	"slag-brute":    dodging,
	"foreman":       behindAFriend,
	"salamander": {
		drawing: `~@......m`, gear: gear("spear"), tactics: by(hold),
		opening: func(s *scene) { s.walk("h") },
	},
	"kettle":      dodging,
	"chain-hoist": dodging,
	"bell-tuner": {
		drawing: "@......\n.......\n.xaaa.m", as: "posted", cast: cast("a gargoyle asleep"), tactics: by(dodge, fight),
		opening: func(s *scene) { s.throw("stone", 'x').until(view.Harmed) },
	},
	"brood-mould": {drawing: "@\\....>\n.......\n...m...", tactics: by(leave)},
	"casting":     {drawing: "..~....m\n@.~.....\n..~....m", gear: gear("spear"), tactics: by(hold)},
	"slag-hound": {
		drawing: "..........\n>..@.....m\n.........a", cast: cast("a slag-hound"), tactics: by(pelt("javelin"), hold, leave),
	},
	"tinker":   {drawing: arena, tactics: by(dodge, pelt("throwing-knife"), fight)},
	"crucible": {drawing: strings.Repeat(".~..~..~..~..\n", 4) + ".~.@~..~.m~..\n" + strings.Repeat(".~..~..~..~..\n", 4), tactics: by(dodge, exploit, evade)},
}

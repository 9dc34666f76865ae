package game

import (
	"knell/game/view"
)

// waitOutTheToll is the lesson of a monster that is at its worst just after one.
func waitOutTheToll(drawing string, others ...string) lesson {
	return lesson{
		drawing: drawing, as: "posted", blows: 6, cast: others, tactics: by(fight),
		prepare: func(s *scene) { s.tollIn(1) },
		opening: func(s *scene) { s.pass(150) },
	}
}

var clockworkLessons = map[string]lesson{
	"tin-soldier":  {drawing: "..........\n@...m.m.m.\n..........", blows: 2, tactics: by(dodge, fight)},
	"drummer":      {drawing: escorted, cast: cast("a pallbearer"), tactics: by(dodge, heckle, fight)},
	"dancer":       {drawing: arena, tactics: by(dodge, hold)},
	"hour-moth":    {drawing: escorted, cast: cast("a hour-moth"), blows: 2, tactics: by(hold, pelt("javelin"))},
	"regulator":    {drawing: arena, tactics: by(dodge, pelt("throwing-knife"), fight)},
	"cuckoo":       waitOutTheToll(`@\.....m\.........PP`, "P pallbearer asleep"),
	"quarter-jack": waitOutTheToll(`@\.m`),
	"pointsman":    {drawing: ".......\n@..^..m\n.......", cast: cast("^ pendulum"), tactics: by(dodge, fight)},
	"deathwatch":   {drawing: escorted, cast: cast("a deathwatch"), tactics: by(dodge, hold)},
	"repeater":     dodging,
	"spring-heel": {
		drawing: `^@.....m`, cast: cast("^ trapdoor"), tactics: by(hold),
		opening: func(s *scene) { s.until(view.WoundUp).walk("h") },
	},
	"orrery": dodging,
	"sounder": {
		drawing: bypass + "\nx", as: "posted moss", tactics: by(leave),
		opening: func(s *scene) { s.throw("stone", 'x') },
	},
	"weathercock": {drawing: escorted, cast: cast("a pallbearer asleep"), tactics: by(dodge, pelt("javelin"), focus, fight)},
	"overwound":   {drawing: arena, tactics: by(meddle(view.HastenEdit, view.TurnJob), hold)},
	"escapement":  {drawing: arena, tactics: by(meddle(view.DelayEdit, view.TurnJob), dodge, bide, fight)},
}

var choirLessons = map[string]lesson{
	"chorister": {drawing: `@..|m`, tactics: by(heckle, pelt("stone"))},
	"stalker": {
		drawing: `@x.....m`, gear: gear("spear"), tactics: by(hold),
		opening: func(s *scene) { s.use("iron-jaws", 'x') },
	},
	"marble-angel": {drawing: arena, gear: gear("spear"), tactics: by(fight)},
	"verger":       {drawing: arena, tactics: by(dodge, pelt("throwing-knife"), fight)},
	"thurifer":     {drawing: arena, gear: gear("spear"), tactics: by(dodge, fight)},
	"confessor": {
		drawing: "@....m...\\PP\n.........###", cast: cast("P pallbearer asleep"), tactics: by(dodge, pelt("stone"), hold),
	},
	"abbess":  behindAFriend,
	"mourner": {drawing: `m@m`, blows: 8, tactics: by(spread)},
	"descant": {
		drawing: arena, as: "asleep", tactics: by(dodge, fight),
		opening: func(s *scene) { s.use("might-tonic", '@') },
	},
	"mute":        {drawing: "@;;;;;>\n;;;m;;;", as: "asleep", blows: 8, tactics: by(leave)},
	"organ":       {drawing: bypass, as: "asleep", blows: 8, tactics: by(leave)},
	"glass-saint": {drawing: arena, tactics: by(pelt("javelin"), hold)},
	"reliquary":   {drawing: arena + ">", tactics: by(leave)},
	"precentor":   {drawing: arena, tactics: by(heckle, dodge, exploit, meddle(view.RestEdit, view.WindupJob), thin, bide, fight)},
}

var bellLessons = map[string]lesson{
	"warden":    {drawing: `>.....@..m`, tactics: by(leave)},
	"dead-cart": {drawing: bypass, as: "posted", tactics: by(leave)},
	"overtone": {
		drawing: escorted, cast: cast("a overtone"), tactics: by(hold),
		opening: func(s *scene) { s.edit(view.HastenEdit, view.TollJob) },
	},
	"ringer": {
		drawing: `...............@m`, blows: 12, heard: true, gear: gear("dagger"), tactics: by(meddle(view.RestEdit, view.WindupJob), fight),
		prepare: func(s *scene) { s.nearMark(view.WardenMark, 1) },
	},
	"great-bell": {drawing: arena, tactics: by(dodge, exploit, bide, fight)},
}

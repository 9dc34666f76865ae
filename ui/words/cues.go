package words

import "knell/game/view"

// cues word what sets off a move of a monster's.
var cues = map[view.Cue]string{
	view.OnDeath:       "on death",
	view.OnHurt:        "when struck",
	view.OnStep:        "with each step",
	view.OnWait:        "on waiting",
	view.OnToll:        "at each toll",
	view.OnMiss:        "after a miss",
	view.OnTrapped:     "when a trap strikes",
	view.OnSoaked:      "in water or steam",
	view.OnEdited:      "when its timing is changed",
	view.OnInterrupted: "when cut short",
	view.OnAllyDeath:   "when an ally dies",
}

const nearestHunter = "the nearest hunter"

// heroCues word what sets off an answer: as a condition, whom the answer is then aimed at, and as a noun for the log.
var heroCues = map[view.Cue]struct{ when, target, noun string }{
	view.OnBlow:     {"when you strike a monster", "it", "your blow"},
	view.OnThrow:    {"when you hit a monster with a missile", "it", "your missile"},
	view.OnAmbush:   {"when you ambush a monster", "it", "your ambush"},
	view.OnKill:     {"when a monster dies", nearestHunter, "the death"},
	view.OnThreat:   {"when a monster winds up at you", "it", "the threat"},
	view.OnDodge:    {"when you dodge a monster", "it", "your dodge"},
	view.OnHurt:     {"when a monster hurts you", "it", "your wound"},
	view.OnFound:    {"when a monster finds you", "it", "being found"},
	view.OnEarn:     {"when a monster yields a beat", "it", "the beat"},
	view.OnSurplus:  {"when a monster yields a beat too many", "it", "the spare beat"},
	view.OnEdit:     {"when you edit a job", "its doer", "your edit"},
	view.OnLastBeat: {"when you spend your last beat on a job", "its doer", "your last beat"},
	view.OnLoud:     {"when your noise adds clamour", nearestHunter, "your noise"},
	view.OnSpend:    {"when you spend clamour", nearestHunter, "spent clamour"},
	view.OnMark:     {"when clamour reaches a mark", nearestHunter, "the mark"},
	view.OnMisled:   {"when a monster is struck by another", "it", "the stray blow"},
	view.OnSnare:    {"when a trap strikes a monster", "it", "the trap"},
	view.OnIgnite:   {"when a monster catches fire", "it", "the fire"},
	view.OnHinder:   {"when a monster is slowed, rooted or blinded", "it", "the hindrance"},
	view.OnShove:    {"when a monster is pushed or pulled", "it", "the shove"},
	view.OnAssist:   {"when a follower strikes a monster", "it", "your follower"},
	view.OnWait:     {"when you wait", nearestHunter, "your pause"},
	view.OnToll:     {"when the Bell tolls", nearestHunter, "the toll"},
	view.OnArrival:  {"on each new floor", nearestHunter, "the new floor"},
}

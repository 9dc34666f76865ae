package content

import (
	"knell/game/view"
	"knell/levels/grid"
)

var cues = []cue{
	{Cue: view.OnBlow, rarity: often, fault: true},
	{Cue: view.OnThreat, rarity: often},
	{Cue: view.OnLoud, rarity: often, niche: true},
	{Cue: view.OnWait, rarity: often},
	{Cue: view.OnKill, rarity: sometimes, fault: true},
	{Cue: view.OnDodge, rarity: sometimes, fault: true},
	{Cue: view.OnHurt, rarity: sometimes, fault: true},
	{Cue: view.OnFound, rarity: sometimes},
	{Cue: view.OnEarn, rarity: sometimes},
	{Cue: view.OnEdit, rarity: sometimes, fault: true},
	{Cue: view.OnThrow, rarity: sometimes},
	{Cue: view.OnIgnite, rarity: sometimes, niche: true},
	{Cue: view.OnHinder, rarity: sometimes, niche: true},
	{Cue: view.OnShove, rarity: sometimes, niche: true},
	{Cue: view.OnAssist, rarity: sometimes, niche: true},
	{Cue: view.OnSnare, rarity: sometimes, niche: true},
	{Cue: view.OnLastBeat, rarity: seldom},
	{Cue: view.OnAmbush, rarity: seldom},
	{Cue: view.OnMisled, rarity: seldom},
	{Cue: view.OnSpend, rarity: seldom},
	{Cue: view.OnToll, rarity: seldom},
}

var effects = []effect{
	{family: view.TimeFamily, Move: atIt("stall", "stalls", "time-delay", amount(view.Delay, 3))},
	{family: view.TimeFamily, Move: atIt("drag", "drags at", "tick", afflict(view.Slowed, 12))},
	{family: view.TimeFamily, Move: atIt("relapse", "takes back", "time-rewind", op(view.Rewind)), least: sometimes},
	{family: view.TimeFamily, Move: onYou("quickening", "drum", afflict(view.Hasted, 8)), least: sometimes},
	{family: view.TimeFamily, Move: rarely(onYou("upbeat", "beat", amount(view.Inspire, 1))), least: seldom, steady: true},
	{family: view.TimeFamily, Move: fused("aftershock", "crushes", 0, 10, 3, "thud", amount(view.Pierce, 4))},

	{family: view.HushFamily, Move: atIt("needle", "needles", "dart", amount(view.Pierce, 2))},
	{family: view.HushFamily, Move: atIt("blindfold", "blindfolds", "hush", afflict(view.Blinded, 15)), least: sometimes},
	{family: view.HushFamily, Move: onYou("stillness", "hush", afflict(view.Muffled, 25), afflict(view.Hidden, 15)), least: sometimes},
	{family: view.HushFamily, Move: rarely(atIt("lapse", "slips from", "hush", op(view.Baffle))), least: sometimes},
	{family: view.HushFamily, Move: rarely(atIt("poppy", "lulls", "snore", op(view.Lull))), least: seldom},
	{family: view.HushFamily, Move: rarely(onYou("pardon", "chime", amount(view.Atone, 2))), least: sometimes},

	{family: view.ClamourFamily, Move: roundYou("peal", "shakes", 1, 5, "gong", amount(view.Peal, 2))},
	{family: view.ClamourFamily, Move: atIt("buffet", "buffets", "thud", amount(view.Push, 1), amount(view.Harm, 3)), least: sometimes, steady: true},
	{family: view.ClamourFamily, Move: atIt("crack", "cracks", "snap", afflict(view.Exposed, 10), amount(view.Peal, 1))},
	{family: view.ClamourFamily, Move: onYou("swell", "drum", afflict(view.Mighty, 8)), least: sometimes},
	{family: view.ClamourFamily, Move: rarely(atIt("dread", "appals", "wail", afflict(view.Afraid, 10))), least: seldom},

	{family: view.SnaresFamily, Move: atIt("caltrops", "strews", "click", lay("caltrops"), op(view.Spring)), least: sometimes},
	{family: view.SnaresFamily, Move: atIt("noose", "snares", "swish", afflict(view.Rooted, 10), amount(view.Pierce, 1))},
	{family: view.SnaresFamily, Move: atIt("hook", "hooks", "ratchet", amount(view.Pull, 2), amount(view.Pierce, 4)), least: sometimes, steady: true},
	{family: view.SnaresFamily, Move: roundYou("tripwire", "trips", view.HeroSight, 0, "click", op(view.Rearm), op(view.Spring)), least: sometimes},
	{family: view.SnaresFamily, Move: fused("charge", "blasts", 1, 18, 7, "explosion", amount(view.Pierce, 4)), least: sometimes},

	{family: view.ElementsFamily, Move: atIt("brand", "brands", "fire", afflict(view.Burning, 8))},
	{family: view.ElementsFamily, Move: atIt("spark", "shocks", "spark", amount(view.Shock, 2))},
	{family: view.ElementsFamily, Move: roundIt("downpour", "drenches", "splash", cover(grid.Water), amount(view.Pierce, 1))},
	{family: view.ElementsFamily, Move: atIt("fume", "chokes", "gas", fill(grid.Gas, 3)), least: sometimes, steady: true},
	{family: view.ElementsFamily, Move: roundYou("flare", "scorches", 1, 3, "fire", afflict(view.Burning, 6)), least: sometimes},

	{family: view.ChoirFamily, Move: atIt("refrain", "sings at", "score", amount(view.Chorus, 1))},
	{family: view.ChoirFamily, Move: rarely(onYou("echo", "time-repeat", conjure("echo", 20)))},
	{family: view.ChoirFamily, Move: rarely(atIt("conversion", "wins over", "score", afflict(view.Turned, 12))), least: seldom},
	{family: view.ChoirFamily, Move: rarely(atIt("discord", "maddens", "screech", afflict(view.Maddened, 8))), least: seldom},
	{family: view.ChoirFamily, Move: onFollowers("descant", "chime", afflict(view.Hasted, 15), afflict(view.Mighty, 15))},
	{family: view.ChoirFamily, Move: rarely(onYou("balm", "heal", amount(view.Heal, 2))), least: seldom, steady: true},
	{family: view.ChoirFamily, Move: rarely(onYou("blessing", "chime", afflict(view.Shielded, 4))), least: seldom},

	{Move: view.Move{ID: "jangle", Noise: 7, Sound: "clatter", Effects: does(afflict(view.Belled, 10))}},
	{Move: onYou("tinnitus", "screech", afflict(view.Deafened, 60))},
	{Move: onYou("gap", "snap", afflict(view.Exposed, 10))},
	{Move: onYou("stumble", "thud", afflict(view.Rooted, 6)), least: sometimes},
	{Move: atIt("goad", "goads", "growl", afflict(view.Hasted, 15))},
}

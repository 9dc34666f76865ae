package content

import (
	"knell/game/view"
	"knell/levels"
)

// The Clockworks teach machines, and that the timeline can be edited against you.
var clockworkMonsters = []monster{
	{
		ID: "tin-soldier", Name: "tin soldier", Glyph: 's', Hue: view.Red, Depths: depths(10, 12), Weight: common, Band: 3, Tags: tags(levels.Pack, levels.Shooter),
		Text:   "They fire in straight lines through anything, the front rank included. Get them into a queue.",
		Health: 55, Tread: whirr, Voice: "drum", Traits: traits{view.Bloodless, view.Reckless},
		Moves: moves{
			thrust.blow("bayonet", "bayonets", "levels its bayonet", "stab", harm(29, 30)),
			{
				ID: "volley", Verb: "shoots", Tell: "takes aim", Shape: view.Line, Size: 8, MinRange: 2, Range: 7,
				Windup: 20, Time: 10, Cooldown: 80, Noise: 9, Sound: "snap", Effects: does(harm(30, 31)),
			},
		},
	},
	{
		ID: "drummer", Name: "drummer", Glyph: 'd', Hue: view.Yellow, Depths: depths(10, 12), Weight: usual, Tags: tags(levels.Caller),
		Text:   "When its roll ends, every ally near it acts on that tick, wind-ups and all. Read the drummer's time, not theirs.",
		Health: 74, Tread: whirr, Voice: "drum", Traits: traits{view.Bloodless, view.Sleepless},
		Moves: moves{
			pound.blow("stick", "drums on", "twirls a stick", "thud", harm(36, 37)),
			{
				ID: "drum-roll", Verb: "musters", Tell: "starts a roll", Shape: view.Allies, Size: 7,
				Windup: 14, Fragile: true, Time: 10, Cooldown: 45, Noise: 8, Sound: "drum", Effects: does(amount(view.Sync, 1)),
			},
		},
	},
	{
		ID: "dancer", Name: "clockwork dancer", Glyph: 'D', Hue: view.Pink, Depths: depths(10, 12), Weight: common, Tags: tags(levels.Guard),
		Text:   "She spins close, then wide. Step out for the first and in for the second, and you are dancing too.",
		Health: 141, Tread: whirr, Voice: "chime", Traits: traits{view.Bloodless},
		Moves: moves{
			pound.blow("toe", "kicks", "points a toe", "stab", harm(38, 40)),
			{
				ID: "ribbons", Verb: "flays", Tell: "lets out her ribbons", Shape: view.Halo, Size: 3, MinRange: 2, Range: 3,
				Windup: 22, Time: 10, Cooldown: 50, Noise: 4, Sound: "swish", Effects: does(harm(43, 49)),
			},
			{
				ID: "pirouette", Verb: "slices", Tell: "rises on one toe", Shape: view.Ring, Size: 1, Range: 1,
				Windup: 16, Time: 6, Cooldown: 50, Noise: 4, Sound: "slash", Effects: does(harm(43, 49)),
			},
		},
	},
	{
		ID: "hour-moth", Name: "hour moth", Glyph: 'm', Hue: view.Violet, Depths: depths(10, 12), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "It eats the beats that you have saved, and is quick about it. Swat it on the way in.",
		Health: 36, Pace: 8, Tread: wings, Voice: "screech", Traits: traits{view.Flying, view.Handless},
		Moves: moves{
			jab("dust", "dusts", "wings", harm(12, 13)),
			{
				ID: "sip", Verb: "sips from", Tell: "uncurls its tongue", Shape: view.Single, Range: 1,
				Windup: 6, Time: 10, Cooldown: 30, Noise: 1, Sound: "time-cancel", Effects: does(op(view.Sap)),
			},
		},
	},
	{
		ID: "regulator", Name: "regulator", Glyph: 'R', Hue: view.Cyan, Depths: depths(10, 12), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "It finds you running fast, and corrects you. Its beam hardly hurts, unless you were crossing a piston.",
		Health: 84, Pace: 13, Tread: whirr, Voice: "tick", Traits: traits{view.Bloodless, view.Skirmisher, view.Wary},
		Moves: moves{
			thrust.blow("pointer", "pricks", "extends its pointer", "stab", harm(31, 36)),
			{
				ID: "correction", Verb: "checks", Tell: "sights along its pointer", Shape: view.Bolt, MinRange: 2, Range: 7,
				Windup: 14, Time: 10, Cooldown: 45, Noise: 3, Sound: "time-delay", Effects: does(between(view.Pierce, 5, 6), amount(view.Delay, 20)),
			},
		},
	},
	{
		ID: "cuckoo", Name: "cuckoo", Glyph: 'c', Hue: view.Green, Depths: depths(10, 12), Weight: usual, Tags: tags(levels.Caller),
		Text:   "It comes out on the toll, looks about, and tells the whole floor what it saw. Between tolls it is a wooden bird.",
		Health: 44, Pace: 7, Tread: wings, Voice: "whistle", Traits: traits{view.Tollbound, view.Flying, view.Bloodless},
		Moves: moves{
			jab("peck", "pecks", "stab", harm(13, 15)),
			{
				ID: "cuckoo", Verb: "calls", Tell: "fills its bellows", When: view.AllyUnaware, Windup: 20, Fragile: true,
				Time: 10, Cooldown: 100, Noise: 20, Sound: "whistle", Effects: does(amount(view.Alarm, 22)),
			},
		},
	},
	{
		ID: "quarter-jack", Name: "quarter jack", Glyph: 'J', Hue: view.Orange, Depths: depths(10, 13), Weight: usual, Tags: tags(levels.Guard),
		Text:   "Built to strike the hour. It is sluggish between tolls and a terror just after one, so look at the timeline before you start.",
		Health: 137, Armour: 2, Pace: 15, Tread: clank, Voice: "gong", Traits: traits{view.Bloodless, view.Heavy},
		Moves: moves{
			whirl.blow("hammer", "hammers", "winds back its hammer", "gong", harm(31, 37)),
			reaction(view.OnToll, "hour", "ratchet", afflict(view.Hasted, 100), afflict(view.Mighty, 100)),
		},
	},
	{
		ID: "pointsman", Name: "pointsman", Glyph: 'p', Hue: view.Brown, Depths: depths(10, 12), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "He has a lever for every trap in sight, and pulls it when you are in its way. So stand in the way of one that he is in too.",
		Health: 81, Tread: lightTread, Voice: "shout", Traits: traits{view.Sleepless},
		Moves: moves{
			swipe.blow("crowbar", "clubs", "hefts his crowbar", "thud", harm(37, 38)),
			{ID: "lever", Verb: "springs a trap on", When: view.TrapNear, Shape: view.Blast, Size: 4, Range: 7, Time: 10, Cooldown: 30, Noise: 3, Sound: "ratchet", Effects: does(op(view.Spring))},
		},
	},
	{
		ID: "deathwatch", Name: "deathwatch beetle", Glyph: 'b', Hue: view.Grey, Depths: depths(10, 12), Weight: usual, Band: 2, Tags: tags(levels.Pack),
		Text:   "It runs up, locks its legs and ticks. Two steps will save you, and leave it to whatever was following.",
		Health: 48, Armour: 4, Pace: 7, Tread: skitter, Voice: "tick", Traits: traits{view.Bloodless, view.Handless},
		Moves: moves{{
			ID: "detonation", Verb: "blasts", Tell: "stops dead, ticking", Shape: view.Ring, Size: 2, Range: 1,
			Windup: 26, Time: 10, Noise: 12, Sound: "explosion", Effects: does(harm(45, 52), self(op(view.Perish))),
		}},
	},
	{
		ID: "repeater", Name: "repeater", Glyph: 'r', Hue: view.Blue, Depths: depths(11, 12), Weight: usual, Tags: tags(levels.Caller),
		Text:   "Whatever its allies wind up lands twice. Do not step straight back in.",
		Health: 97, Tread: whirr, Voice: "chime", Traits: traits{view.Bloodless},
		Moves: moves{
			pound.blow("tap", "taps", "ticks over", "thud", harm(37, 38)),
			{
				ID: "stamp", Verb: "stamps on", Tell: "lifts its die", Shape: view.Blast, Range: 2,
				Windup: 14, Time: 14, Cooldown: 40, Noise: 5, Sound: "piston", Effects: does(harm(39, 43)),
			},
			{ID: "repeat", Verb: "echoes", When: view.AllyWindsUp, Shape: view.Allies, Size: 6, Time: 4, Cooldown: 25, Noise: 3, Sound: "time-repeat", Effects: does(amount(view.Repeat, 12))},
		},
	},
	{
		ID: "spring-heel", Name: "spring-heel", Glyph: 'j', Hue: view.Teal, Depths: depths(10, 13), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "It changes places with you, and it chooses bad places to stand. Break its line of sight, or be standing somewhere worse.",
		Health: 84, Pace: 9, Tread: lightTread, Voice: "laugh", Traits: traits{view.Flanking},
		Moves: moves{
			seize.blow("claw", "claws", "flexes its claws", "slash", harm(33, 37)),
			{
				ID: "switch", Verb: "changes places with", Tell: "crouches", Shape: view.Single, MinRange: 3, Range: 7,
				Windup: 16, Time: 10, Cooldown: 120, Noise: 3, Sound: "time-swap", Effects: does(op(view.Trade)),
			},
		},
	},
	{
		ID: "orrery", Name: "orrery", Glyph: 'Q', Hue: view.Yellow, Depths: depths(10, 12), Weight: rare, Tags: tags(levels.Shooter, levels.Guard),
		Text:   "It sends its planets along the rank and file that you stand on. Move like a bishop.",
		Health: 121, Armour: 2, Tread: whirr, Voice: "ratchet", Traits: traits{view.Immobile, view.Bloodless, view.Sleepless},
		Moves: moves{{
			ID: "conjunction", Verb: "bowls into", Tell: "lines up its planets", Shape: view.Cross, Size: 4, Range: 7,
			Windup: 18, Time: 15, Noise: 4, Sound: "rumble", Effects: does(harm(39, 44)),
		}},
	},
	{
		ID: "sounder", Name: "sounder", Glyph: 'n', Hue: view.Blue, Depths: depths(10, 12), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "An ear trumpet on stilts, built to find a rattle in the works and stamp it out. It strides to the last noise, so do not be the last noise.",
		Health: 102, Pace: 8, Tread: clank, Voice: "horn", Traits: traits{view.Blind, view.KeenEared, view.Bloodless, view.Sleepless},
		Moves: moves{
			seize.blow("pincer", "pinches", "opens its pincer", "snap", harm(31, 36)),
			{
				ID: "stamp", Verb: "stamps on", Tell: "lifts a stilt over the noise", When: view.HeardNoise, Shape: view.Cross, Size: 1, Range: 4,
				Windup: 15, Time: 10, Cooldown: 35, Noise: 6, Sound: "piston", Effects: does(harm(40, 46)),
			},
		},
	},
	{
		ID: "weathercock", Name: "weathercock", Glyph: 'w', Hue: view.Orange, Depths: depths(10, 15), Weight: usual, Tags: tags(levels.Caller),
		Text:   "It always points at you, and when you step out from under a blow it swings that round too. Step late, or kill it first.",
		Health: 54, Pace: 12, Tread: whirr, Voice: "screech", Traits: traits{view.Bloodless, view.Skirmisher},
		Moves: moves{
			pound.blow("spur", "spurs", "lifts a spur", "stab", harm(30, 33)),
			{
				ID: "veer", Verb: "turns", When: view.AllyWindsUp, Shape: view.Allies, Size: 7,
				Time: 6, Cooldown: 30, Noise: 3, Sound: "time-turn", Effects: does(op(view.Turn)),
			},
		},
	},
	{
		ID: "overwound", Name: "overwound footman", Glyph: 'V', Hue: view.White, Depths: depths(11, 12), Weight: rare, Tags: tags(levels.Guard),
		Text:   "Wound so tight that it strikes twice to your once. A trap jams it, and at the least edit to its time the spring lets go.",
		Health: 133, Pace: 7, Tread: whirr, Voice: "ratchet", Traits: traits{view.Bloodless},
		Moves: moves{
			{ID: "carving", Verb: "carves", Shape: view.Single, Range: 1, Time: 6, Noise: 4, Sound: "slash", Effects: does(harm(24, 29))},
			reaction(view.OnEdited, "unwinding", "snap", op(view.Perish)),
			reaction(view.OnTrapped, "jamming", "clatter", afflict(view.Slowed, 300)),
		},
	},
	{
		ID: "escapement", Name: "Escapement", Glyph: 'E', Hue: view.Violet, Depths: depths(12, 12), Tags: tags(levels.Boss),
		Text: "It lets the dungeon's time out one tick at a time, and is never where a blow arrives. " +
			"Edit any job of its own, or put it under one of its machines, and it skips a tooth. It falters at each toll.",
		Health: 461, Pace: 12, Tread: clank, Voice: "tick", Traits: traits{view.Warded, view.Sealing, view.Heavy, view.Bloodless},
		Moves: moves{
			seize.blow("pallet", "clips", "opens its pallets", "stab", harm(37, 38)),
			{
				ID: "tick", Verb: "cleaves", Tell: "swings left", Shape: view.Arc, Range: 1,
				Windup: 16, Time: 11, Cooldown: 45, Noise: 6, Sound: "slash", Effects: does(harm(50, 57)),
			},
			{
				ID: "tock", Verb: "cleaves", Tell: "swings right", Shape: view.Cross, Size: 5, Range: 6,
				Windup: 18, Time: 11, Cooldown: 75, Noise: 6, Sound: "crush", Effects: does(harm(50, 57)),
			},
			{
				ID: "arrest", Verb: "arrests", Tell: "holds its breath", When: view.Wounded, Shape: view.Halo, Size: 3, Range: 3,
				Windup: 24, Time: 8, Cooldown: 130, Noise: 4, Sound: "time-delay", Effects: does(amount(view.Delay, 15), afflict(view.Slowed, 30)),
			},
			reaction(view.OnEdited, "skip", "snap", afflict(view.Exposed, 50)),
			reaction(view.OnTrapped, "jam", "shatter", afflict(view.Exposed, 40)),
			reaction(view.OnToll, "falter", "ratchet", afflict(view.Exposed, 30)),
		},
	},
}

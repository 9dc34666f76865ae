package content

import (
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// The Undercroft teaches wind-ups, doors and noise.
var undercroftMonsters = []monster{
	{
		ID: "crypt-rat", Name: "crypt rat", Glyph: 'r', Hue: view.Brown, Depths: depths(1, 3), Weight: common, Band: 3, Tags: tags(levels.Pack),
		Text:   "Never one. Hold a doorway against them and the rest go round; shut it and they are stumped.",
		Health: 6, Pace: 8, Tread: skitter, Voice: "squeak", Traits: traits{view.Flanking, view.Handless},
		Moves: moves{jab("bite", "bites", "bite", harm(2, 3))},
	},
	{
		ID: "pallbearer", Name: "pallbearer", Glyph: 'P', Hue: view.Orange, Depths: depths(1, 3), Weight: common, Tags: tags(levels.Guard),
		Text:   "It has put down the coffin and kept the lid. Step out from under the slam, and make it pay while it recovers.",
		Health: 41, Pace: 11, Tread: heavyTread, Voice: "growl",
		Moves: moves{
			swipe.blow("elbow", "elbows", "draws back an elbow", "thud", harm(10, 11)),
			{
				ID: "slam", Verb: "slams", Tell: "heaves up its lid", Shape: view.Blast, Range: 1,
				Windup: 16, Time: 18, Cooldown: 40, Noise: 8, Sound: "slam", Effects: does(harm(19, 21)),
			},
		},
	},
	{
		ID: "belfry-bat", Name: "belfry bat", Glyph: 'b', Hue: view.Violet, Depths: depths(1, 3), Weight: usual, Tags: tags(levels.Pack),
		Text:   "It wakes at a footfall, nips, and is gone before you swing. Wait, and let it come back to you.",
		Health: 6, Pace: 7, Tread: wings, Voice: "screech", Traits: traits{view.Flying, view.KeenEared, view.Erratic, view.Handless},
		Moves: moves{jab("nip", "nips", "bite", harm(3, 4), amount(view.Retreat, 2))},
	},
	{
		ID: "eyeless-ghoul", Name: "eyeless ghoul", Glyph: 'g', Hue: view.Green, Depths: depths(1, 4), Weight: usual, Tags: tags(levels.Lurker, levels.Guard),
		Text:   "It knows only where the last noise was. Strike and step away, or throw a stone and walk past on moss.",
		Health: 26, Pace: 11, Tread: slither, Voice: "growl", Traits: traits{view.Blind, view.KeenEared},
		Moves: moves{seize.blow("claw", "claws", "gropes towards you", "slash", harm(10, 11))},
	},
	{
		ID: "night-watchman", Name: "night watchman", Glyph: 'w', Hue: view.Yellow, Depths: depths(1, 3), Weight: usual, Tags: tags(levels.Caller),
		Text:   "Still on his rounds, a century late. He needs a deep breath to shout, and any hurt knocks it out of him.",
		Health: 20, Tread: lightTread, Voice: "whistle", Traits: traits{view.Sleepless, view.Cowardly},
		Moves: moves{
			pound.blow("cudgel", "cudgels", "raises his cudgel", "thud", harm(13, 16)),
			{
				ID: "shout", Verb: "calls", Tell: "draws breath to shout", When: view.AllyUnaware, Windup: 25, Fragile: true,
				Time: 10, Cooldown: 80, Noise: 16, Sound: "shout", Effects: does(amount(view.Alarm, 18)),
			},
		},
	},
	{
		ID: "bone-slinger", Name: "bone slinger", Glyph: 's', Hue: view.White, Depths: depths(1, 3), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "It throws its own knuckles and keeps its distance. Close in at a slant, or put one of its friends in the way.",
		Health: 15, Pace: 13, Tread: lightTread, Voice: "clatter", Traits: traits{view.Skirmisher, view.Bloodless},
		Moves: moves{
			pound.blow("kick", "kicks", "lifts a foot", "thud", harm(10, 11)),
			{
				ID: "sling", Verb: "slings a bone at", Tell: "whirls its sling", Shape: view.Bolt, MinRange: 2, Range: 7,
				Windup: 14, Time: 12, Noise: 4, Sound: "throw", Effects: does(harm(12, 15)),
			},
		},
	},
	{
		ID: "knocker-up", Name: "knocker-up", Glyph: 'k', Hue: view.Teal, Depths: depths(1, 3), Weight: usual, Tags: tags(levels.Caller),
		Text:   "He woke the bakers for forty years, and cannot abide lateness. When he raps, his friends' blows come early, and then you cannot edit them. Get there first.",
		Health: 16, Tread: lightTread, Voice: "clatter", Traits: traits{view.Bloodless},
		Moves: moves{
			thrust.blow("pole", "prods", "levels his pole", "thud", harm(11, 12)),
			{
				ID: "rap", Verb: "hurries", Tell: "lifts his pole to rap", When: view.AllyWindsUp, Shape: view.Allies, Size: 6,
				Windup: 6, Fragile: true, Time: 10, Cooldown: 50, Noise: 4, Sound: "time-hasten", Effects: does(amount(view.Hasten, 6)),
			},
		},
	},
	{
		ID: "tomb-knight", Name: "tomb knight", Glyph: 'K', Hue: view.Cyan, Depths: depths(2, 4), Weight: usual, Tags: tags(levels.Guard),
		Text:   "An effigy that got up. Its shield drops only while it draws back to thrust: step off the line, and strike then.",
		Health: 49, Armour: 1, Pace: 11, Tread: clank, Voice: "horn", Traits: traits{view.Parrying, view.Bloodless},
		Moves: moves{
			jab("bash", "bashes", "thud", harm(4, 5)),
			{
				ID: "thrust", Verb: "impales", Tell: "lowers its shield to thrust", Shape: view.Line, Size: 3, Range: 2,
				Windup: 26, Time: 10, Cooldown: 40, Noise: 6, Sound: "stab", Effects: does(harm(21, 24)),
			},
		},
	},
	{
		ID: "grave-wax", Name: "grave wax", Glyph: 'j', Hue: view.Pink, Depths: depths(2, 4), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "Every cut makes two of it. It is slow, deaf and baffled by doors, and traps and fire do not divide it.",
		Health: 45, Pace: 14, Tread: drip, Voice: "croak", Traits: traits{view.Splitting, view.Deaf, view.Handless},
		Moves: moves{whirl.blow("smear", "smothers", "sags outwards", "splash", harm(12, 15))},
	},
	{
		ID: "grave-robber", Name: "grave robber", Glyph: 't', Hue: view.Teal, Depths: depths(2, 4), Weight: rare, Tags: tags(levels.Lurker),
		Text:   "He wants one bottle from your pack, and then the far side of the floor. He knows where all the traps are.",
		Health: 20, Tread: lightTread, Voice: "laugh", Traits: traits{view.Cowardly, view.Wary},
		Moves: moves{seize.blow("snatch", "robs", "reaches for your pack", "pickup", harm(2, 3), op(view.Steal))},
	},
	{
		ID: "barrow-boar", Name: "barrow boar", Glyph: 'B', Hue: view.Red, Depths: depths(2, 4), Weight: usual,
		Text:   "It charges in a straight line and cannot think better of it. What is behind you when you step aside is up to you.",
		Health: 38, Tread: heavyTread, Voice: "growl", Traits: traits{view.Handless, view.Reckless},
		Moves: moves{
			swipe.blow("tusk", "gores", "lowers its tusks", "bite", harm(15, 17)),
			{
				ID: "charge", Verb: "tramples", Tell: "paws the ground", Shape: view.Line, Size: 7, MinRange: 2, Range: 6,
				Windup: 15, Time: 20, Cooldown: 40, Noise: 8, Sound: "slam", Effects: does(harm(19, 21), amount(view.Push, 1), amount(view.Dash, 7)),
			},
		},
	},
	{
		ID: "corpse-candle", Name: "corpse candle", Glyph: 'c', Hue: view.Yellow, Depths: depths(1, 3), Weight: usual,
		Text:   "A bladder of grave gas with a flame on top. It bursts a moment after it dies, so kill it in company and step away.",
		Health: 3, Pace: 11, Tread: drift, Voice: "wail", Traits: traits{view.Flying, view.Handless, view.Fireproof},
		Moves: moves{
			pound.blow("lick", "singes", "flares", "fire", harm(10, 11)),
			{
				ID: "burst", Verb: "blasts", Tell: "swells", On: view.OnDeath, Shape: view.Blast, Size: 1,
				Windup: 22, Noise: 10, Sound: "explosion", Effects: does(harm(19, 21), fill(grid.Fire, 1)),
			},
		},
	},
	{
		ID: "shroud-spider", Name: "shroud spider", Glyph: 'S', Hue: view.Grey, Depths: depths(2, 4), Weight: usual, Tags: tags(levels.Lurker, levels.Shooter),
		Text:   "Its web does no harm, but holds you under whatever else is coming. Of two marks, dodge the spider's first.",
		Health: 24, Tread: skitter, Voice: "screech", Traits: traits{view.Handless, view.NightEyed},
		Moves: moves{
			seize.blow("bite", "bites", "bares its fangs", "bite", harm(10, 11), afflict(view.Poisoned, 20)),
			{
				ID: "web", Verb: "webs", Tell: "rears to spin", Shape: view.Cross, Size: 1, MinRange: 2, Range: 5,
				Windup: 14, Time: 10, Cooldown: 70, Noise: 2, Sound: "swish", Effects: does(afflict(view.Rooted, 40)),
			},
		},
	},
	{
		ID: "gargoyle", Name: "gargoyle", Glyph: 'G', Hue: view.Blue, Depths: depths(2, 5), Weight: rare, Tags: tags(levels.Guard),
		Text:   "Stone until the Bell tolls, and stone again soon after. No noise wakes it. Rob it on the off-beat.",
		Health: 51, Armour: 2, Tread: heavyTread, Voice: "rumble", Traits: traits{view.Tollbound, view.Heavy, view.Bloodless},
		Moves: moves{whirl.blow("talon", "rakes", "spreads its talons", "slash", harm(18, 20))},
	},
	{
		ID: "risen-skeleton", Name: "risen skeleton", Glyph: 'z', Hue: view.White, Depths: depths(3, 3), Tags: tags(levels.Pack),
		Text:   "Assembled in haste from whoever was nearest. It will follow you under anything, its master's spade included.",
		Health: 16, Pace: 11, Tread: lightTread, Voice: "clatter", Traits: traits{view.Bloodless},
		Moves: moves{thrust.blow("scratch", "scratches", "stretches out a claw", "slash", harm(14, 17))},
	},
	{
		ID: "sexton", Name: "Sexton", Glyph: 'X', Hue: view.Red, Depths: depths(3, 3), Tags: tags(levels.Boss),
		Text: "He has buried everyone he ever met, and grave-clay has made him proof against steel. " +
			"It cracks when he is put off his stroke: edit a blow of his, or let one of the graves that he digs for you bite him. A blow cuts his handbell short.",
		Health: 239, Pace: 11, Tread: heavyTread, Voice: "laugh", Traits: traits{view.Warded, view.Sealing, view.Heavy},
		Moves: moves{
			seize.blow("haft", "jabs", "shortens his grip", "thud", harm(18, 20)),
			{
				ID: "sweep", Verb: "scythes", Tell: "swings his spade back", Shape: view.Arc, Range: 1,
				Windup: 14, Time: 10, Cooldown: 45, Noise: 7, Sound: "slash", Effects: does(harm(24, 28)),
			},
			{
				ID: "spade", Verb: "digs into", Tell: "lifts his spade high", Shape: view.Line, Size: 4, Range: 3,
				Windup: 16, Time: 12, Cooldown: 70, Noise: 9, Sound: "slam", Effects: does(harm(34, 38), cover(grid.Gravel)),
			},
			{
				ID: "grave", Verb: "digs", When: view.Wounded, Shape: view.Blast, Range: 2,
				Time: 3, Cooldown: 70, Noise: 4, Sound: "ratchet", Effects: does(lay("spike-plate")),
			},
			{
				ID: "handbell", Verb: "raises", Tell: "reaches for his handbell", When: view.FewAllies, Windup: 16, Fragile: true,
				Time: 6, Cooldown: 90, Noise: 8, Sound: "chime", Effects: does(summon("risen-skeleton", 3)),
			},
			reaction(view.OnEdited, "jolt", "shatter", afflict(view.Exposed, 22)),
			reaction(view.OnTrapped, "stumble", "shatter", afflict(view.Exposed, 40)),
		},
	},
}

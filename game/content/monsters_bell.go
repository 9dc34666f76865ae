package content

import (
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// The Bell, and what it sends.
var bellMonsters = []monster{
	{
		ID: "warden", Name: "warden", Glyph: 'W', Hue: view.Yellow, Depths: everywhere, Tags: tags(Warden),
		Text:   "Cast from the Bell's own metal. Each toll tells it where you are, and brings another while the clamour lasts. It does not use stairs; you should.",
		Health: 80, Armour: 3, Pace: 11, Tread: clank, Voice: "gong",
		Traits: traits{view.Relentless, view.Sleepless, view.Heavy, view.Bloodless, view.NightEyed},
		Moves:  moves{seize.blow("knell", "strikes", "lifts its clapper", "crush", between(view.Pierce, 12, 14))},
	},
	{
		ID: "dead-cart", Name: "dead-cart", Glyph: 'Z', Hue: view.Red, Depths: everywhere, Tags: tags(Horror),
		Text: "Nobody pulls it. It goes its rounds in the dark, blind, and rolls to any loud deed to see what can be collected. " +
			"It is heard a long way off, and is slower than you: be somewhere else, and be quiet.",
		Health: 400, Armour: 2, Pace: 13, Tread: tread{"wheels", 14}, Voice: "rumble",
		Traits: traits{view.Blind, view.Dreadful, view.Sleepless, view.Heavy, view.Bloodless},
		Moves: moves{
			whirl.blow("loading", "hauls at", "puts out its arms", "crush", harm(12, 14)),
			{
				ID: "collection", Verb: "buries", Tell: "tilts towards the noise", When: view.HeardNoise, Shape: view.Blast, Size: 1, Range: 5,
				Windup: 22, Time: 12, Cooldown: 45, Noise: 6, Sound: "rockfall", Effects: does(harm(14, 16)),
			},
		},
	},
	{
		ID: "overtone", Name: "overtone", Glyph: 'o', Hue: view.Cyan, Depths: depths(16, 16), Weight: usual, Tags: tags(levels.Pack),
		Text:   "A note that came loose. It stings through any armour, and the next toll drowns it for good.",
		Health: 20, Pace: 9, Tread: drift, Voice: "chime", Traits: traits{view.Flying, view.Bloodless, view.Sleepless, view.NightEyed},
		Moves: moves{
			jab("ring", "rings through", "chime", between(view.Peal, 7, 8)),
			reaction(view.OnToll, "fading", "drift", op(view.Perish)),
		},
	},
	{
		ID: "ringer", Name: "bell-ringer", Glyph: 'r', Hue: view.Brown, Depths: depths(16, 16), Weight: usual, Tags: tags(levels.Caller, levels.Guard),
		Text:   "Deaf, and grown into his rope. When he pulls, the Bell tolls early: that opens it to you, and adds to the clamour.",
		Health: 44, Pace: 12, Tread: heavyTread, Voice: "shout", Traits: traits{view.Deaf, view.Sleepless},
		Moves: moves{
			swipe.blow("rope", "flogs", "coils his rope", "swish", harm(25, 29)),
			{ID: "pull", Verb: "tolls", Tell: "leans on his rope", Windup: 30, Time: 15, Cooldown: 130, Noise: 3, Sound: "ratchet", Effects: does(op(view.Toll))},
		},
	},
	{
		ID: "great-bell", Name: "Great Bell", Glyph: 'B', Hue: view.Yellow, Depths: depths(16, 16), Tags: tags(levels.Boss),
		Text: "Nothing can mark it while it is still. For a moment after each toll the old crack gapes, and you must be beside it then. " +
			"Its voice spreads in rings, and pillars cast a shadow in them. It grows wilder as it breaks.",
		Health: 600, Tread: clank, Voice: "gong",
		Traits: traits{view.Warded, view.Final, view.Immobile, view.Sleepless, view.Bloodless, view.Fireproof, view.NightEyed, view.Relentless},
		Moves: moves{
			{
				ID: "clapper", Verb: "clubs", Tell: "swings its clapper", Shape: view.Arc, Range: 1,
				Windup: 16, Time: 14, Noise: 8, Sound: "gong", Effects: does(harm(37, 41), amount(view.Push, 2)),
			},
			{
				ID: "hum-note", Verb: "shakes", Tell: "begins to hum", Shape: view.Cross, Size: 3, MinRange: 2, Range: 8,
				Windup: 16, Time: 10, Noise: 10, Sound: "rumble", Effects: does(between(view.Pierce, 18, 21)),
			},
			{
				ID: "strike-note", Verb: "shakes", Tell: "begins to ring", Shape: view.Halo, Size: 3, MinRange: 2, Range: 3,
				Windup: 22, Time: 10, Noise: 10, Sound: "gong", Effects: does(between(view.Pierce, 18, 21)),
			},
			{
				ID: "rafters", Verb: "buries", Tell: "shakes the rafters", When: view.Wounded, Shape: view.Blast, Size: 1, Range: 8,
				Windup: 26, Time: 6, Cooldown: 80, Noise: 10, Sound: "rockfall", Effects: does(harm(32, 37), cover(grid.Gravel)),
			},
			{
				ID: "overtones", Verb: "sheds", Tell: "shimmers",
				Windup: 12, Time: 6, Cooldown: 70, Noise: 6, Sound: "chime", Effects: does(summon("overtone", 3)),
			},
			{
				ID: "full-peal", Verb: "overwhelms", Tell: "swings right over", When: view.Desperate, Shape: view.Ring, Size: 2, Range: 2,
				Windup: 30, Time: 10, Cooldown: 120, Noise: 14, Sound: "bell-crack", Effects: does(between(view.Pierce, 32, 37), amount(view.Push, 3)),
			},
			{ID: "muster", Verb: "calls", When: view.Wounded, On: view.OnHurt, Cooldown: 250, Noise: 6, Sound: "wardens", Effects: does(summon("ringer", 1))},
			reaction(view.OnToll, "crack", "shatter", afflict(view.Exposed, 35)),
		},
	},
}

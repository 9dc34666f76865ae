package content

import (
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// The Cisterns teach water, echoes and blind hunters.
var cisternMonsters = []monster{
	{
		ID: "lamprey", Name: "lamprey", Glyph: 'l', Hue: view.Pink, Depths: depths(4, 6), Weight: rare, Tags: tags(levels.Swimmer),
		Text:   "It mends itself on whoever wades. On dry stone, one step from the edge, you are out of its world.",
		Health: 48, Pace: 7, Tread: drip, Voice: "splash", Traits: traits{view.Aquatic, view.Shadowy},
		Moves: moves{jab("suck", "fastens on", "bite", between(view.Drain, 7, 8))},
	},
	{
		ID: "spark-eel", Name: "spark eel", Glyph: 'e', Hue: view.Yellow, Depths: depths(4, 6), Weight: rare, Tags: tags(levels.Swimmer),
		Text:   "Its discharge fills all the water near it, and does not ask who is a friend. Be the only one with dry feet.",
		Health: 42, Tread: drip, Voice: "spark", Traits: traits{view.Aquatic},
		Moves: moves{
			pound.blow("nip", "nips", "opens its jaws", "bite", harm(13, 15)),
			{
				ID: "discharge", Verb: "shocks", Tell: "begins to crackle", Shape: view.Ring, Size: 1, Range: 5,
				Windup: 25, Time: 12, Cooldown: 60, Noise: 6, Sound: "spark", Effects: does(between(view.Shock, 15, 18)),
			},
		},
	},
	{
		ID: "pale-olm", Name: "pale olm", Glyph: 'o', Hue: view.White, Depths: depths(4, 6), Weight: common, Tags: tags(levels.Lurker, levels.Swimmer),
		Text:   "Eyeless, and the length of a boat. It throws itself on any noise it hears, so give it one on a trap, or on a friend.",
		Health: 58, Tread: slither, Voice: "screech", Traits: traits{view.Blind, view.KeenEared, view.Swimming, view.Handless},
		Moves: moves{
			swipe.blow("bite", "bites", "swings its head", "bite", harm(16, 18)),
			{
				ID: "pounce", Verb: "pounces on", Tell: "coils towards the noise", When: view.HeardNoise, Shape: view.Blast, MinRange: 2, Range: 6,
				Windup: 14, Time: 14, Cooldown: 30, Noise: 6, Sound: "slam", Effects: does(harm(21, 25), op(view.Leap)),
			},
		},
	},
	{
		ID: "well-toad", Name: "well toad", Glyph: 'T', Hue: view.Green, Depths: depths(4, 6), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "It sits across the water and reels you in, over whatever lies between. Anything in the line of its tongue will do instead.",
		Health: 58, Pace: 13, Tread: drip, Voice: "croak", Traits: traits{view.Swimming, view.Handless},
		Moves: moves{
			seize.blow("gulp", "mouths", "opens wide", "bite", harm(14, 16)),
			{
				ID: "tongue", Verb: "tongues", Tell: "gapes", Shape: view.Bolt, MinRange: 2, Range: 6,
				Windup: 14, Time: 10, Cooldown: 40, Noise: 3, Sound: "swish", Effects: does(harm(8, 9), amount(view.Pull, 5)),
			},
		},
	},
	{
		ID: "chorus-frog", Name: "chorus frog", Glyph: 'f', Hue: view.Teal, Depths: depths(4, 6), Weight: usual, Band: 3, Tags: tags(levels.Pack, levels.Caller),
		Text:   "Its last croak carries across every pool on the floor. Kill it under the toll, or leave it be.",
		Health: 6, Tread: drip, Voice: "croak", Traits: traits{view.Swimming, view.Handless},
		Moves: moves{
			pound.blow("butt", "butts", "crouches", "thud", harm(13, 15)),
			{ID: "last-croak", Verb: "calls", On: view.OnDeath, Noise: 12, Sound: "croak", Effects: does(amount(view.Alarm, 10))},
		},
	},
	{
		ID: "mockwalker", Name: "mockwalker", Glyph: 'm', Hue: view.Violet, Depths: depths(4, 7), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "It has no tread of its own, and throws a giant's down some other passage. A footstep that never gets nearer is a lie.",
		Health: 41, Tread: lightTread, Voice: "laugh", Traits: traits{view.Silent, view.Flanking, view.Sleepless},
		Moves: moves{
			thrust.blow("hook", "hooks", "levels its hook", "stab", harm(18, 19)),
			{ID: "mimicry", Verb: "mimics", When: view.Unseen, Time: 3, Cooldown: 20, Effects: does(op(view.Feign))},
		},
	},
	{
		ID: "drowned-man", Name: "drowned man", Glyph: 'd', Hue: view.Blue, Depths: depths(4, 6), Weight: common, Tags: tags(levels.Guard),
		Text:   "He only wants someone to hold on to, and he leaves a noisy puddle at every step. Do not be held when something else is winding up.",
		Health: 63, Pace: 12, Tread: drip, Voice: "wail", Traits: traits{view.Swimming, view.Bloodless},
		Moves: moves{
			seize.blow("clutch", "clutches", "holds out his arms", "splash", harm(12, 13), afflict(view.Rooted, 14)),
			reaction(view.OnStep, "seep", "", cover(grid.Water)),
		},
	},
	{
		ID: "bell-crab", Name: "bell crab", Glyph: 'C', Hue: view.Orange, Depths: depths(4, 7), Weight: usual, Tags: tags(levels.Guard),
		Text:   "It lives in a church bell, which is proof against anything. To snap, it must lean out; if it misses, it stays out a while.",
		Health: 48, Armour: 8, Pace: 12, Tread: clank, Voice: "chime", Traits: traits{view.Swimming, view.Handless},
		Moves: moves{
			pound.blow("pinch", "pinches", "lifts a claw", "snap", harm(15, 18)),
			{
				ID: "snap", Verb: "shears", Tell: "leans out of its bell", Shape: view.Arc, Range: 1,
				Windup: 15, Time: 16, Cooldown: 40, Noise: 6, Sound: "snap", Effects: does(harm(19, 22)),
			},
			reaction(view.OnMiss, "sprawl", "clatter", afflict(view.Exposed, 35)),
		},
	},
	{
		ID: "bottle-imp", Name: "bottle imp", Glyph: 'i', Hue: view.Yellow, Depths: depths(4, 9), Weight: rare, Tags: tags(levels.Lurker),
		Text:   "Nothing that has lain in a drain for a century still gleams. If a bottle does, throw a stone at it first.",
		Health: 42, Pace: 8, Tread: skitter, Voice: "laugh", Traits: traits{view.Disguised},
		Moves: moves{swipe.blow("glass", "glasses", "breaks its own neck off", "shatter", harm(16, 18), afflict(view.Poisoned, 30))},
	},
	{
		ID: "marsh-bloat", Name: "marsh bloat", Glyph: 'q', Hue: view.Green, Depths: depths(4, 6), Weight: usual,
		Text:   "A skin round a bad smell. Puncture it from afar, among its friends, and have a flame ready.",
		Health: 6, Pace: 12, Tread: drift, Voice: "gas", Traits: traits{view.Flying, view.Bloodless, view.Handless, view.Deaf},
		Moves: moves{
			jab("sting", "stings", "stab", harm(7, 8)),
			{ID: "leak", Verb: "chokes", On: view.OnDeath, Shape: view.Blast, Size: 1, Noise: 3, Sound: "gas", Effects: does(fill(grid.Gas, 10))},
		},
	},
	{
		ID: "well-echo", Name: "well echo", Glyph: 'w', Hue: view.Cyan, Depths: depths(4, 6), Weight: usual, Tags: tags(levels.Caller),
		Text:   "It says everything twice, blows included. The second lands where the first did, on whoever has followed it in.",
		Health: 30, Pace: 12, Tread: drip, Voice: "wail", Traits: traits{view.Flying, view.Bloodless, view.Skirmisher},
		Moves: moves{
			pound.blow("chill", "chills", "thickens", "drift", harm(12, 13)),
			{
				ID: "repeat", Verb: "echoes", When: view.AllyWindsUp, Shape: view.Allies, Size: 6,
				Time: 8, Cooldown: 40, Noise: 3, Sound: "time-repeat", Effects: does(amount(view.Repeat, 10)),
			},
		},
	},
	{
		ID: "ferryman", Name: "ferryman", Glyph: 'F', Hue: view.Brown, Depths: depths(5, 6), Weight: usual, Tags: tags(levels.Guard),
		Text:   "Everyone he meets goes in the water. Fight him with your back to nothing, and his friends' to the edge.",
		Health: 78, Tread: heavyTread, Voice: "horn", Traits: traits{view.Wary},
		Moves: moves{
			thrust.blow("prod", "prods", "levels his oar", "thud", harm(16, 18)),
			{
				ID: "oar", Verb: "sweeps", Tell: "swings his oar wide", Shape: view.Cone, Size: 2, Range: 2,
				Windup: 22, Time: 14, Cooldown: 55, Noise: 7, Sound: "slam", Effects: does(harm(19, 21), amount(view.Push, 3)),
			},
		},
	},
	{
		ID: "leech-wife", Name: "leech-wife", Glyph: 'h', Hue: view.Red, Depths: depths(5, 7), Weight: usual, Tags: tags(levels.Caller),
		Text:   "She hums the wounds of others shut, from a safe distance. Any hurt makes her lose the tune.",
		Health: 32, Pace: 12, Tread: lightTread, Voice: "chant", Traits: traits{view.Skirmisher},
		Moves: moves{
			pound.blow("lancet", "nicks", "unwraps her lancet", "stab", harm(13, 15)),
			{
				ID: "lay", Verb: "mends", Tell: "begins to hum", When: view.AllyHurt, Shape: view.Allies, Size: 6,
				Windup: 15, Fragile: true, Time: 10, Cooldown: 50, Noise: 5, Sound: "heal", Effects: does(amount(view.Heal, 50)),
			},
		},
	},
	{
		ID: "listener", Name: "Listener", Glyph: 'L', Hue: view.Cyan, Depths: depths(6, 6), Tags: tags(levels.Boss),
		Text: "An ear, mostly, and it turns aside any blow that it hears coming. It lashes at the last noise. " +
			"Make one somewhere else and it overreaches; and each toll leaves it reeling.",
		Health: 207, Pace: 14, Tread: slither, Voice: "howl", Traits: traits{view.Warded, view.Sealing, view.Heavy, view.Blind, view.KeenEared},
		Moves: moves{
			swipe.blow("feeler", "flicks", "curls a feeler", "slash", harm(18, 19)),
			{
				ID: "lash", Verb: "lashes", Tell: "rears towards the noise", When: view.HeardNoise, Shape: view.Cross, Size: 2, Range: 8,
				Windup: 18, Time: 19, Cooldown: 50, Noise: 6, Sound: "slam", Effects: does(harm(27, 30)),
			},
			{
				ID: "wallow", Verb: "swamps", Tell: "heaves itself up", When: view.Desperate, Shape: view.Ring, Size: 2, Range: 2,
				Windup: 30, Time: 16, Cooldown: 110, Noise: 8, Sound: "splash", Effects: does(harm(21, 25), cover(grid.Water), amount(view.Push, 2)),
			},
			reaction(view.OnMiss, "overreach", "splash", afflict(view.Exposed, 28)),
			reaction(view.OnToll, "agony", "wail", afflict(view.Exposed, 50), afflict(view.Deafened, 50)),
		},
	},
}

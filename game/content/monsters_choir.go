package content

import (
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// The Hushed Choir teaches silence, darkness and groups.
var choirMonsters = []monster{
	{
		ID: "chorister", Name: "chorister", Glyph: 'c', Hue: view.White, Depths: depths(13, 15), Weight: common, Band: 3, Tags: tags(levels.Pack),
		Text:   "Its note finds you anywhere that it can see, and armour is no help. A pillar is, and so is any blow before the breath is drawn.",
		Health: 52, Tread: drift, Voice: "sing",
		Moves: moves{
			pound.blow("hymnal", "cuffs", "lifts its hymnal", "thud", harm(24, 29)),
			{
				ID: "note", Verb: "sings through", Tell: "opens its mouth", Shape: view.Single, Range: 5,
				Windup: 28, Fragile: true, Time: 12, Cooldown: 70, Noise: 6, Sound: "sing", Effects: does(between(view.Peal, 12, 14)),
			},
		},
	},
	{
		ID: "stalker", Name: "stalker", Glyph: 'S', Hue: view.Grey, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "It makes no sound and is not on the timeline until it is two steps away. It still weighs something: keep a trap at your back.",
		Health: 83, Tread: drift, Voice: "hush", Traits: traits{view.Silent, view.Shadowy, view.NightEyed, view.Sleepless},
		Moves: moves{seize.blow("garrotte", "throttles", "loops its cord", "slash", harm(31, 35))},
	},
	{
		ID: "marble-angel", Name: "marble angel", Glyph: 'A', Hue: view.Cyan, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Guard),
		Text:   "It has never been seen to move. Keep it in view and it is furniture; turn a corner and it is very quick.",
		Health: 120, Armour: 3, Pace: 5, Tread: heavyTread, Voice: "rumble", Traits: traits{view.Bashful, view.Heavy, view.Bloodless, view.NightEyed},
		Moves: moves{whirl.blow("embrace", "crushes", "spreads its wings", "crush", harm(34, 38))},
	},
	{
		ID: "verger", Name: "verger", Glyph: 'v', Hue: view.Blue, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "He goes round putting out the lights, and then the eyes. In his dark you will have only the timeline's sounds to go by.",
		Health: 97, Tread: lightTread, Voice: "hush", Traits: traits{view.NightEyed},
		Moves: moves{
			thrust.blow("pole", "pokes", "levels his pole", "thud", harm(30, 34)),
			{
				ID: "snuffing", Verb: "snuffs", Tell: "lifts his snuffer", Shape: view.Blast, Size: 1, MinRange: 2, Range: 6,
				Windup: 24, Time: 10, Cooldown: 90, Noise: 1, Sound: "hush", Effects: does(op(view.Darken), afflict(view.Blinded, 50)),
			},
		},
	},
	{
		ID: "thurifer", Name: "thurifer", Glyph: 't', Hue: view.Teal, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Guard),
		Text:   "It trails a silence that hides its friends' steps. The same silence stops their songs, and covers yours.",
		Health: 137, Tread: clank, Voice: "chant",
		Moves: moves{
			swipe.blow("chain", "whips", "gathers its chain", "swish", harm(30, 34)),
			{
				ID: "censer", Verb: "brains", Tell: "whirls its censer", Shape: view.Ring, Size: 1, Range: 1,
				Windup: 16, Time: 13, Cooldown: 45, Noise: 5, Sound: "crush", Effects: does(harm(39, 42)),
			},
			{ID: "incense", Verb: "smothers", On: view.OnStep, Shape: view.Blast, Size: 1, Effects: does(fill(grid.Hush, 6))},
		},
	},
	{
		ID: "confessor", Name: "confessor", Glyph: 'f', Hue: view.Red, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Caller),
		Text:   "His penance is a leper's bell, and every step in it is heard across the nave. If he hangs it on you, stand still and fight.",
		Health: 92, Pace: 13, Tread: lightTread, Voice: "chant", Traits: traits{view.Skirmisher},
		Moves: moves{
			swipe.blow("scourge", "scourges", "shakes out his scourge", "slash", harm(29, 31)),
			{
				ID: "penance", Verb: "bells", Tell: "holds out a little bell", Shape: view.Bolt, MinRange: 2, Range: 7,
				Windup: 14, Time: 10, Cooldown: 60, Noise: 6, Sound: "chime", Effects: does(afflict(view.Belled, 250), afflict(view.Exposed, 50)),
			},
		},
	},
	{
		ID: "abbess", Name: "abbess", Glyph: 'a', Hue: view.Violet, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Caller),
		Text:   "Her blessing turns one blow from each of her flock, and lends weight to theirs. A pebble will spoil it before it is spoken.",
		Health: 103, Tread: drift, Voice: "chant", Traits: traits{view.Wary},
		Moves: moves{
			thrust.blow("crozier", "raps", "lowers her crozier", "thud", harm(29, 31)),
			{
				ID: "blessing", Verb: "blesses", Tell: "raises two fingers", Shape: view.Allies, Size: 6,
				Windup: 16, Fragile: true, Time: 10, Cooldown: 60, Noise: 4, Sound: "shrine", Effects: does(afflict(view.Shielded, 100), afflict(view.Mighty, 60)),
			},
		},
	},
	{
		ID: "mourner", Name: "hired mourner", Glyph: 'm', Hue: view.Brown, Depths: depths(13, 15), Weight: usual, Band: 2, Tags: tags(levels.Pack),
		Text:   "It stops to sob over anyone who is hurt, and is savage once somebody dies. Wear them both down before you finish either.",
		Health: 68, Pace: 11, Tread: lightTread, Voice: "wail",
		Moves: moves{
			swipe.blow("nails", "tears at", "crooks its fingers", "slash", harm(21, 24)),
			{ID: "sobbing", Verb: "sobs", When: view.AllyHurt, Size: 6, Time: 13, Cooldown: 30, Noise: 4, Sound: "wail", Effects: does(afflict(view.Slowed, 20))},
			reaction(view.OnAllyDeath, "grief", "wail", afflict(view.Mighty, 80), afflict(view.Hasted, 80)),
		},
	},
	{
		ID: "descant", Name: "descant", Glyph: 'd', Hue: view.Pink, Depths: depths(13, 15), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "A voice that outlived its singer. A blow scatters it to the far side of the room, so make the first one count.",
		Health: 76, Tread: drift, Voice: "screech", Traits: traits{view.Flying, view.Bloodless},
		Moves: moves{
			pound.blow("chill", "chills", "draws in the warmth", "drift", between(view.Pierce, 12, 13)),
			{
				ID: "top-note", Verb: "splits", Tell: "climbs the scale", Shape: view.Cone, Size: 4, Range: 3,
				Windup: 32, Time: 11, Cooldown: 70, Noise: 10, Sound: "screech", Effects: does(between(view.Peal, 23, 27)),
			},
			{ID: "scattering", On: view.OnHurt, Cooldown: 80, Noise: 2, Sound: "blink", Effects: does(amount(view.Blink, 5))},
		},
	},
	{
		ID: "mute", Name: "mute", Glyph: 'u', Hue: view.Green, Depths: depths(13, 15), Weight: common,
		Text:   "It gave up its ears and would like you to. No decoy fools it and no din wakes it, so shout all you like and stay out of its sight.",
		Health: 122, Tread: lightTread, Voice: "hush", Traits: traits{view.Deaf, view.Flanking},
		Moves: moves{
			seize.blow("fist", "strikes", "makes a fist", "thud", harm(29, 31)),
			{
				ID: "clap", Verb: "boxes", Tell: "spreads its hands", Shape: view.Arc, Range: 1,
				Windup: 15, Time: 11, Cooldown: 50, Noise: 6, Sound: "slam", Effects: does(harm(37, 40), afflict(view.Deafened, 200)),
			},
		},
	},
	{
		ID: "organ", Name: "pipe organ", Glyph: 'O', Hue: view.Yellow, Depths: depths(13, 15), Weight: rare, Tags: tags(levels.Guard),
		Text:   "It answers any noise with a chord on the same spot. Creep past, or toss a stone among the congregation.",
		Health: 160, Armour: 2, Tread: clank, Voice: "horn", Traits: traits{view.Immobile, view.Blind, view.KeenEared, view.Bloodless},
		Moves: moves{{
			ID: "chord", Verb: "thunders on", Tell: "draws wind", When: view.HeardNoise, Shape: view.Blast, Size: 1, Range: 9,
			Windup: 26, Time: 14, Noise: 4, Sound: "horn", Effects: does(between(view.Peal, 27, 31)),
		}},
	},
	{
		ID: "glass-saint", Name: "glass saint", Glyph: 'G', Hue: view.Orange, Depths: depths(14, 15), Weight: usual, Tags: tags(levels.Guard),
		Text:   "It stepped down from a window. Each blow from close by sprays you with splinters, so break it with few, or from afar.",
		Health: 115, Pace: 11, Tread: tread{"step-glass", 8}, Voice: "chime", Traits: traits{view.Bloodless},
		Moves: moves{
			whirl.blow("edge", "lacerates", "turns edge-on", "slash", harm(31, 35)),
			{ID: "splinters", Verb: "sprays", On: view.OnHurt, Shape: view.Single, Range: 1, Noise: 5, Sound: "shatter", Effects: does(between(view.Pierce, 3, 5))},
			{ID: "shards", Verb: "litters", On: view.OnDeath, Shape: view.Blast, Size: 2, Noise: 9, Sound: "shatter", Effects: does(cover(grid.Glass))},
		},
	},
	{
		ID: "reliquary", Name: "reliquary", Glyph: 'R', Hue: view.Yellow, Depths: depths(14, 15), Weight: rare, Tags: tags(levels.Lurker),
		Text:   "A slow gilt box on knuckle legs, with two saints' voices shut inside. Walking away from it is free.",
		Health: 68, Armour: 3, Pace: 20, Tread: skitter, Voice: "clatter", Traits: traits{view.Bloodless, view.Handless},
		Moves: moves{
			seize.blow("lid", "snaps at", "creaks open", "snap", harm(30, 34)),
			{ID: "release", Verb: "frees", On: view.OnDeath, Noise: 6, Sound: "sing", Effects: does(summon("overtone", 2))},
		},
	},
	{
		ID: "precentor", Name: "Precentor", Glyph: 'P', Hue: view.Pink, Depths: depths(15, 15), Tags: tags(levels.Boss),
		Text: "While the choir holds its harmony, nothing can touch him. Silence one voice, " +
			"or strike him as he draws breath for the anthem, and he is only an old man in the dark.",
		Health: 528, Pace: 12, Tread: drift, Voice: "chant", Traits: traits{view.Warded, view.Sealing, view.Heavy, view.Silent, view.NightEyed},
		Moves: moves{
			seize.blow("baton", "raps", "taps his baton", "thud", harm(30, 34)),
			{
				ID: "downbeat", Verb: "hammers", Tell: "lifts his baton", Shape: view.Line, Size: 6, Range: 5,
				Windup: 16, Time: 11, Cooldown: 50, Noise: 6, Sound: "slam", Effects: does(harm(42, 48)),
			},
			{
				ID: "anthem", Verb: "overwhelms", Tell: "draws a long breath", Shape: view.Ring, Size: 6, Range: 4,
				Windup: 45, Fragile: true, Time: 14, Cooldown: 110, Noise: 12, Sound: "sing", Effects: does(between(view.Peal, 31, 35)),
			},
			{
				ID: "entry", Verb: "brings in", Tell: "beckons to the stalls", When: view.FewAllies,
				Windup: 18, Time: 10, Cooldown: 160, Noise: 6, Sound: "chant", Effects: does(summon("chorister", 2)),
			},
			{ID: "false-entry", Verb: "mimics", When: view.Unseen, Time: 3, Cooldown: 25, Effects: does(op(view.Feign))},
			reaction(view.OnAllyDeath, "broken-harmony", "shatter", afflict(view.Exposed, 35)),
			reaction(view.OnInterrupted, "lost-breath", "shatter", afflict(view.Exposed, 35)),
		},
	},
}

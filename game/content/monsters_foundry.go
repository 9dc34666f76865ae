package content

import (
	"knell/game/view"
	"knell/levels"
	"knell/levels/grid"
)

// The Foundry teaches fire, steam and explosives.
var foundryMonsters = []monster{
	{
		ID: "cinder", Name: "cinder", Glyph: 'c', Hue: view.Orange, Depths: depths(7, 9), Weight: common, Band: 3, Tags: tags(levels.Pack),
		Text:   "A spark with legs and no foresight. Stand across a trough and let them come.",
		Health: 23, Pace: 8, Tread: skitter, Voice: "fire", Traits: traits{view.Fireproof, view.Bloodless, view.Handless},
		Moves: moves{
			jab("scorch", "scorches", "fire", harm(11, 12)),
			reaction(view.OnSoaked, "fizzle", "steam", op(view.Perish)),
		},
	},
	{
		ID: "oil-slug", Name: "oil slug", Glyph: 'u', Hue: view.Blue, Depths: depths(7, 9), Weight: usual,
		Text:   "Harmless, nearly. But its trail is a fuse, and it is always at one end.",
		Health: 82, Pace: 13, Tread: slither, Voice: "gas", Traits: traits{view.Handless, view.Deaf},
		Moves: moves{
			whirl.blow("slime", "slimes", "swells with oil", "splash", harm(17, 19), afflict(view.Slowed, 20)),
			reaction(view.OnStep, "trail", "", cover(grid.Oil)),
			{ID: "spill", Verb: "oils", On: view.OnDeath, Shape: view.Blast, Size: 2, Noise: 3, Sound: "splash", Effects: does(cover(grid.Oil))},
		},
	},
	{
		ID: "stoker", Name: "stoker", Glyph: 'k', Hue: view.Red, Depths: depths(7, 9), Weight: common, Tags: tags(levels.Guard),
		Text:   "He flings a shovel of coals in a wide fan. The way out of it is forward, past his elbow.",
		Health: 93, Tread: heavyTread, Voice: "growl", Traits: traits{view.Fireproof},
		Moves: moves{
			swipe.blow("shovel", "clouts", "swings his shovel back", "thud", harm(19, 20)),
			{
				ID: "coals", Verb: "showers", Tell: "digs into his scuttle", Shape: view.Cone, Size: 3, Range: 2,
				Windup: 22, Time: 13, Cooldown: 60, Noise: 6, Sound: "fire", Effects: does(harm(19, 20), fill(grid.Fire, 2)),
			},
		},
	},
	{
		ID: "powder-monkey", Name: "powder monkey", Glyph: 'p', Hue: view.Brown, Depths: depths(7, 9), Weight: usual, Tags: tags(levels.Shooter),
		Text:   "It lobs squibs at where you stand, whoever else is standing there. Stay in the thick of its friends until the last moment.",
		Health: 44, Pace: 12, Tread: lightTread, Voice: "laugh", Traits: traits{view.Skirmisher, view.Reckless},
		Moves: moves{
			pound.blow("scratch", "scratches", "bares its nails", "slash", harm(14, 17)),
			{
				ID: "squib", Verb: "blasts", Tell: "lights a squib", Shape: view.Blast, Size: 1, MinRange: 2, Range: 6,
				Windup: 26, Time: 10, Cooldown: 50, Noise: 10, Sound: "explosion", Effects: does(harm(19, 20), op(view.Spring)),
			},
		},
	},
	{
		ID: "slag-brute", Name: "slag brute", Glyph: 'O', Hue: view.Grey, Depths: depths(7, 10), Weight: usual, Tags: tags(levels.Guard),
		Text:   "Its swing does not stop for walls. No doorway will last, but it will open a vault for you if you stand in front of one.",
		Health: 137, Armour: 1, Pace: 12, Tread: heavyTread, Voice: "rumble", Traits: traits{view.Heavy, view.Bloodless},
		Moves: moves{
			seize.blow("shove", "barges", "lowers a shoulder", "thud", harm(17, 18)),
			{
				ID: "swing", Verb: "demolishes", Tell: "hauls back its ingot", Shape: view.Cone, Size: 2, Range: 1,
				Windup: 24, Time: 15, Cooldown: 50, Noise: 10, Sound: "slam", Effects: does(harm(24, 27), op(view.Smash)),
			},
		},
	},
	{
		ID: "foreman", Name: "foreman", Glyph: 'f', Hue: view.Yellow, Depths: depths(7, 10), Weight: usual, Tags: tags(levels.Caller),
		Text:   "He does no work himself, but everyone near him does half as much again. Their wind-ups shorten too.",
		Health: 61, Tread: lightTread, Voice: "shout", Traits: traits{view.Cowardly, view.Sleepless},
		Moves: moves{
			thrust.blow("cane", "canes", "points his cane", "swish", harm(17, 19)),
			{
				ID: "whistle", Verb: "hurries", Tell: "wets his whistle", Shape: view.Allies, Size: 7,
				Windup: 16, Fragile: true, Time: 10, Cooldown: 100, Noise: 10, Sound: "whistle", Effects: does(afflict(view.Hasted, 110), amount(view.Hasten, 5)),
			},
		},
	},
	{
		ID: "salamander", Name: "salamander", Glyph: 's', Hue: view.Orange, Depths: depths(7, 9), Weight: usual, Tags: tags(levels.Lurker),
		Text:   "Whatever it walks on burns. Meet it on bare stone or in water, or lead it through the oil that its neighbours stand in.",
		Health: 72, Tread: slither, Voice: "screech", Traits: traits{view.Fireproof, view.Handless},
		Moves: moves{
			thrust.blow("bite", "sears", "draws back its head", "fire", harm(17, 19), afflict(view.Burning, 15)),
			reaction(view.OnStep, "footprints", "", fill(grid.Fire, 2)),
		},
	},
	{
		ID: "kettle", Name: "walking kettle", Glyph: 'K', Hue: view.White, Depths: depths(7, 9), Weight: usual,
		Text:   "Strike it and it boils over. Hit once and step back, or use it to put out something hotter.",
		Health: 82, Armour: 1, Pace: 12, Tread: clank, Voice: "whistle", Traits: traits{view.Fireproof, view.Bloodless},
		Moves: moves{
			pound.blow("spout", "jabs", "tips its spout", "thud", harm(19, 20)),
			{
				ID: "boil", Verb: "scalds", Tell: "rattles its lid", On: view.OnHurt, Shape: view.Ring, Size: 1,
				Windup: 22, Cooldown: 50, Noise: 6, Sound: "steam", Effects: does(between(view.Pierce, 13, 16), fill(grid.Steam, 2)),
			},
		},
	},
	{
		ID: "chain-hoist", Name: "chain hoist", Glyph: 'H', Hue: view.Cyan, Depths: depths(7, 10), Weight: rare, Tags: tags(levels.Shooter),
		Text:   "Bolted down, and still loading. It hooks whatever is in line, and drops a ton on whatever is near. It cannot follow you.",
		Health: 68, Armour: 2, Tread: clank, Voice: "ratchet", Traits: traits{view.Immobile, view.Bloodless, view.Deaf},
		Moves: moves{
			{
				ID: "drop", Verb: "crushes", Tell: "winches up its load", Shape: view.Ring, Size: 1, Range: 1,
				Windup: 18, Time: 15, Noise: 8, Sound: "crush", Effects: does(harm(23, 25)),
			},
			{
				ID: "hook", Verb: "hooks", Tell: "swings out its hook", Shape: view.Bolt, MinRange: 2, Range: 7,
				Windup: 16, Time: 10, Cooldown: 40, Noise: 5, Sound: "ratchet", Effects: does(harm(11, 12), amount(view.Pull, 6)),
			},
		},
	},
	{
		ID: "bell-tuner", Name: "bell tuner", Glyph: 'T', Hue: view.Violet, Depths: depths(7, 9), Weight: usual, Tags: tags(levels.Lurker, levels.Shooter),
		Text:   "The furnace took his eyes. He skims a wheel of bronze at any false note, from as far as he can hear it. Make one beyond his friends.",
		Health: 65, Pace: 11, Tread: lightTread, Voice: "whistle", Traits: traits{view.Blind, view.KeenEared},
		Moves: moves{
			swipe.blow("file", "rasps", "feels for his file", "slash", harm(17, 18)),
			{
				ID: "wheel", Verb: "mows", Tell: "cocks an ear, and spins a wheel", When: view.HeardNoise, Shape: view.Line, Size: 8, MinRange: 2, Range: 8,
				Windup: 17, Time: 12, Cooldown: 35, Noise: 5, Sound: "slash", Effects: does(harm(19, 20)),
			},
		},
	},
	{
		ID: "brood-mould", Name: "brood mould", Glyph: 'M', Hue: view.Brown, Depths: depths(8, 9), Weight: rare, Tags: tags(levels.Caller),
		Text:   "A clay mould that pours itself. The castings keep coming for as long as it can see you, so break it or get out of sight.",
		Health: 76, Tread: clank, Voice: "rumble", Traits: traits{view.Immobile, view.Fireproof, view.Bloodless},
		Moves: moves{
			whirl.blow("spatter", "spatters", "brims over", "fire", harm(14, 16)),
			{
				ID: "pour", Verb: "casts", Tell: "fills with bronze", When: view.FewAllies,
				Windup: 30, Time: 10, Cooldown: 70, Noise: 4, Sound: "steam", Effects: does(summon("casting", 1)),
			},
		},
	},
	{
		ID: "casting", Name: "fresh casting", Glyph: 'a', Hue: view.Yellow, Depths: depths(8, 9), Weight: rare, Band: 2, Tags: tags(levels.Pack),
		Text:   "A cherub, still soft and glowing. Water sets it hard in mid-stride.",
		Health: 39, Tread: clank, Voice: "chime", Traits: traits{view.Fireproof, view.Bloodless},
		Moves: moves{
			seize.blow("hug", "brands", "opens its arms", "fire", harm(17, 19)),
			reaction(view.OnSoaked, "setting", "steam", afflict(view.Rooted, 200)),
		},
	},
	{
		ID: "slag-hound", Name: "slag hound", Glyph: 'h', Hue: view.Red, Depths: depths(8, 10), Weight: usual, Band: 2, Tags: tags(levels.Pack),
		Text:   "They hunt in pairs, one to each side. Kill either, and the other will only follow and watch.",
		Health: 49, Pace: 8, Tread: lightTread, Voice: "howl", Traits: traits{view.Bold, view.Flanking, view.Handless},
		Moves: moves{swipe.blow("bite", "savages", "snarls", "bite", harm(19, 20))},
	},
	{
		ID: "tinker", Name: "tinker", Glyph: 't', Hue: view.Teal, Depths: depths(8, 12), Weight: usual, Tags: tags(levels.Caller),
		Text:   "It cannot pass a sprung trap without setting it again, and will build one under your feet. The traps are as much yours as its.",
		Health: 61, Pace: 12, Tread: skitter, Voice: "ratchet", Traits: traits{view.Wary, view.Skirmisher},
		Moves: moves{
			pound.blow("spanner", "raps", "raises its spanner", "thud", harm(18, 19)),
			{ID: "repair", Verb: "rearms", When: view.TrapSpent, Shape: view.Ring, Size: 5, Time: 15, Cooldown: 40, Noise: 3, Sound: "ratchet", Effects: does(op(view.Rearm))},
			{
				ID: "contraption", Verb: "rigs", Shape: view.Blast, MinRange: 2, Range: 5,
				Time: 20, Cooldown: 120, Noise: 3, Sound: "ratchet", Effects: does(lay("dart-plate"), op(view.Spring)),
			},
		},
	},
	{
		ID: "crucible", Name: "Crucible", Glyph: 'U', Hue: view.Orange, Depths: depths(9, 9), Tags: tags(levels.Boss),
		Text: "Nine tons of bronze that never got poured, too hot for any blade to bite. " +
			"Water or steam makes it brittle for a little while. It goes wherever you were, so be across a trough.",
		Health: 324, Pace: 13, Tread: heavyTread, Voice: "rumble", Traits: traits{view.Warded, view.Sealing, view.Heavy, view.Fireproof, view.Bloodless},
		Moves: moves{
			swipe.blow("lip", "sears", "leans on its lip", "fire", harm(20, 22)),
			{
				ID: "pour", Verb: "drenches", Tell: "tips forward", Shape: view.Cone, Size: 3, Range: 2,
				Windup: 24, Time: 15, Cooldown: 60, Noise: 7, Sound: "fire", Effects: does(harm(22, 24), fill(grid.Fire, 2)),
			},
			{
				ID: "roll", Verb: "rolls over", Tell: "rocks on its rim", Shape: view.Line, Size: 7, MinRange: 3, Range: 7,
				Windup: 18, Time: 14, Cooldown: 70, Noise: 9, Sound: "slam", Effects: does(harm(27, 31), amount(view.Dash, 4)),
			},
			{
				ID: "spit", Verb: "spits", Tell: "bubbles over", When: view.Wounded,
				Windup: 20, Time: 10, Cooldown: 220, Noise: 6, Sound: "spark", Effects: does(summon("cinder", 2)),
			},
			{ID: "quench", On: view.OnSoaked, Cooldown: 70, Noise: 8, Sound: "steam", Effects: does(afflict(view.Exposed, 45))},
		},
	},
}

package content

import (
	"knell/game/view"
	"knell/levels/grid"
)

// A fuse of 20 lets a hero step on and off again, and catches whoever follows.
// The harm here is that of the first floor: see Peril.
var traps = []trap{
	{
		ID: "spike-plate", Name: "spike plate", Hue: view.White, Triggers: by(view.ByWeight), Reset: 80, Device: "spike-mat",
		Text: "A flagstone drilled with holes. The spikes are slow enough to miss whoever trod on it, and just right for whoever came next.",
		Move: view.Move{ID: "spikes", Verb: "impales", Shape: view.Blast, Windup: 20, Noise: 5, Sound: "spikes", Effects: does(between(view.Pierce, 12, 15))},
	},
	{
		ID: "dart-plate", Name: "dart plate", Hue: view.Green, Triggers: by(view.ByWeight), Reset: 80,
		Text: "It sends darts down a whole lane. Step off to the side, or toss something on it when the lane is full.",
		Move: view.Move{
			ID: "darts", Verb: "riddles", Shape: view.Lane, Size: 5, Windup: 20, Noise: 3, Sound: "dart",
			Effects: does(harm(6, 8), afflict(view.Poisoned, 40)),
		},
	},
	{
		ID: "jaw-trap", Name: "jaw trap", Hue: view.Brown, Triggers: by(view.ByWeight), Device: "iron-jaws",
		Text: "Iron jaws on a quick spring. What they catch stays put, with its guard down.",
		Move: view.Move{
			ID: "jaws", Verb: "snaps on", Shape: view.Blast, Windup: 6, Noise: 5, Sound: "snap",
			Effects: does(afflict(view.Exposed, 50), harm(11, 13), afflict(view.Rooted, 50)),
		},
	},
	{
		ID: "alarm-wire", Name: "alarm wire", Hue: view.Yellow, Triggers: by(view.ByWeight), Reset: 200, Device: "wire-spool",
		Text: "A tripwire hung with pans. It deafens whoever is near and fetches everyone else, which is useful if you are elsewhere.",
		Move: view.Move{
			ID: "clangour", Verb: "stuns", Shape: view.Blast, Size: 1, Windup: 25, Noise: 20, Sound: "alarm",
			Effects: does(between(view.Peal, 4, 5), afflict(view.Deafened, 150)),
		},
	},
	{
		ID: "loose-vault", Name: "loose vault", Hue: view.Orange, Triggers: by(view.ByNoise),
		Text: "The ceiling here is held up by habit. Any sharp noise will bring it down, and leave gravel.",
		Move: view.Move{
			ID: "rockfall", Verb: "buries", Shape: view.Blast, Size: 1, Windup: 25, Noise: 10, Sound: "rockfall",
			Effects: does(harm(12, 16), cover(grid.Gravel)),
		},
	},
	{
		ID: "pendulum", Name: "pendulum", Hue: view.Cyan, Triggers: by(view.ByToll), Reset: 10,
		Text: "A bronze blade, shaken off its catch by every toll. It keeps better time than anything it has met.",
		Move: view.Move{ID: "swing", Verb: "cleaves", Shape: view.Lane, Size: 3, Windup: 20, Noise: 5, Sound: "slash", Effects: does(harm(14, 18))},
	},
	{
		ID: "sluice", Name: "sluice", Hue: view.Blue, Triggers: by(view.ByWeight), Reset: 80,
		Text: "The plate lifts a gate, and a wall of water carries everything off. Look at where it would put you down.",
		Move: view.Move{
			ID: "flood", Verb: "batters", Shape: view.Line, Size: 5, Windup: 20, Noise: 8, Sound: "splash",
			Effects: does(harm(3, 4), cover(grid.Water), amount(view.Push, 4)),
		},
	},
	{
		ID: "gas-vent", Name: "gas vent", Hue: view.Teal, Triggers: by(view.ByWeight), Reset: 300,
		Text: "It lets out a long breath of marsh gas, which drifts, poisons, and wants only a spark.",
		Move: view.Move{ID: "gas", Verb: "chokes", Shape: view.Blast, Size: 1, Windup: 25, Noise: 3, Sound: "gas", Effects: does(fill(grid.Gas, 14))},
	},
	{
		ID: "trapdoor", Name: "trapdoor", Hue: view.Violet, Triggers: by(view.ByWeight), Reset: 100,
		Text: "Two leaves over a long drop. You would catch the edge; most things have no hands free.",
		Move: view.Move{ID: "drop", Verb: "drops", Shape: view.Blast, Windup: 20, Noise: 3, Sound: "door-open", Effects: does(op(view.Plunge))},
	},
	{
		ID: "spark-jar", Name: "spark jar", Hue: view.Yellow, Triggers: by(view.ByNoise), Reset: 120, Device: "corked-jar",
		Text: "A jar of stored lightning with a trembling lid. A noise spills it, and it runs through any water it touches.",
		Move: view.Move{ID: "spark", Verb: "shocks", Shape: view.Blast, Size: 1, Windup: 25, Noise: 6, Sound: "spark", Effects: does(between(view.Shock, 8, 10))},
	},
	{
		ID: "powder-keg", Name: "powder keg", Hue: view.Red, Triggers: by(view.ByFire, view.ByTrap, view.ByWeight), Device: "small-keg",
		Text: "Blasting powder. A flame, a knock or a neighbour's blast lights it, and it takes the nearest walls with it.",
		Move: view.Move{
			ID: "blast", Verb: "blasts", Shape: view.Blast, Size: 2, Windup: 35, Noise: 16, Sound: "explosion",
			Effects: does(harm(12, 15), op(view.Smash), fill(grid.Fire, 1), amount(view.Push, 1)),
		},
	},
	{
		ID: "flame-jet", Name: "flame jet", Hue: view.Orange, Triggers: by(view.ByWeight, view.ByTrap), Reset: 80,
		Text: "A furnace flue at ankle height. It lights whatever is in front of it, and then whatever that was standing in.",
		Move: view.Move{
			ID: "flame", Verb: "scorches", Shape: view.Line, Size: 5, Windup: 20, Noise: 6, Sound: "fire",
			Effects: does(harm(5, 7), fill(grid.Fire, 3)),
		},
	},
	{
		ID: "steam-valve", Name: "steam valve", Hue: view.White, Triggers: by(view.ByToll), Reset: 10,
		Text: "It blows off at every toll. The steam scalds, hides what is in it, and quenches anything hot.",
		Move: view.Move{
			ID: "steam", Verb: "scalds", Shape: view.Cone, Size: 3, Windup: 20, Noise: 6, Sound: "steam",
			Effects: does(between(view.Pierce, 5, 6), fill(grid.Steam, 6)),
		},
	},
	{
		ID: "piston", Name: "piston", Hue: view.Yellow, Triggers: by(view.ByBeat), Reset: 5,
		Text: "It draws back on the beat and strikes on the half. Cross just behind it, and be followed.",
		Move: view.Move{
			ID: "stroke", Verb: "rams", Shape: view.Line, Size: 3, Windup: 20, Noise: 4, Sound: "piston",
			Effects: does(harm(7, 9), amount(view.Push, 2)),
		},
	},
	{
		ID: "crusher", Name: "crusher", Hue: view.Red, Triggers: by(view.ByBeat), Reset: 5,
		Text: "A drop hammer the size of a room, which once flattened ingots. It has not been told that they stopped coming.",
		Move: view.Move{ID: "hammer", Verb: "flattens", Shape: view.Blast, Size: 1, Windup: 25, Noise: 7, Sound: "crush", Effects: does(harm(13, 16))},
	},
	{
		ID: "stasis-plate", Name: "stasis plate", Hue: view.Violet, Triggers: by(view.ByWeight), Reset: 120,
		Text: "A governor that holds back everything near it. Three brisk steps will see you clear, and your pursuers not.",
		Move: view.Move{
			ID: "stasis", Verb: "stalls", Shape: view.Blast, Size: 2, Windup: 35, Noise: 3, Sound: "time-delay",
			Effects: does(amount(view.Delay, 15), afflict(view.Slowed, 120)),
		},
	},
	{
		ID: "shriek-glass", Name: "shriek glass", Hue: view.Pink, Triggers: by(view.ByNoise, view.ByTrap),
		Text: "A pane tuned to every voice. It answers a noise with one terrible note, and then lies about in pieces.",
		Move: view.Move{
			ID: "shriek", Verb: "pierces", Shape: view.Blast, Size: 2, Windup: 35, Noise: 12, Sound: "screech",
			Effects: does(between(view.Peal, 9, 11), cover(grid.Glass)),
		},
	},
	{
		ID: "censer", Name: "censer", Hue: view.Blue, Triggers: by(view.ByWeight), Reset: 200, Device: "thurible",
		Text: "Its incense stings the eyes and stops the throat. Nothing inside it can see, sing or be heard.",
		Move: view.Move{
			ID: "incense", Verb: "smothers", Shape: view.Blast, Size: 2, Windup: 20, Noise: 2, Sound: "hush",
			Effects: does(afflict(view.Blinded, 50), afflict(view.Muffled, 80), fill(grid.Hush, 12)),
		},
	},
	{
		ID: "caltrops", Name: "caltrop", Hue: view.Green, Triggers: by(view.ByWeight), Traits: traits{view.Makeshift},
		Text: "Four points, and one is always up. It is good for one foot.",
		Move: view.Move{ID: "points", Verb: "spikes", Shape: view.Blast, Windup: 3, Noise: 2, Sound: "spikes", Effects: does(between(view.Pierce, 3, 3))},
	},
}

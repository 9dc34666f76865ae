package content

import "knell/game/view"

// thrown is what an item does where it lands, out to a radius.
func thrown(verb string, radius, noise int, sound view.Sound, effects ...view.Effect) *view.Move {
	return &view.Move{ID: "throw", Verb: verb, Shape: view.Blast, Size: radius, Range: 8, Time: 10, Noise: noise, Sound: sound, Effects: effects}
}

var missiles = []item{
	{
		ID: "stone", Name: "stone", Class: view.Missile, Hue: view.Grey, Weight: 6, Stack: 4,
		Text:   "It hardly hurts, but it sets off a plate, and its clatter sends a guard to look in the wrong place.",
		Thrown: thrown("pelts", 0, 8, "clatter", harm(2, 3)),
	},
	{
		ID: "throwing-knife", Name: "throwing knife", Class: view.Missile, Hue: view.White, Weight: 6, Stack: 3, Breaks: true,
		Text:   "Almost silent, and good for one throw. A sleeper's neighbour will not stir.",
		Thrown: thrown("stabs", 0, 2, "stab", between(view.Pierce, 5, 6)),
	},
	{
		ID: "javelin", Name: "javelin", Class: view.Missile, Hue: view.Brown, Weight: 4, From: 2,
		Text:   "It knocks its mark back a tile, and can be pulled out and thrown again.",
		Thrown: thrown("spits", 0, 5, "thud", harm(7, 9), amount(view.Push, 1)),
	},
	{
		ID: "bolas", Name: "bolas", Class: view.Missile, Hue: view.Green, Weight: 4, Stack: 2, Breaks: true,
		Text:   "Three weights on a cord. Best thrown at something that is standing where it should not.",
		Thrown: thrown("tangles", 0, 4, "swish", afflict(view.Rooted, 60)),
	},
	{
		ID: "cat-bell", Name: "burr bell", Class: view.Missile, Hue: view.Yellow, Weight: 3, Stack: 2, From: 2, Breaks: true,
		Text:   "A hooked bell that clings, and frets its wearer into a frenzy. Every step it takes draws a crowd for it to fight.",
		Thrown: thrown("bells", 0, 6, "chime", afflict(view.Belled, 300), afflict(view.Maddened, 60)),
	},
	{
		ID: "squib", Name: "squib", Class: view.Missile, Hue: view.Red, Weight: 5, Stack: 2, From: 2, Breaks: true,
		Text: "A fist of powder with a short fuse. Throw it where they will be, not where they are.",
		Thrown: &view.Move{
			ID: "blast", Verb: "blasts", Tell: "lights a fuse", Shape: view.Blast, Size: 1, Range: 7, Windup: 15, Time: 10,
			Noise: 14, Sound: "explosion", Effects: does(harm(12, 15), op(view.Spring)),
		},
	},
	{
		ID: "crossbow", Name: "crossbow", Class: view.Launcher, Hue: view.Cyan, Weight: 3, Charges: 6, Reload: 20,
		Text: "One hard shot, and then a long time standing still. The bolts that it comes with are all there are.",
		Thrown: &view.Move{
			ID: "shot", Verb: "shoots", Shape: view.Bolt, Range: 9, Time: 8, Noise: 4, Sound: "bowstring", Effects: does(harm(10, 13)),
		},
	},
	{
		ID: "blunderbuss", Name: "blunderbuss", Class: view.Launcher, Hue: view.Orange, Weight: 2, From: 4, Charges: 3, Reload: 30,
		Text: "It clears the room that you are in, and fills it again from all the others.",
		Thrown: &view.Move{
			ID: "shot", Verb: "peppers", Shape: view.Cone, Size: 4, Range: 4, Time: 10, Noise: 20, Sound: "explosion",
			Effects: does(harm(11, 14), amount(view.Push, 2)),
		},
	},
	{
		ID: "blowpipe", Name: "blowpipe", Class: view.Launcher, Hue: view.Violet, Weight: 2, From: 2, Charges: 3, Reload: 15,
		Text:   "An organ pipe and a few darts dipped in poppy. Their mark sleeps until the next noise.",
		Thrown: &view.Move{ID: "dart", Verb: "drugs", Shape: view.Bolt, Range: 7, Time: 8, Sound: "dart", Effects: does(op(view.Lull))},
	},
}

// device is an item that is laid, on an adjacent tile, as a trap.
func device(id, name string, hue view.Hue, trapID string, from, weight int, text string) item {
	return item{
		ID: id, Name: name, Class: view.Device, Hue: hue, Aim: view.AimTile, From: from, Weight: weight, Text: text,
		Moves: moves{{ID: "laying", Verb: "lays", Shape: view.Blast, Range: 1, Time: 7, Sound: "ratchet", Effects: does(lay(trapID))}},
	}
}

var devices = []item{
	device("iron-jaws", "jaw trap", view.Brown, "jaw-trap", 1, 12, "Lay it on the tile that your pursuer must cross. It closes before the next step."),
	device("spike-mat", "spike plate", view.White, "spike-plate", 1, 5, "Once laid, it resets itself. Lay it where they will stand to fight you."),
	device("wire-spool", "alarm wire", view.Yellow, "alarm-wire", 1, 1, "Lay it far from where you mean to be, and toss a stone on it."),
	device("corked-jar", "spark jar", view.Cyan, "spark-jar", 4, 2, "Set it down by water, get dry, and make a noise."),
	device("small-keg", "powder keg", view.Red, "powder-keg", 5, 3, "A way through any wall, and through whatever is waiting behind it."),
	device("thurible", "censer", view.Blue, "censer", 10, 1, "A room's worth of silence, for whoever treads on it."),
}

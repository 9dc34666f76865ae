package content

import (
	"knell/game/view"
	"knell/levels/grid"
)

func drunk(effects ...view.Effect) moves {
	return moves{{ID: "draught", Verb: "affects", Time: 10, Noise: 1, Sound: "drink", Effects: effects}}
}

// uncorked is a tonic that boils over when opened: it acts all round the hero.
func uncorked(shape view.Shape, radius int, sound view.Sound, effects ...view.Effect) moves {
	return moves{{ID: "fumes", Verb: "engulfs", Shape: shape, Size: radius, Time: 10, Noise: 3, Sound: sound, Effects: effects}}
}

func shattered(radius int, effects ...view.Effect) *view.Move {
	return thrown("splashes", radius, 6, "shatter", effects...)
}

var tonics = []item{
	{
		ID: "mending-tonic", Name: "tonic of mending", Class: view.Tonic, Hue: view.Red, Weight: 10,
		Text:  "It tastes of iron and onions, and closes wounds like a seamstress in a hurry.",
		Moves: drunk(amount(view.Heal, 50), op(view.Cure)), Thrown: shattered(0, amount(view.Heal, 50)),
	},
	{
		ID: "comfrey-tonic", Name: "tonic of comfrey", Class: view.Tonic, Hue: view.Green, Weight: 5,
		Text:  "It does more than mending does, but takes its time. Drink it before the worst.",
		Moves: drunk(afflict(view.Mending, 150)), Thrown: shattered(1, cover(grid.Moss)),
	},
	{
		ID: "quicksilver-tonic", Name: "tonic of quicksilver", Class: view.Tonic, Hue: view.Cyan, Weight: 8,
		Text:  "For a while you fit three deeds into the time of two.",
		Moves: drunk(afflict(view.Hasted, 150)), Thrown: shattered(1, afflict(view.Poisoned, 120)),
	},
	{
		ID: "might-tonic", Name: "tonic of might", Class: view.Tonic, Hue: view.Orange, Weight: 8,
		Text:  "What the haulers drank before raising a bell.",
		Moves: drunk(afflict(view.Mighty, 200)), Thrown: shattered(0, afflict(view.Mighty, 200), afflict(view.Maddened, 200)),
	},
	{
		ID: "bronze-tonic", Name: "tonic of bronze", Class: view.Tonic, Hue: view.Yellow, Weight: 6,
		Text:  "Your skin sets hard enough to turn one blow of any size. Thrown, it sets round the feet.",
		Moves: drunk(afflict(view.Shielded, 600)), Thrown: shattered(1, afflict(view.Rooted, 50)),
	},
	{
		ID: "shade-tonic", Name: "tonic of shade", Class: view.Tonic, Hue: view.Violet, Weight: 6,
		Text:  "Eyes slide off you. Ears do not, so mind the gravel.",
		Moves: drunk(afflict(view.Hidden, 250)), Thrown: shattered(2, afflict(view.Blinded, 100), op(view.Darken)),
	},
	{
		ID: "owl-tonic", Name: "tonic of the owl", Class: view.Tonic, Hue: view.Brown, Weight: 5,
		Text:  "You hear everything that breathes on this floor, and make no more noise than a feather.",
		Moves: drunk(afflict(view.Keen, 400), afflict(view.Muffled, 400)), Thrown: shattered(1, afflict(view.Muffled, 200)),
	},
	{
		ID: "smoke-tonic", Name: "tonic of smoke", Class: view.Tonic, Hue: view.Grey, Weight: 6,
		Text:  "A chimney's winter in a bottle. Whoever loses sight of you in it can be stabbed afresh.",
		Moves: uncorked(view.Blast, 3, "gas", fill(grid.Smoke, 10)), Thrown: shattered(2, fill(grid.Smoke, 10)),
	},
	{
		ID: "fire-tonic", Name: "tonic of fire", Class: view.Tonic, Hue: view.Orange, Weight: 8,
		Text:  "Not for drinking. Uncorked, it leaps clear of you and burns in a ring; it is better thrown.",
		Moves: uncorked(view.Halo, 3, "fire", fill(grid.Fire, 4)), Thrown: shattered(1, harm(4, 6), fill(grid.Fire, 5)),
	},
	{
		ID: "marsh-tonic", Name: "tonic of marsh gas", Class: view.Tonic, Hue: view.Teal, Weight: 5, From: 2,
		Text:  "It poisons a room slowly, or with a flame, all at once.",
		Moves: uncorked(view.Halo, 4, "gas", fill(grid.Gas, 6)), Thrown: shattered(1, fill(grid.Gas, 14)),
	},
	{
		ID: "tar-tonic", Name: "tonic of tar", Class: view.Tonic, Hue: view.Blue, Weight: 6,
		Text:  "It clings to legs, and leaves a slick that burns well.",
		Moves: uncorked(view.Ring, 2, "splash", cover(grid.Oil), afflict(view.Slowed, 120)), Thrown: shattered(2, cover(grid.Oil), afflict(view.Slowed, 120)),
	},
	{
		ID: "flood-tonic", Name: "tonic of the flood", Class: view.Tonic, Hue: view.Blue, Weight: 5, From: 3,
		Text:  "A cistern, concentrated. It sweeps things off ledges, and quenches anything.",
		Moves: uncorked(view.Ring, 2, "splash", cover(grid.Water), amount(view.Push, 2)), Thrown: shattered(2, cover(grid.Water), amount(view.Push, 2)),
	},
}

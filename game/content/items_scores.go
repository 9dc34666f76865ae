package content

import (
	"knell/game/view"
	"knell/levels/grid"
)

func sung(effects ...view.Effect) moves { return sungOut(view.Self, 0, 3, effects...) }

// sungOut is a song that acts on all within a radius.
func sungOut(shape view.Shape, radius, noise int, effects ...view.Effect) moves {
	return moves{{ID: "song", Verb: "strikes", Shape: shape, Size: radius, Time: 10, Noise: noise, Sound: "score", Effects: effects}}
}

var scores = []item{
	{
		ID: "echo-score", Name: "score of echoes", Class: view.Score, Hue: view.Cyan, Weight: 6,
		Text:  "One clear note, which comes back with the shape of the whole floor.",
		Moves: sung(op(view.Chart)),
	},
	{
		ID: "naming-score", Name: "score of naming", Class: view.Score, Hue: view.White, Weight: 6,
		Text:  "A catalogue song. Everything in your pack answers to its name.",
		Moves: sung(op(view.Identify)),
	},
	{
		ID: "lullaby", Name: "lullaby", Class: view.Score, Hue: view.Blue, Weight: 7,
		Text:  "Even the dead had mothers. Tread softly afterwards.",
		Moves: sungOut(view.Ring, 5, 0, op(view.Lull)),
	},
	{
		ID: "dirge", Name: "dirge", Class: view.Score, Hue: view.Violet, Weight: 6,
		Text:  "Each listener hears its own name in it, and runs, over whatever lies behind.",
		Moves: sungOut(view.Ring, 5, 5, afflict(view.Afraid, 120)),
	},
	{
		ID: "fugue", Name: "fugue", Class: view.Score, Hue: view.Pink, Weight: 8,
		Text:  "The tune runs off, and you go with it, to somewhere with less company.",
		Moves: sungOut(view.Self, 0, 0, amount(view.Blink, 20)),
	},
	{
		ID: "rest-score", Name: "score of rests", Class: view.Score, Hue: view.Grey, Weight: 5,
		Text:  "Forty bars of nothing. While they last, no noise or song starts here or gets through.",
		Moves: sungOut(view.Blast, 4, 0, afflict(view.Muffled, 100), fill(grid.Hush, 25)),
	},
	{
		ID: "fanfare", Name: "fanfare", Class: view.Score, Hue: view.Yellow, Weight: 7,
		Text:  "It flings back all who stand near you, and announces you to all who do not.",
		Moves: sungOut(view.Ring, 3, 16, between(view.Peal, 10, 12), amount(view.Push, 3)),
	},
	{
		ID: "round", Name: "winding round", Class: view.Score, Hue: view.Orange, Weight: 7,
		Text:  "A song that ends where it began. Your pulse steadies, and your tools tighten, as it goes.",
		Moves: sung(amount(view.Wind, 3)),
	},
	{
		ID: "penance", Name: "penitential psalm", Class: view.Score, Hue: view.Brown, Weight: 3,
		Text:  "The Bell forgets some of what it has heard, and your body some of what it has borne.",
		Moves: sung(amount(view.Atone, 30), amount(view.Heal, 20)),
	},
	{
		ID: "summons", Name: "call to prayer", Class: view.Score, Hue: view.Red, Weight: 4,
		Text:  "The Bell answers at once. For a moment nothing can hear you, and every pendulum swings.",
		Moves: sungOut(view.Self, 0, 0, op(view.Toll), afflict(view.Mighty, 30)),
	},
	{
		ID: "discord", Name: "discord", Class: view.Score, Hue: view.Green, Weight: 5, From: 2,
		Text:  "Two notes that cannot bear each other. Neither can those who hear them.",
		Moves: sungOut(view.Ring, 5, 6, afflict(view.Maddened, 100)),
	},
	{
		ID: "true-note", Name: "true note", Class: view.Score, Hue: view.Teal, Weight: 5, From: 2,
		Text:  "The pitch at which things come apart: armour, wards, and the dark.",
		Moves: sungOut(view.Ring, 5, 6, afflict(view.Exposed, 60), op(view.Light)),
	},
}

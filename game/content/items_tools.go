package content

import "knell/game/view"

// worked is a tool's use on a shape, which takes less time than almost anything.
func worked(shape view.Shape, size, reach, noise int, sound view.Sound, effects ...view.Effect) moves {
	return moves{{ID: "note", Name: "use", Verb: "touches", Shape: shape, Size: size, Range: reach, Time: 4, Noise: noise, Sound: sound, Effects: effects}}
}

var tools = []item{
	{
		ID: "grapnel", Name: "grapnel", Class: view.Tool, Hue: view.Teal, Weight: 2, Charges: 3, Aim: view.AimTile,
		Text:  "A hook and a spring reel. It takes you over heads, marks and pits in less time than a step.",
		Moves: worked(view.Line, 0, 5, 4, "ratchet", op(view.Leap)),
	},
	{
		ID: "mirror-chime", Name: "mirror chime", Class: view.Tool, Hue: view.White, Weight: 2, From: 2, Charges: 3, Aim: view.AimTile,
		Text:  "You and another change places. It is at its best when your place is marked.",
		Moves: worked(view.Single, 0, 7, 2, "chime", op(view.Trade)),
	},
	{
		ID: "bellows", Name: "organ bellows", Class: view.Tool, Hue: view.Brown, Weight: 2, From: 3, Charges: 3, Aim: view.AimTile,
		Text:  "One great breath, which moves things three tiles whether or not there is a floor there.",
		Moves: worked(view.Cone, 3, 3, 6, "steam", amount(view.Push, 3)),
	},
	{
		ID: "music-box", Name: "music box", Class: view.Tool, Hue: view.Pink, Weight: 1, Charges: 4, Aim: view.AimTile,
		Text:  "It throws its voice. Whatever hears the tune goes to look, and finds every trap there wound up again.",
		Moves: worked(view.Blast, 2, 9, 0, "chime", op(view.Rearm), amount(view.Din, 12)),
	},
}

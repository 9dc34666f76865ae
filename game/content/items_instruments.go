package content

import "knell/game/view"

// editTicks is the time of playing an instrument: short enough to fit in
// before almost anything.
const editTicks = 2

// played is an instrument's edit of the job that it is aimed at.
func played(sound view.Sound, edit view.Effect) moves {
	return moves{{ID: "note", Verb: "touches", Time: editTicks, Noise: 2, Sound: sound, Effects: does(edit)}}
}

// playedAt is an instrument's work on a shape.
func playedAt(shape view.Shape, size, reach, noise int, sound view.Sound, effects ...view.Effect) moves {
	return moves{{ID: "note", Verb: "touches", Shape: shape, Size: size, Range: reach, Time: 2 * editTicks, Noise: noise, Sound: sound, Effects: effects}}
}

var instruments = []item{
	{
		ID: "tuning-fork", Name: "tuning fork", Class: view.Instrument, Hue: view.Cyan, Weight: 3, Charges: 3, Aim: view.AimJob,
		Text:  "While it hums, one thing waits: a claw, a fuse, the end of your haste, even the Bell.",
		Moves: played("time-delay", amount(view.Delay, 30)),
	},
	{
		ID: "metronome", Name: "metronome", Class: view.Instrument, Hue: view.Orange, Weight: 2, Charges: 4, Aim: view.AimJob,
		Text:  "It hurries one thing along. Spring a trap before its victim steps off, or bring the toll to your knife.",
		Moves: played("time-hasten", amount(view.Hasten, 100)),
	},
	{
		ID: "damper", Name: "felt damper", Class: view.Instrument, Hue: view.Grey, Weight: 3, Charges: 3, Aim: view.AimJob,
		Text:  "Press it on a thing that was going to happen, and it does not.",
		Moves: played("time-cancel", op(view.Cancel)),
	},
	{
		ID: "change-slate", Name: "ringer's slate", Class: view.Instrument, Hue: view.White, Weight: 2, Charges: 2, Aim: view.AimTwoJobs,
		Text:  "Ringers call changes with it: two bells trade places. Try an ogre's turn and the toll, though no creature will wait more than six steps.",
		Moves: played("time-swap", op(view.Swap)),
	},
	{
		ID: "echo-horn", Name: "echo horn", Class: view.Instrument, Hue: view.Yellow, Weight: 2, Charges: 4, Aim: view.AimJob,
		Text:  "Whatever is about to land will land again, on whoever has stepped up in the meantime.",
		Moves: played("time-repeat", amount(view.Repeat, 10)),
	},
	{
		ID: "sandglass", Name: "cracked sandglass", Class: view.Instrument, Hue: view.Brown, Weight: 2, From: 2, Charges: 2, Aim: view.AimTile,
		Text:  "It spills a little time over a patch of floor, and everything there has to wade through it.",
		Moves: playedAt(view.Blast, 1, 7, 0, "time-delay", amount(view.Delay, 25)),
	},
	{
		ID: "spur-whistle", Name: "foreman's whistle", Class: view.Instrument, Hue: view.Red, Weight: 2, From: 2, Charges: 3, Aim: view.AimTile,
		Text:  "Every trap in a patch starts at once, and finishes at once. So does anyone standing there.",
		Moves: playedAt(view.Blast, 1, 8, 4, "whistle", op(view.Spring), amount(view.Hasten, 40)),
	},
	{
		ID: "snuffer", Name: "candle snuffer", Class: view.Instrument, Hue: view.Blue, Weight: 2, From: 3, Charges: 2, Aim: view.AimTile,
		Text:  "It puts out whatever those in front of you were about to do, and their voices with it.",
		Moves: playedAt(view.Cone, 4, 4, 0, "time-cancel", op(view.Cancel), afflict(view.Muffled, 60)),
	},
	{
		ID: "baton", Name: "conductor's baton", Class: view.Instrument, Hue: view.Violet, Weight: 2, From: 4, Charges: 2,
		Text:  "Everything round you waits for the downbeat, and then comes in together. Be elsewhere by then.",
		Moves: playedAt(view.Ring, 4, 0, 2, "tick", amount(view.Sync, 30)),
	},
	{
		ID: "pitch-pipe", Name: "pitch pipe", Class: view.Instrument, Hue: view.Green, Weight: 2, From: 3, Charges: 2, Aim: view.AimTile,
		Text:  "It holds one creature on a long flat note, mouth open and guard down.",
		Moves: playedAt(view.Bolt, 0, 7, 5, "whistle", amount(view.Delay, 15), afflict(view.Exposed, 40)),
	},
	{
		ID: "hand-gong", Name: "hand gong", Class: view.Instrument, Hue: view.Yellow, Weight: 2, From: 4, Charges: 2,
		Text:  "It knocks the next idea out of every head near you, and the heads a tile away.",
		Moves: playedAt(view.Ring, 1, 0, 12, "gong", op(view.Cancel), amount(view.Push, 1)),
	},
	{
		ID: "barrel-organ", Name: "pocket organ", Class: view.Instrument, Hue: view.Pink, Weight: 1, From: 7, Charges: 3, Aim: view.AimTile,
		Text:  "It sets off the traps in a patch, and knows only one tune, so they all play twice.",
		Moves: playedAt(view.Blast, 2, 8, 8, "time-repeat", op(view.Spring), amount(view.Repeat, 10)),
	},
	{
		ID: "grapnel", Name: "grapnel", Class: view.Instrument, Hue: view.Teal, Weight: 2, Charges: 3, Aim: view.AimTile,
		Text:  "A hook and a spring reel. It takes you over heads, marks and pits in less time than a step.",
		Moves: playedAt(view.Line, 0, 5, 4, "ratchet", op(view.Leap)),
	},
	{
		ID: "mirror-chime", Name: "mirror chime", Class: view.Instrument, Hue: view.White, Weight: 2, From: 2, Charges: 3, Aim: view.AimTile,
		Text:  "You and another change places. It is at its best when your place is marked.",
		Moves: playedAt(view.Single, 0, 7, 2, "chime", op(view.Trade)),
	},
	{
		ID: "bellows", Name: "organ bellows", Class: view.Instrument, Hue: view.Brown, Weight: 2, From: 3, Charges: 3, Aim: view.AimTile,
		Text:  "One great breath, which moves things three tiles whether or not there is a floor there.",
		Moves: playedAt(view.Cone, 3, 3, 6, "steam", amount(view.Push, 3)),
	},
	{
		ID: "music-box", Name: "music box", Class: view.Instrument, Hue: view.Pink, Weight: 1, Charges: 4, Aim: view.AimTile,
		Text:  "It throws its voice. Whatever hears the tune goes to look, and finds every trap there wound up again.",
		Moves: playedAt(view.Blast, 2, 9, 0, "chime", op(view.Rearm), amount(view.Din, 12)),
	},
}

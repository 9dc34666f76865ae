package content

import "knell/game/view"

func instrument(id, name string, hue view.Hue, teaches view.EditVerb, text string) item {
	return item{ID: id, Name: name, Class: view.Instrument, Hue: hue, Weight: 3, Teaches: teaches, Text: text}
}

var instruments = []item{
	instrument("tuning-fork", "tuning fork", view.Cyan, view.TurnEdit, "Whatever is about to strike turns to face the note. Have it face a friend."),
	instrument("echo-horn", "echo horn", view.Yellow, view.EchoEdit, "A monster that misses follows its blow in, and is standing just there when the echo comes."),
	instrument("change-slate", "ringer's slate", view.White, view.SwapEdit,
		"Ringers call changes with it: two bells trade places. Try a slam and the toll, though no creature will wait more than two steps."),
	instrument("baton", "conductor's baton", view.Violet, view.ChordEdit, "Everything waits for the downbeat, and comes in together, hard enough to jar its own bones. Be elsewhere by then."),
	instrument("snuffer", "candle snuffer", view.Blue, view.HoldEdit, "It will keep a blow as it would a flame, though whoever lost it starts another at once."),
	instrument("metronome", "metronome", view.Orange, view.CueEdit, "It counts your own blow in. Whatever is winding up will still be standing there."),
	instrument("sandglass", "cracked sandglass", view.Brown, view.RewindEdit, "The sand runs up, and someone is back where they were, still swinging."),
	instrument("damper", "felt damper", view.Grey, view.RestEdit, "Press it on a thing that was going to happen, and it does not. That goes for the Bell, too."),
}

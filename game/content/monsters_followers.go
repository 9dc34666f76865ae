package content

import "knell/game/view"

// No floor generates these. Their figures are those of the first floor: see Peril.
var followers = []monster{
	{
		ID: "echo", Name: "echo", Glyph: 'y', Hue: view.Cyan,
		Text:   "You, a moment ago, and a little fainter. It means well for as long as it lasts.",
		Health: 5, Pace: 8, Tread: drift, Voice: "wail", Traits: traits{view.Loyal, view.Bloodless, view.Fireproof},
		Moves: moves{form{view.Single, 2, 1, 5, 6}.blow("refrain", "strikes", "copies your swing", "swish", between(view.Pierce, 2, 2))},
	},
	{
		ID: "acolyte", Name: "acolyte", Glyph: 'a', Hue: view.White,
		Text:   "A long candle-pole and no fear at all. The pole reaches past you.",
		Health: 26, Pace: 8, Tread: lightTread, Voice: "whistle", Traits: traits{view.Loyal},
		Moves: moves{form{view.Single, 3, 2, 8, 8}.blow("pole", "pokes", "levels a pole", "thud", harm(3, 4))},
	},
	{
		ID: "bell-hound", Name: "bell hound", Glyph: 'd', Hue: view.Orange,
		Text:   "It gets there first, and holds on.",
		Health: 22, Pace: 7, Tread: skitter, Voice: "growl", Traits: traits{view.Loyal},
		Moves: moves{form{view.Single, 2, 1, 6, 10}.blow("worry", "worries", "bares its teeth", "bite", harm(2, 3), afflict(view.Rooted, 10))},
	},
	{
		ID: "old-ringer", Name: "old ringer", Glyph: 'o', Hue: view.Teal,
		Text:   "Slow, broad, and good for one great swing of the rope. It is worth hastening, or hearing twice.",
		Health: 32, Tread: heavyTread, Voice: "growl", Traits: traits{view.Loyal, view.Deaf},
		Moves: moves{form{view.Arc, 0, 1, 16, 14}.blow("sally", "sweeps", "hauls back", "slam", harm(6, 7), amount(view.Push, 1))},
	},
}

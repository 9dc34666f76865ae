package content

import "knell/game/view"

// No floor generates a ghost. A run that is given one names it and arms it.
var ghosts = []monster{{
	ID: "ghost", Name: "ghost", Glyph: 'Y', Hue: view.Cyan,
	Text:   "Someone came down here before you, and got this far. It still has their gear, and will give it up only one way.",
	Health: 22, Tread: drift, Voice: "wail", Traits: traits{view.Flying, view.Bloodless, view.Wary},
	Moves: moves{jab("touch", "chills", "drift", between(view.Pierce, 4, 5))},
}}

package content

import "knell/game/view"

// The Bell, and what it sends.
var bellMonsters = []monster{
	{
		ID: "warden", Name: "warden", Glyph: 'W', Hue: view.Yellow, Depths: everywhere, Tags: tags(Warden),
		Text:   "Cast from the Bell's own metal. Each toll tells it where you are, and brings more of them. It does not use stairs; you should.",
		Health: 80, Armour: 3, Pace: 11, Tread: clank, Voice: "gong",
		Traits: traits{view.Relentless, view.Sleepless, view.Heavy, view.Bloodless, view.NightEyed},
		Moves:  moves{quick("knell", "strikes", "crush", between(view.Pierce, 8, 10))},
	},
}

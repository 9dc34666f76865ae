package effect

import (
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
)

// Refit must follow a change to the hero's relics or to the gear in use. It is given the Build from before.
func Refit(w *world.World, before *world.Build) {
	w.GearChanged()
	w.Pack().Beats = min(w.Pack().Beats, w.MaxBeats())
	for family, members := range w.Build().Kinship {
		awake := members >= view.KeystoneAt
		if awake == (before.Kinship[family] >= view.KeystoneAt) {
			continue
		}
		event := view.Event{Kind: view.Woke, Item: w.Describe(world.NewItem(content.Keystones[family], 1)), Amount: -1}
		if awake {
			event.Amount = 1
			Play(w, "relic")
		}
		w.Tell(event)
	}
}

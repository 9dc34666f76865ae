package effect

import (
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// grant does an effect on the hero or on the floor as a whole.
func grant(w *world.World, e *view.Effect) {
	pack, amount := w.Pack(), e.Amount.Min
	switch e.Op {
	case view.Toll:
		toll(w)
		return
	case view.Identify:
		for _, item := range pack.Slots {
			Identify(w, item)
		}
		return
	case view.Hone:
		pack.Honing += amount
	case view.Rivet:
		pack.Rivets += amount
	case view.Grow:
		health := w.Health.Get(w.Hero)
		health.Now, health.Max = health.Now+amount, health.Max+amount
	case view.Wind:
		Wind(w, amount)
	case view.Chart:
		chart(w)
	default: // Atone
		w.Tolls = max(w.Tolls-amount, 0)
	}
	w.Tell(view.Event{Kind: view.Granted, Op: e.Op, Amount: amount})
}

// Wind gives charges to each of the hero's instruments.
func Wind(w *world.World, charges int) {
	for i := range w.Pack().Slots {
		if item := &w.Pack().Slots[i]; item.Count > 0 && item.Kind.Kind().Class == view.Instrument {
			item.Charges = min(item.Charges+charges, item.Kind.Kind().Charges)
		}
	}
}

// Identify teaches the hero what an item is.
func Identify(w *world.World, item world.Item) {
	if item.Count == 0 || w.Lore[item.Kind].Known {
		return
	}
	look := w.Describe(item).Kind.ID
	w.Lore[item.Kind].Known = true
	w.Tell(view.Event{Kind: view.Identified, Item: w.Describe(item), Cause: look})
	for id, loot := range w.Loot.All() {
		if loot.Kind == item.Kind {
			*w.Render.Get(id) = item.Kind.Kind().Render
		}
	}
}

func chart(w *world.World) {
	for i := range w.Map {
		if w.Map[i].Terrain == grid.Wall {
			continue
		}
		for p := range grid.Disc(grid.PointAt(i), 1) {
			w.Remember(p)
		}
	}
	for _, trap := range w.Traps.All() {
		trap.Spotted, trap.LooksArmed = true, trap.Armed
	}
	for _, loot := range w.Loot.All() {
		loot.Seen = true
	}
}

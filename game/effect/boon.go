package effect

import (
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

func hone(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	w.Pack().Honing += e.Amount.Min
	tellGrant(w, e)
}

func rivet(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	w.Pack().Rivets += e.Amount.Min
	tellGrant(w, e)
}

func grow(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	health := w.Health.Get(w.Hero)
	health.Now, health.Max = health.Now+e.Amount.Min, health.Max+e.Amount.Min
	tellGrant(w, e)
}

func wind(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	Wind(w, e.Amount.Min)
	tellGrant(w, e)
}

func identifyAll(w *world.World, _ world.Cast, _ *view.Effect, _ []grid.Point) {
	for _, item := range &w.Pack().Slots {
		Identify(w, item)
	}
}

func tellGrant(w *world.World, e *view.Effect) {
	w.Tell(view.Event{Kind: view.Granted, Op: e.Op, Amount: e.Amount.Min})
}

// Wind gives the hero beats, and as many charges to each tool.
func Wind(w *world.World, charges int) {
	gainBeats(w, charges)
	for i := range w.Pack().Slots {
		if item := &w.Pack().Slots[i]; item.Count > 0 && item.Kind.Kind().Class == view.Tool {
			item.Charges = min(item.Charges+charges, w.Figures(*item).Capacity)
		}
	}
}

// Identify teaches the hero what an item is. A fork learns nothing.
func Identify(w *world.World, item world.Item) {
	if item.Count == 0 || w.Lore[item.Kind].Known || w.Trial != nil {
		return
	}
	look := w.Describe(item).Kind.ID
	w.Lore[item.Kind].Known = true
	w.Tell(view.Event{Kind: view.Identified, Item: w.Describe(item), Cause: look})
	for id, loot := range w.Loot.All() {
		if loot.Kind == item.Kind {
			w.Redraw(id)
		}
	}
}

func chart(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	w.Charted = true
	for i := range w.Map {
		if w.Map[i].Terrain.Looks() == grid.Wall {
			continue
		}
		for p := range grid.Disc(grid.PointAt(i), 1) {
			w.Remember(p)
		}
	}
	for _, id := range w.Traps.Owners() {
		w.Spot(id)
	}
	for _, loot := range w.Loot.All() {
		loot.Seen = true
	}
	tellGrant(w, e)
}

func give(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	kind, _ := content.FindItem(e.Kind)
	if item := world.NewItem(kind, e.Amount.Min); w.Pack().Fits(kind) {
		w.Pack().Stow(item)
		w.Tell(view.Event{Kind: view.PickedUp, Item: w.Describe(item)})
	} else {
		w.SpawnLoot(world.Loot{Item: item}, w.HeroAt())
	}
}

package effect

import (
	"knell/ecs"
	"knell/game/content"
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
	default:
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
	look := w.Describe(item).Kind.Name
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

// rob lets a monster take an item, or a charge, from the hero.
func rob(w *world.World, thief, victim ecs.ID, op view.Op) {
	if victim != w.Hero || !w.Alive(thief) || op == view.Steal && w.Swag.Has(thief) {
		return
	}
	var prizes []*world.Item
	for i := range w.Pack().Slots {
		if item := &w.Pack().Slots[i]; item.Count > 0 && tempting(item.Kind.Kind(), item, op) {
			prizes = append(prizes, item)
		}
	}
	if len(prizes) == 0 {
		return
	}
	prize := prizes[w.Rand.IntN(len(prizes))]
	taken := *prize
	if op == view.Sap {
		prize.Charges--
	} else {
		taken = prize.TakeOne()
		w.Swag.Set(thief, taken)
	}
	w.Tell(view.Event{Kind: view.Stole, Who: w.Who(thief), Item: w.Describe(taken), Op: op})
}

func tempting(kind *content.Item, item *world.Item, op view.Op) bool {
	if op == view.Sap {
		return kind.Class == view.Instrument && item.Charges > 0
	}
	return kind.Disguised() || kind.Class == view.Device
}

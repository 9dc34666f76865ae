package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
)

// rob lets a monster take an item, or a charge, from the hero.
func rob(w *world.World, thief, victim ecs.ID, op view.Op) {
	if victim != w.Hero || !w.Alive(thief) || op == view.Steal && w.Swag.Has(thief) {
		return
	}
	var prizes []*world.Item
	for i := range w.Pack().Slots {
		if item := &w.Pack().Slots[i]; item.Count > 0 && tempting(item, op) {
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

func tempting(item *world.Item, op view.Op) bool {
	class := item.Kind.Kind().Class
	if op == view.Sap {
		return class == view.Instrument && item.Charges > 0
	}
	return class.Disguised() || class == view.Device
}

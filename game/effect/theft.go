package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
)

func steal(w *world.World, c world.Cast, e *view.Effect, victim ecs.ID) {
	if w.Stolen.Has(c.Owner) {
		return
	}
	small := func(item *world.Item) bool {
		class := item.Kind.Kind().Class
		return class.Disguised() || class == view.Device
	}
	if prize := choosePrize(w, c.Owner, victim, small); prize != nil {
		taken := prize.TakeOne()
		w.Stolen.Set(c.Owner, taken)
		w.Tell(view.Event{Kind: view.Stole, Who: w.Who(c.Owner), Item: w.Describe(taken), Op: e.Op})
	}
}

// choosePrize picks one of the tempting items in a victim's pack, or returns nil.
func choosePrize(w *world.World, thief, victim ecs.ID, tempting func(*world.Item) bool) *world.Item {
	pack := w.Packs.Get(victim)
	if pack == nil || !w.Alive(thief) {
		return nil
	}
	prizes := make([]*world.Item, 0, view.PackSize)
	for i := range pack.Slots {
		if item := &pack.Slots[i]; item.Count > 0 && tempting(item) {
			prizes = append(prizes, item)
		}
	}
	if len(prizes) == 0 {
		return nil
	}
	return prizes[w.Rand.IntN(len(prizes))]
}

package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
)

// Futile reports whether a cast would do nothing if it struck only this creature.
func Futile(w *world.World, c world.Cast, id ecs.ID) bool {
	effects := c.Move().Effects
	for i := range effects {
		switch e, rule := &effects[i], ops[effects[i].Op]; {
		case rule.idle != nil && rule.idle(w), shrugsOff(w, c, e, id):
		case rule.job != nil && c.Move().On != "" && !editable(w, e.Op, w.NextAct(id)):
		case rule.resisted != nil && !e.OnSelf && rule.resisted(w, c, e, id):
		default:
			return false
		}
	}
	return len(effects) > 0
}

// needsVictim reports whether a move does nothing unless it strikes a creature.
func needsVictim(move *view.Move) bool {
	return !slices.ContainsFunc(move.Effects, func(e view.Effect) bool { return e.OnSelf || ops[e.Op].creature == nil && ops[e.Op].job == nil })
}

// tellFailures says whom a cast of the hero's, or one at the hero, is about to leave unchanged.
func tellFailures(w *world.World, c world.Cast, struck []ecs.ID) {
	move := c.Move()
	if move.On != "" && move.Windup == 0 {
		return // nobody chose it
	}
	if c.Owner == w.Hero && len(struck) == 0 && needsVictim(move) {
		w.Tell(view.Event{Kind: view.Missed, Who: w.Who(c.Owner), Move: move})
	}
	for _, id := range struck {
		if (c.Owner == w.Hero || id == w.Hero) && Futile(w, c, id) {
			w.TellOf(id, view.Event{Kind: view.Resisted, Who: w.Who(c.Owner), Whom: w.Who(id), Move: move})
		}
	}
}

func unhearing(w *world.World, c world.Cast, _ *view.Effect, id ecs.ID) bool {
	return cannotHear(w, id) && (c.Owner != w.Hero || id == w.Hero || !w.Has(w.Hero, view.Penetrating))
}

func unhurt(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	return w.Health.Get(id).Now == w.Health.Get(id).Max
}

func proof(w *world.World, _ world.Cast, e *view.Effect, id ecs.ID) bool {
	return immune(w, id, e.Status) || e.Status == view.Rooted && w.Has(id, view.Immobile)
}

func well(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	for status := range w.StatusesOf(id).All() {
		if status.Bad() {
			return false
		}
	}
	return true
}

func planted(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	return w.Has(id, view.Heavy) || w.Has(id, view.Immobile)
}

func immobile(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	return w.Has(id, view.Immobile)
}

func sleepless(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	return !w.Minds.Has(id) || w.Asleep(id) || wakeful(w, id)
}

func allWound(w *world.World) bool {
	return fullBeats(w) && !slices.ContainsFunc(w.Pack().Slots[:], func(item world.Item) bool {
		return item.Count > 0 && item.Kind.Kind().Class == view.Tool && item.Charges < w.Figures(item).Capacity
	})
}

func allKnown(w *world.World) bool {
	return !slices.ContainsFunc(w.Pack().Slots[:], func(item world.Item) bool { return item.Count > 0 && !w.Lore[item.Kind].Known })
}

func blameless(w *world.World) bool { return w.Clamour == 0 }

func allCharted(w *world.World) bool { return w.Charted }

func unbaffled(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	return !w.Minds.Has(id) || unaware(w, id) || w.Has(id, view.Sealing) || w.Has(id, view.Final)
}

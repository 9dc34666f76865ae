package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// harmKind is how an op takes health.
type harmKind uint8

const (
	harmless harmKind = iota
	blunt             // its Amount, less armour
	piercing          // its Amount
	heard             // its Amount, from whatever can hear
	choral            // its Amount, for each on the hero's side
	falling           // as a chasm does
)

// Expected is the harm that a cast would do to a victim as things stand. With
// no victim, it is the harm before any defence.
func Expected(w *world.World, c world.Cast, victim ecs.ID) view.Range {
	var total view.Range
	if c.Ref.Index == content.LungeIndex {
		c.Ref.Index = 0
	}
	effects := c.Move().Effects
	for i := range effects {
		switch e := &effects[i]; {
		case e.OnSelf || ops[e.Op].harm == harmless:
		case ops[e.Op].harm == falling:
			total.Min, total.Max = total.Min+fallHarm(w), total.Max+fallHarm(w)
		default:
			total.Min += damage(w, c, ops[e.Op].harm, e.Amount.Min, victim)
			total.Max += damage(w, c, ops[e.Op].harm, e.Amount.Max, victim)
		}
	}
	return total
}

// Damages reports whether an effect with this Op takes its Amount from health.
func Damages(op view.Op) bool {
	rule := ops[op] // A replay may hold an op that is gone.
	return rule != nil && rule.harm != harmless && rule.harm != falling
}

// Listed is the harm that a move's table gives it.
func Listed(move *view.Move) (total view.Range) {
	for i := range move.Effects {
		if e := &move.Effects[i]; !e.OnSelf && ops[e.Op].harm != harmless {
			total.Min, total.Max = total.Min+e.Amount.Min, total.Max+e.Amount.Max
		}
	}
	return total
}

// damage turns a roll into the health that a victim loses.
func damage(w *world.World, c world.Cast, sort harmKind, rolled int, victim ecs.ID) int {
	if sort == choral {
		rolled *= 1 + w.Followers()
	}
	lost := view.Scale(rolled, force(w, c, victim))
	switch {
	case victim == ecs.None:
		return lost
	case sort == heard && unhearing(w, c, nil, victim):
		return 0
	case warded(w, victim):
		return 1
	case parries(w, c, victim):
		lost /= 2
	}
	if sort == blunt {
		// A third always gets through, so that no armour makes a monster harmless.
		lost = max(lost-w.Armour(victim), (lost+2)/3)
	}
	return max(lost, 1)
}

func cannotHear(w *world.World, id ecs.ID) bool {
	return w.Has(id, view.Deaf) || w.Map.At(w.At(id)).Cloud == grid.Hush
}

// force is the percentage of its roll that a cast does.
func force(w *world.World, c world.Cast, victim ecs.ID) int {
	percent := c.Force
	scale := func(applies bool, by int) {
		if applies {
			percent = percent * by / 100
		}
	}
	stack := func(trait view.Trait, by int) {
		for range w.Stacks(trait) {
			percent = percent * by / 100
		}
	}
	scale(c.Braced && victim == w.Hero, 50)
	scale(shelter(w, c, victim) != ecs.None, 50)
	switch {
	case c.Ref.Table == content.OfTrap && w.Side(victim) == world.Heroes:
		stack(view.Sapper, 50)
		return percent
	case c.Ref.Table == content.OfTrap:
		stack(view.Saboteur, 150)
		return percent
	case c.Owner == victim && victim == w.Hero:
		return min(percent, 100) // nobody hones a blade for their own hide
	case c.Owner == w.Hero && w.Is(victim, view.Burning):
		stack(view.Kindling, 150)
	}
	for status := range w.StatusesOf(c.Owner).All() {
		percent = status.Kind().Force.Of(percent)
	}
	if !isBlow(w, c) {
		return percent
	}
	if unaware(w, victim) {
		percent *= 2
		stack(view.Backstab, 150)
	}
	if victim != ecs.None && w.Has(w.Hero, view.Counter) && w.Windup(victim) != nil {
		stack(view.Counter, 150)
	}
	if shatters(w, c) {
		stack(view.Shattering, 150)
	}
	if w.Drowned {
		stack(view.Resonant, 200)
	}
	return percent
}

// ForceOnMonsters is the percentage of its listed harm that a trap does to a monster.
func ForceOnMonsters(w *world.World, trap ecs.ID) int { return force(w, w.TrapCast(trap), ecs.None) }

// isBlow reports whether a cast is the hero's fist, weapon or missile.
func isBlow(w *world.World, c world.Cast) bool {
	if c.Owner != w.Hero || c.Move().On != "" || c.Move().Windup > 0 {
		return false
	}
	if c.Ref.Table != content.OfItem {
		return c.Ref == content.MoveRef{}
	}
	class := content.ItemID(c.Ref.Kind).Kind().Class
	return class == view.Weapon || class == view.Missile || class == view.Launcher
}

// shatters reports whether a cast is a blow that spends clamour.
func shatters(w *world.World, c world.Cast) bool {
	return c.Ref.Index == 0 && isBlow(w, c) && w.Has(w.Hero, view.Shattering) && w.Affords(view.ShatterClamour)
}

func unaware(w *world.World, id ecs.ID) bool {
	mind := w.Minds.Get(id)
	return mind != nil && mind.State != view.Hunting
}

func warded(w *world.World, id ecs.ID) bool { return w.Has(id, view.Warded) && !w.Is(id, view.Exposed) }

func parries(w *world.World, c world.Cast, id ecs.ID) bool {
	return w.Has(id, view.Parrying) && isBlow(w, c) && !unaware(w, id) && !w.Is(id, view.Exposed) && w.Windup(id) == nil
}

// Force is the percentage of their listed harm that a cast's effects do, whoever is struck.
func Force(w *world.World, c world.Cast) int { return force(w, c, ecs.None) }

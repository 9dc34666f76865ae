package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Expected is the harm that a cast would do to a victim as things stand. With
// no victim, it is the harm before any defence.
func Expected(w *world.World, c world.Cast, victim ecs.ID) view.Range {
	var total view.Range
	if c.Ref.Index == content.LungeIndex {
		c.Ref.Index = 0
	}
	for _, e := range c.Move().Effects {
		switch {
		case e.OnSelf:
		case e.Op == view.Plunge:
			total.Min, total.Max = total.Min+fallHarm(w), total.Max+fallHarm(w)
		case e.Op.Damages():
			total.Min += damage(w, c, e.Op, e.Amount.Min, victim)
			total.Max += damage(w, c, e.Op, e.Amount.Max, victim)
		}
	}
	return total
}

// damage turns a roll into the health that a victim loses.
func damage(w *world.World, c world.Cast, op view.Op, rolled int, victim ecs.ID) int {
	harm := view.Scale(rolled, force(w, c, victim))
	switch {
	case victim == ecs.None:
		return harm
	case op == view.Peal && (w.Deaf(victim) || w.Map.At(w.At(victim)).Cloud == grid.Hush):
		return 0
	case warded(w, victim):
		return 1
	case parries(w, c, victim):
		harm /= 2
	}
	if op == view.Harm || op == view.Drain {
		// A third always gets through, so that no armour makes a monster harmless.
		harm = max(harm-w.Armour(victim), (harm+2)/3)
	}
	return max(harm, 1)
}

// force is the percentage of its roll that a cast does.
func force(w *world.World, c world.Cast, victim ecs.ID) int {
	const ghostForce = 70 // with its weapon, on the first floor
	percent := 100
	scale := func(applies bool, by int) {
		if applies {
			percent = percent * by / 100
		}
	}
	if c.Ref.Family == content.OfTrap {
		percent = content.Peril(w.Depth, percent)
		scale(victim == w.Hero && w.Has(w.Hero, view.Sapper), 50)
		scale(victim != w.Hero && w.Has(w.Hero, view.Saboteur), 150)
		return percent
	}
	scale(c.Owner == w.Hero && victim != w.Hero, 100+w.Pack().Honing)
	scale(w.IsGhost(c.Owner), content.Peril(w.Depth, ghostForce))
	scale(w.Is(c.Owner, view.Mighty), 150)
	if isBlow(w, c) {
		scale(unaware(w, victim), 200)
		scale(unaware(w, victim) && w.Has(w.Hero, view.Backstab), 150)
		scale(w.Has(w.Hero, view.Counter) && victim != ecs.None && w.Windup(victim) != nil, 150)
		scale(w.Drowned && w.Has(w.Hero, view.Resonant), 200)
	}
	return percent
}

// isBlow reports whether a cast is the hero's fist, weapon or missile.
func isBlow(w *world.World, c world.Cast) bool {
	if c.Owner != w.Hero || c.Move().On != "" || c.Move().Windup > 0 {
		return false
	}
	if c.Ref.Family == content.Bare {
		return true
	}
	class := content.ItemID(c.Ref.Kind).Kind().Class
	return class == view.Weapon || class == view.Missile || class == view.Launcher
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

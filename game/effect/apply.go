package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// apply does one effect of a cast, to whatever its Op works on.
func apply(w *world.World, c world.Cast, e *view.Effect, tiles []grid.Point, struck []ecs.ID) {
	switch e.Op {
	case view.Dash, view.Leap, view.Retreat:
		moveDoer(w, c, e)
	case view.Fill, view.Cover, view.Darken, view.Light, view.Spring, view.Rearm:
		for _, p := range tiles {
			applyToTile(w, c, e, p)
		}
	case view.Smash:
		Smash(w, tiles)
	case view.Lay:
		layTrap(w, c, e.Kind)
	case view.Summon:
		summon(w, c, e)
	case view.Din:
		makeNoise(w, noise{at: c.Aim, loudness: e.Amount.Min, sound: c.Move().Sound, decoy: c.Owner == w.Hero})
	case view.Alarm:
		raiseAlarm(w, c, e.Amount.Min)
	case view.Feign:
		feign(w, c.Owner)
	case view.Delay, view.Hasten, view.Swap, view.Repeat, view.Cancel, view.Sync:
		editWithin(w, c.Owner, e, tiles, struck)
	case view.Hone, view.Rivet, view.Grow, view.Wind, view.Chart, view.Identify, view.Toll, view.Atone:
		grant(w, e)
	default:
		for _, id := range struck {
			if w.Alive(id) {
				applyToCreature(w, c, e, id)
			}
		}
	}
}

func applyToCreature(w *world.World, c world.Cast, e *view.Effect, id ecs.ID) {
	switch e.Op {
	case view.Harm, view.Pierce, view.Peal, view.Shock, view.Drain:
		strike(w, c, e, id)
	case view.Maul:
		c.Ref.Index, c.Target = 0, id
		if w.Alive(c.Owner) {
			c.From = w.At(c.Owner)
			land(w, c)
		}
	case view.Plunge:
		plunge(w, c, id)
	case view.Heal:
		Heal(w, id, w.Health.Get(id).Max*e.Amount.Min/100)
	case view.Afflict:
		afflict(w, id, e.Status, e.Amount.Min)
	case view.Cure:
		cure(w, id)
	case view.Push, view.Pull:
		shove(w, c, e, id)
	case view.Trade:
		trade(w, c.Owner, id)
	case view.Blink:
		blink(w, id, e.Amount.Min)
	case view.Lull:
		Lull(w, id)
	case view.Steal, view.Sap:
		rob(w, c.Owner, id, e.Op)
	case view.Perish:
		kill(w, id, blame{})
	default:
		panic("effect: no rule for " + e.Op)
	}
}

func applyToTile(w *world.World, c world.Cast, e *view.Effect, p grid.Point) {
	switch e.Op {
	case view.Fill:
		fill(w, p, e.Cloud, e.Amount.Min)
	case view.Cover:
		cover(w, p, e.Terrain)
	case view.Spring:
		spring(w, w.Occupant(p, world.Sunk))
	case view.Rearm:
		rearm(w, c.Owner, w.Occupant(p, world.Sunk))
	default: // Darken or Light
		w.Map[grid.Index(p)].Dark = e.Op == view.Darken
		w.SightChanged()
	}
}

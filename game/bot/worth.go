package bot

import (
	"slices"

	"knell/game/bot/search"
	"knell/game/view"
)

const priceless = 1000

// worth ranks a stack of items. What is worth 0 is not carried.
func (c *careful) worth(v *view.View, item *view.Item) int {
	kind, skills := item.Kind, &c.planner.Skills
	switch {
	case kind.Class == view.Upgrade || kind.Class == view.Key:
		return priceless
	case kind.Class == view.Relic:
		return relicWorth(kind)
	case kind.Class.Gear():
		if item.InUse || c.improves(v, kind) {
			return priceless
		}
		return 0
	case kind.Class == view.Instrument:
		return 80
	case !item.Known:
		return 40
	case kind.Class == view.Launcher:
		return 6 * item.Charges
	case kind.Class == view.Missile:
		return min((4+search.MeanHarm(kind.Thrown))*item.Count, 35)
	}
	move := &kind.Moves[0]
	boon, _ := move.Find(view.Afflict)
	switch {
	case heals(item) || boon.Status == view.Mending:
		return 100 * item.Count
	case move.Does(view.Chart) || move.Does(view.Identify) || move.Does(view.Wind) || move.Does(view.Atone) || boon.Status == view.Keen:
		return 15
	case !skills.Tries(move) && !skills.Tries(kind.Thrown):
		return 0
	case kind.Class == view.Device && c.laysHandyTrap(kind):
		return 45 + 5*item.Count
	case kind.Class == view.Tool:
		return 35
	}
	return 10 + 15*item.Count
}

// improves reports whether a weapon or an armour is better than the one in use.
func (c *careful) improves(v *view.View, kind *view.ItemKind) bool {
	slot, ok := findSlot(v, func(item *view.Item) bool { return item.InUse && item.Kind.Class == kind.Class })
	return !ok || c.gearWorth(kind) > c.gearWorth(v.Hero.Pack[slot].Kind)
}

func (c *careful) gearWorth(kind *view.ItemKind) int {
	quiet := 0
	if c.planner.Skills.Noise {
		quiet = 1
	}
	if kind.Class == view.Armour {
		worth := 10*kind.Protection - 5*kind.StepTicks - 3*quiet*kind.StepNoise + 2*len(kind.Traits) + 5*len(kind.Moves)
		if kind.Traits.Has(view.Deaf) {
			worth -= 6
		}
		return worth
	}
	blow := &kind.Moves[0]
	if blow.Does(view.Peal) {
		return 0 // too much is deaf
	}
	// A long blow is hard to fit between a monster's, so it counts for less than its rate.
	worth := 130*(search.MeanHarm(blow)-1)/(blow.Time+3) - quiet*4*view.ClamourOf(blow.Noise) + 8*len(kind.Traits)
	if blow.Range > 1 {
		worth += 22 * blow.Range
	}
	if blow.Does(view.Push) {
		worth += 15
	}
	return worth
}

func relicWorth(kind *view.ItemKind) int {
	// Each list runs from the least use to the most.
	traits := view.Traits{view.Returning, view.Patient, view.KeenEared, view.Resonant, view.Saboteur, view.Backstab, view.Thrifty, view.Counter, view.SecondWind}
	cues := []view.Cue{view.OnWait, view.OnArrival, view.OnHurt, view.OnDodge, view.OnToll, view.OnKill}
	worth := 1
	for _, trait := range kind.Traits {
		worth = max(worth, 2+slices.Index(traits, trait))
	}
	for i := range kind.Moves {
		if len(kind.Traits) == 0 {
			worth = max(worth, 6+slices.Index(cues, kind.Moves[i].On))
		}
	}
	return worth
}

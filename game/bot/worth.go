package bot

import (
	"knell/game/bot/search"
	"knell/game/view"
)

const priceless = 1000

// worth ranks a stack of items. What is worth 0 is not carried.
func (c *careful) worth(v *view.View, item *view.Item) int {
	kind, skills := item.Kind, &c.planner.Skills
	switch {
	case kind.Class == view.Relic:
		return appraise(v).relic(kind)
	case kind.Class == view.Captive && len(v.Followers) >= view.MaxFollowers:
		return 0
	case kind.Class.Slotless():
		return priceless
	case kind.Class.Gear():
		if item.InUse || c.improves(v, item) {
			return priceless
		}
		return 0
	case kind.Class == view.Instrument:
		return max(80+appraise(v).inscriptions(item)/10, 1)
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

// improves reports whether a weapon or an armour is better than the one in use. Both are weighed
// as if the hero had no other, or each might make the other look better.
func (c *careful) improves(v *view.View, item *view.Item) bool {
	const margin, inscribed = 3, 8 // the worth of a point of gear, as an answer's is counted
	slot, ok := findSlot(v, func(other *view.Item) bool { return other.InUse && other.Kind.Class == item.Kind.Class })
	if !ok {
		return true
	}
	inUse := &v.Hero.Pack[slot]
	worth := func(gear *view.Item) int {
		a := appraiser{View: v, blow: v.Hero.Blow}
		if gear.Kind.Class == view.Weapon {
			a.blow = &gear.Kind.Moves[0]
		}
		return c.gearWorth(gear.Kind) + a.inscriptions(gear)/inscribed
	}
	return worth(item) > worth(inUse)+margin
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
	// A long blow is hard to fit between a monster's, so it counts for less than its rate.
	worth := 130*(search.MeanHarm(blow)-1)/(blow.Time+3) - quiet*4*view.ClamourOf(blow.Noise) + 8*len(kind.Traits)
	if blow.Range > 1 {
		worth += 22 * blow.Range
	}
	if blow.Does(view.Push) || blow.Does(view.Afflict) || blow.Does(view.Drain) {
		worth += 15
	}
	return worth
}

package bot

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// tend is a quiet turn's work on the hero and the pack, if any needs doing.
func (c *careful) tend(v *view.View) (view.Command, bool) {
	if slot, ok := findSlot(v, func(item *view.Item) bool { return item.Kind != c.useless && c.dueForUse(v, item) }); ok {
		c.tending = v.Hero.Pack[slot].Kind
		return use(slot), true
	}
	if slot, ok := findSlot(v, func(item *view.Item) bool { return c.worth(v, item) == 0 }); ok {
		return view.Command{Verb: view.Drop, Slot: slot}, true
	}
	return view.Command{Verb: view.PickUp}, c.canLiftTrap(v)
}

func (c *careful) dueForUse(v *view.View, item *view.Item) bool {
	kind := item.Kind
	switch {
	case kind.Class.Gear():
		return !item.InUse && c.improves(v, item)
	case kind.Class == view.Launcher:
		return !item.InUse && item.Charges > 0
	case !item.Known:
		// A tonic is tried when it would not be wasted if it healed.
		return len(v.Monsters) == 0 && (kind.Class == view.Score || health(v) <= 60 || freeSlots(v) == 0)
	case !kind.Class.Disguised():
		return false
	}
	move := &kind.Moves[0]
	boon, _ := move.Find(view.Afflict)
	switch {
	case move.Does(view.Atone):
		return margin(v) <= leavingMargin
	case heals(item) || boon.Status == view.Mending:
		return c.needsHealing(v)
	case move.Does(view.Identify):
		_, needed := findSlot(v, func(other *view.Item) bool { return !other.Known })
		return needed
	case move.Does(view.Wind):
		_, needed := findSlot(v, func(other *view.Item) bool { return other.Kind.Class == view.Tool && other.Charges == 0 })
		return needed || v.Hero.Beats == 0
	}
	return move.Does(view.Chart) && !c.explored || boon.Status == view.Keen
}

// needsHealing reports whether to drink now, with neither a shrine nor the stairs to do it for nothing.
func (c *careful) needsHealing(v *view.View) bool {
	const low, fitForBoss = 38, 55
	if health(v) > fitForBoss || v.Hero.Statuses.Has(view.Mending) {
		return false
	}
	if _, shrine := v.Map.Find(grid.Shrine); shrine && health(v) > low/2 {
		return false
	}
	if stairsOpen(v) && c.explored {
		return health(v) <= low/2
	}
	return health(v) <= low || c.boss.ID != 0 && c.leaving(v)
}

func freeSlots(v *view.View) (free int) {
	for i := range v.Hero.Pack {
		if v.Hero.Pack[i].Count == 0 {
			free++
		}
	}
	return free
}

// covets reports whether loot is worth going to, and making room for.
func (c *careful) covets(v *view.View, loot *view.Loot) bool {
	worth := c.worth(v, &loot.Item)
	if loot.Sealed || loot.Kind.Class == view.Instrument && (v.Hero.Verbs.Has(loot.Kind.Teaches) || instruments(v) >= view.MaxInstruments) {
		return false
	}
	if loot.Kind.Class == view.Captive && c.uncaged {
		return false
	}
	if loot.Choice && slices.ContainsFunc(v.Items, func(other view.Loot) bool {
		return other.Choice && !other.Sealed && grid.Distance(other.At, loot.At) <= 6 && c.worth(v, &other.Item) > worth
	}) {
		return false
	}
	if worth == 0 || loot.Wanted || fits(v, loot.Kind) {
		return worth > 0
	}
	_, least := c.leastWorth(v)
	return worth > least+5
}

func fits(v *view.View, kind *view.ItemKind) bool {
	return freeSlots(v) > 0 || kind.Class.Slotless()
}

// take picks up loot underfoot, in place of something else if need be, or chooses from it.
func (c *careful) take(v *view.View, loot *view.Loot) view.Command {
	switch {
	case loot.Kind.Class.Offers():
		return choose(v)
	case loot.Wanted || fits(v, loot.Kind):
		c.uncaged = c.uncaged || loot.Kind.Class == view.Captive
		return view.Command{Verb: view.PickUp}
	}
	slot, _ := c.leastWorth(v)
	return view.Command{Verb: view.Exchange, Slot: slot}
}

func (c *careful) leastWorth(v *view.View) (slot, least int) {
	least = priceless
	for i := range v.Hero.Pack {
		if worth := c.worth(v, &v.Hero.Pack[i]); worth < least {
			slot, least = i, worth
		}
	}
	return slot, least
}

func instruments(v *view.View) (n int) {
	for i := range v.Hero.Pack {
		if item := &v.Hero.Pack[i]; item.Count > 0 && item.Kind.Class == view.Instrument {
			n++
		}
	}
	return n
}

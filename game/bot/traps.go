package bot

import (
	"slices"

	"knell/game"
	"knell/game/auto"
	"knell/game/bot/search"
	"knell/game/view"
	"knell/levels/grid"
)

// canLiftTrap reports whether PickUp would take up a trap that is worth carrying.
func (c *careful) canLiftTrap(v *view.View) bool {
	if v.LootAt(v.Hero.At) != nil || v.Map.Terrain(v.Hero.At) == grid.Shrine {
		return false
	}
	// PickUp takes the first that it finds, wanted or not.
	for at := range grid.Disc(v.Hero.At, 1) {
		if trap := v.TrapAt(at); trap != nil && trap.Armed && trap.Kind.Device != "" {
			return c.wantsTrap(v, trap)
		}
	}
	return false
}

// wantsTrap reports whether a trap could be lifted, and is worth its room in the pack.
func (c *careful) wantsTrap(v *view.View, trap *view.Trap) bool {
	if !c.planner.Skills.Traps || !trap.Armed || trap.Kind.Device == "" || !handy(trap.Kind) {
		return false
	}
	_, stacks := findSlot(v, func(item *view.Item) bool { return item.Kind.ID == trap.Kind.Device })
	return stacks || freeSlots(v) > 0
}

// handy reports whether a trap hurts whoever treads on it, and not the hero beside it.
func handy(kind *view.TrapKind) bool {
	return kind.Moves[0].Size == 0 && search.MeanHarm(&kind.Moves[0]) > 0
}

// fetchTrap goes a few steps out of the way for a trap to carry.
func (c *careful) fetchTrap(v *view.View) (view.Command, bool) {
	const detour = 5
	var beside grid.Set
	for i := range v.Traps {
		trap := &v.Traps[i]
		if grid.Distance(trap.At, v.Hero.At) <= detour && v.Visible.Has(trap.At) {
			c.passed.Add(trap.At)
		}
		if !c.passed.Has(trap.At) || c.tried.Has(trap.At) || !c.wantsTrap(v, trap) {
			continue
		}
		if grid.Distance(trap.At, v.Hero.At) <= 1 {
			c.tried.Add(trap.At)
			continue
		}
		for at := range grid.Disc(trap.At, 1) {
			beside.Add(at)
		}
	}
	if beside == (grid.Set{}) {
		return wait, false
	}
	command, stop := c.pilot.Head(v, beside.Has)
	return command, stop.Reason == auto.Going
}

func (c *careful) laysHandyTrap(device *view.ItemKind) bool {
	return slices.ContainsFunc(trapKinds, func(kind *view.TrapKind) bool { return kind.Device == device.ID && handy(kind) })
}

var trapKinds = game.Codex().Traps

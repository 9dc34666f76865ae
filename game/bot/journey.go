package bot

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// journey is a turn of getting on with the floor.
func (c *careful) journey(v *view.View) view.Command {
	detours := !c.givesUp(v)
	if detours {
		if command, ok := c.pray(v); ok {
			return command
		}
	}
	leaving := c.leaving(v)
	if detours && !c.dives && margin(v) > leavingMargin && !c.hounded(v) {
		if command, ok := c.fetchTrap(v); ok {
			return command
		}
		if command, ok := c.seekTreasure(v); ok {
			return command
		}
	}
	if command, ok := c.gather(v, leaving); ok {
		return command
	}
	if command, ok := c.descend(v); ok {
		return command
	}
	if command, ok := c.seekBoss(v); ok {
		return command
	}
	return c.tryAgain()
}

// givesUp reports whether the hero has gone round in circles for so long that detours are not worth it on this floor.
func (c *careful) givesUp(v *view.View) bool {
	const patience = 60
	if c.circling >= patience {
		c.explored = true
		return true
	}
	if c.circling++; !slices.Contains(c.lately[:], v.Hero.At) {
		c.circling = 0
	}
	c.lately[v.Turn%len(c.lately)] = v.Hero.At
	return false
}

// seekTreasure goes for the prize before it seals, and then for what hums.
func (c *careful) seekTreasure(v *view.View) (view.Command, bool) {
	if c.thorough || c.boss.ID != 0 && c.boss.Mind != view.Asleep {
		return wait, false
	}
	if i := slices.IndexFunc(v.Items, func(loot view.Loot) bool { return loot.Prize && !loot.Sealed }); i >= 0 {
		if v.Items[i].At == v.Hero.At {
			return c.take(v, &v.Items[i]), true
		}
		if command, ok := c.head(v, func(at grid.Point) bool { return at == v.Items[i].At }); ok {
			return command, true
		}
	}
	return c.followHums(v)
}

// leaving reports whether the hero has had enough of this floor.
func (c *careful) leaving(v *view.View) bool {
	const spent, worn = 30, 65
	if c.dives || c.explored {
		return true
	}
	if c.boss.ID != 0 {
		return c.boss.Mind != view.Asleep || margin(v) <= bossMargin
	}
	satisfied := !c.thorough && (health(v) <= worn || v.Clamour.Past(view.SealMark)) && c.hasChosen(v)
	if margin(v) > leavingMargin && !c.hounded(v) && health(v) > spent && !satisfied {
		return false
	}
	return stairsOpen(v)
}

// hasChosen reports whether the hero has taken, or lost, the floor's prize and every other choice that has been seen.
func (c *careful) hasChosen(v *view.View) bool {
	waiting := func(loot view.Loot) bool { return loot.Kind.Class.Offers() && !loot.Sealed }
	return (len(c.benches) > 0 || v.Clamour.Past(view.SealMark)) && !slices.ContainsFunc(v.Items, waiting)
}

// gather goes for loot that is worth having and, unless it is time to leave,
// for what is unexplored. A sleeping boss is left until last.
func (c *careful) gather(v *view.View, leaving bool) (view.Command, bool) {
	const bossRoom, detour = 9, 3
	var prizes grid.Set
	for i := range v.Items {
		loot := &v.Items[i]
		if grid.Distance(loot.At, v.Hero.At) <= detour && leaving {
			c.passed.Add(loot.At)
		}
		onTheWay := loot.Kind.Class == view.Relic || loot.Kind.Class == view.Casket && !loot.Prize || c.passed.Has(loot.At) && !c.explored && !c.hounded(v)
		if leaving && !onTheWay || !c.covets(v, loot) {
			continue
		}
		if prizes.Add(loot.At); loot.At == v.Hero.At {
			return c.take(v, loot), true
		}
	}
	if leaving && prizes == (grid.Set{}) {
		return wait, false
	}
	command, ok := c.head(v, func(at grid.Point) bool {
		if c.boss.ID != 0 && grid.Distance(at, c.boss.At) < bossRoom && !leaving {
			return false
		}
		return prizes.Has(at) || !leaving && c.pilot.Frontier(v, at)
	})
	c.explored = c.explored || !ok
	return command, ok
}

// pray goes to a shrine when little of its blessing would be wasted.
func (c *careful) pray(v *view.View) (view.Command, bool) {
	const usual, whenDone, beforeBoss = 45, 60, 70 // percentages of health
	need := usual
	if c.boss.ID != 0 && c.leaving(v) {
		need = beforeBoss
	} else if c.explored {
		need = whenDone
	}
	if health(v) > need || c.hounded(v) || margin(v) <= view.ShrineClamour+leavingMargin {
		return wait, false
	}
	if _, known := v.Map.Find(grid.Shrine); !known {
		return wait, false
	}
	if v.Map.Terrain(v.Hero.At) == grid.Shrine {
		return view.Command{Verb: view.PickUp}, true
	}
	return c.head(v, func(at grid.Point) bool { return v.Map.Terrain(at) == grid.Shrine })
}

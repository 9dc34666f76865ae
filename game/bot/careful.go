package bot

import (
	"cmp"
	"slices"

	"knell/game/bot/search"
	"knell/game/view"
	"knell/levels/grid"
)

// How far short of the wardens' mark, in clamour, it is time to leave, or to face the boss.
const (
	leavingMargin = 12
	bossMargin    = 45
)

// margin is how much more clamour would bring the wardens.
func margin(v *view.View) int { return v.Clamour.Marks[view.WardenMark] - v.Clamour.Level }

// careful is the bot that plays well.
type careful struct {
	walker
	dives      bool // it wants nothing but the stairs
	thorough   bool // it explores all of a floor
	ambushes   bool // it strikes the unaware
	lapseEvery int  // if not 0, so often a fight turn is played with no thought
	fightTurns int
	planner    search.Planner
	fight      search.Fight
	visit
}

// visit is what the careful bot forgets on the stairs.
type visit struct {
	floor    int
	explored bool
	passed   grid.Set       // where the hero came close to something worth a detour
	tried    grid.Set       // traps that the hero stood beside, and could not lift
	upgrades []view.ID      // that have been seen
	rapped   grid.Set       // where the hero has sounded the wall
	lostHum  grid.Set       // hums to which no way was found
	harked   grid.Point     // where the hero last listened
	lately   [16]grid.Point // where the last few turns of the journey began
	circling int            // how many in a row began on one of those
	tending  *view.ItemKind // that the last command used in a quiet moment
	useless  *view.ItemKind // whose use was refused
	fought   int            // turns
	tracker  tracker
	feuds    []feud
	pauses   int // turns in a row spent waiting for something
}

func (c *careful) Next(g Game) view.Command {
	v := g.View()
	if !c.observe(v) {
		return wait
	}
	if command, ok := c.battle(g, c.tracker.fillIn(v)); ok {
		return command
	}
	if c.atEase(v) {
		if command, ok := c.tend(v); ok {
			return command
		}
	}
	command := c.journey(v)
	if harried(v) && command.Verb != view.Descend {
		return c.slipPast(g, command)
	}
	if c.harksFirst(v, command) {
		return view.Command{Verb: view.Hark}
	}
	return command
}

// observe takes in a turn. It reports false if the last command was refused.
func (c *careful) observe(v *view.View) bool {
	tended := c.tending
	if c.tending = nil; !c.notice(v) {
		c.useless = cmp.Or(tended, c.useless)
		return false
	}
	if v.Depth != c.floor {
		c.visit = visit{floor: v.Depth}
	}
	for i := range v.Items {
		if loot := &v.Items[i]; loot.Kind.Class == view.Upgrade && !slices.Contains(c.upgrades, loot.ID) {
			c.upgrades = append(c.upgrades, loot.ID)
		}
	}
	return true
}

// atEase reports whether there is time to stand still.
func (c *careful) atEase(v *view.View) bool {
	return !v.Map.At(v.Hero.At).Cloud.Harmful() && !c.pilot.Swept(v, v.Hero.At) && v.MarkAt(v.Hero.At) == nil && !c.hounded(v)
}

// hounded reports whether it is too late for anything but the stairs.
func (c *careful) hounded(v *view.View) bool { return v.Clamour.Past(view.WardenMark) }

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
	satisfied := !c.thorough && (health(v) <= worn || v.Clamour.Past(view.SealMark)) && c.hasUpgrades(v)
	if margin(v) > leavingMargin && !c.hounded(v) && health(v) > spent && !satisfied {
		return false
	}
	return stairsOpen(v)
}

// hasUpgrades reports whether the hero has taken, or lost, the floor's prize and every other upgrade that has been seen.
func (c *careful) hasUpgrades(v *view.View) bool {
	waiting := func(loot view.Loot) bool { return loot.Kind.Class == view.Upgrade && !loot.Sealed }
	return (len(c.upgrades) > 0 || v.Clamour.Past(view.SealMark)) && !slices.ContainsFunc(v.Items, waiting)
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
		onTheWay := loot.Kind.Class == view.Relic || c.passed.Has(loot.At) && !c.explored && !c.hounded(v)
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

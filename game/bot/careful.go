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
	benches  []view.ID      // and caskets, that have been seen
	uncaged  bool           // it has tried to free a captive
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
		if loot := &v.Items[i]; loot.Kind.Class.Offers() && !slices.Contains(c.benches, loot.ID) {
			c.benches = append(c.benches, loot.ID)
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

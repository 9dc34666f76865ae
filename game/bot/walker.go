package bot

import (
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// walker is what every bot has: a pilot, and a memory of where the boss is.
type walker struct {
	pilot auto.Pilot
	turn  int // one more than that of the last command
	hunt
}

// hunt is the search for one floor's boss.
type hunt struct {
	depth  int
	boss   view.Monster // as last seen; its ID is zero if there is none to kill
	lair   grid.Point   // where it was last seen or heard, until the hero has looked there
	looked grid.Set     // what has been in sight since
	sweeps int
}

// notice takes in a turn. It reports false if the last command was refused.
func (w *walker) notice(v *view.View) bool {
	if v.Turn+1 == w.turn {
		return false
	}
	w.turn = v.Turn + 1
	w.pilot.Notice(v, nil)
	if v.Depth != w.depth {
		w.hunt = hunt{depth: v.Depth}
	}
	for i := range w.looked {
		w.looked[i] |= v.Visible[i]
	}
	if i := slices.IndexFunc(v.Monsters, func(m view.Monster) bool { return isBoss(m.Kind) }); i >= 0 {
		w.hunt = hunt{depth: v.Depth, boss: v.Monsters[i], lair: v.Monsters[i].At}
	} else if w.boss.ID != 0 {
		w.trackBoss(v)
	}
	return true
}

func isBoss(kind *view.MonsterKind) bool {
	return kind.Traits.Has(view.Sealing) || kind.Traits.Has(view.Final)
}

func (w *walker) trackBoss(v *view.View) {
	if stairsOpen(v) {
		w.hunt = hunt{depth: v.Depth}
	}
	for i := range v.Timeline {
		if who := &v.Timeline[i].Who; who.ID == w.boss.ID && who.ID != 0 {
			w.lair = who.At
		}
	}
}

// head goes for the nearest goal, through whatever bars the way. It reports
// false if the hero is there already, or has no way.
func (w *walker) head(v *view.View, goal auto.Goal) (view.Command, bool) {
	command, stop := w.pilot.Head(v, goal)
	return w.force(v, command, stop)
}

func (w *walker) force(v *view.View, command view.Command, stop auto.Stop) (view.Command, bool) {
	switch trap := v.TrapAt(stop.Who.At); {
	case stop.Reason == auto.Held:
		return wait, true
	case stop.Reason != auto.NoSafeWay:
		return command, stop.Reason == auto.Going
	case v.MonsterAt(stop.At) != nil && dreadful(v.MonsterAt(stop.At).Kind):
		return wait, true // It loses interest in what it cannot hear.
	case v.MonsterAt(stop.At) != nil:
		return w.approach(v, stop.At), true
	case trap == nil:
		return wait, true
	case trap.Kind.SetOffBy(view.ByNoise) && v.MarkAt(v.Hero.At) == nil:
		return view.Command{Verb: view.Knock}, true
	}
	return w.approach(v, stop.At), true
}

// approach steps towards a tile that is near, and onto it or into whoever is there.
func (w *walker) approach(v *view.View, at grid.Point) view.Command {
	if grid.Distance(v.Hero.At, at) == 1 {
		return view.Command{Verb: view.Step, At: at}
	}
	if command, stop := w.pilot.Head(v, func(p grid.Point) bool { return grid.Distance(p, at) == 1 }); stop.Reason == auto.Going {
		return command
	}
	return wait
}

func (w *walker) descend(v *view.View) (view.Command, bool) {
	if !stairsOpen(v) {
		return wait, false
	}
	command, stop := w.pilot.Downstairs(v)
	return w.force(v, command, stop)
}

// seekBoss goes to where the boss was last known to be. Failing that it explores,
// and searches the arena and the whole floor by turns.
func (w *walker) seekBoss(v *view.View) (view.Command, bool) {
	const arena = 16
	if w.lair != (grid.Point{}) {
		if command, ok := w.head(v, func(at grid.Point) bool { return grid.Distance(at, w.lair) <= 1 }); ok {
			return command, true
		}
		w.lair = grid.Point{}
	}
	stairs, sealed := v.Map.Find(grid.SealedStairs)
	unsearched := func(at grid.Point) bool {
		return !w.looked.Has(at) && (w.sweeps%2 == 1 || sealed && grid.Distance(at, stairs) <= arena) || w.pilot.Frontier(v, at)
	}
	if command, ok := w.head(v, unsearched); ok {
		return command, true
	}
	w.looked, w.sweeps = grid.Set{}, w.sweeps+1
	return wait, false
}

// tryAgain is a turn with nothing left to do: goals that were given up may be open now.
func (w *walker) tryAgain() view.Command {
	w.pilot.Start(auto.Walk{})
	return wait
}

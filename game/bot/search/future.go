package search

import (
	"knell/game"
	"knell/game/view"
)

// How far ahead a fight is imagined, in ticks. A boss takes longer to lead astray.
const (
	shortHorizon = 45
	longHorizon  = 75
	lastHorizon  = 110 // for a fight that is being put off
)

// future is one way in which a fight might go.
type future struct {
	*Planner
	game.Fork
	me     game.Body
	ticks  int  // since the real present
	fought int  // the ticks that the hero has spent on blows
	cures  int  // the healing draughts left
	letGo  bool // a blow that comes into the hand is to be let go at once
	spent  int  // the worth of the items used and of the nuisances suffered
}

// imagine does a command, follows a stance to the horizon, and returns the cost of all that happens.
func (f *future) imagine(first view.Command, st stance, price int) int {
	f.fight.Start.CopyTo(&f.Fork)
	f.SetUnheard(!f.Skills.Noise)
	f.ticks, f.fought, f.cures, f.spent, f.letGo = 0, 0, 0, price, !f.Holds()
	if f.cure >= 0 {
		f.cures = f.hero.Pack[f.cure].Count
	}
	if !f.do(first) {
		return 2 * death
	}
	for f.Outcome() == view.Playing && f.unfolding() && !f.over() {
		// Health is seldom regained for less than it is worth, so this can only get worse.
		if f.lost()+f.spent >= f.least && f.least < death/2 {
			return f.least
		}
		next := f.habit(st)
		if _, marked := f.Due(f.me.At); f.cures > 0 && f.me.Health*4 < f.me.Max && !marked {
			next = view.Command{Verb: view.Use, Slot: f.cure}
			f.spent += f.price(&f.hero.Pack[f.cure])
		}
		if f.letGo && next.Verb == view.Attack && f.Holds() {
			next.Verb, f.letGo = view.LetGo, false
		}
		if !f.do(next) {
			f.do(wait)
		}
	}
	return f.cost()
}

// do takes a step, and reports whether it was allowed.
func (f *future) do(c view.Command) bool {
	events := f.Step(c)
	for i := range events {
		switch events[i].Kind {
		case view.Refused:
			return false
		case view.Stole, view.Alarmed:
			f.spent += f.share(nuisance)
		default:
		}
	}
	if c.Verb == view.Attack {
		f.fought += f.hero.Blow.Time
	} else if c.Verb == view.Use && c.Slot == f.cure {
		f.cures--
	}
	f.me, f.ticks = f.Hero(), f.Now()-f.fight.View.Now
	return true
}

// unfolding reports whether to imagine more. A fight is followed until enough
// blows are struck, or putting it off past the horizon would look like winning it.
func (f *future) unfolding() bool {
	return f.ticks < f.horizon || !f.siege && len(f.fight.Quarry) > 0 && f.fought < shortHorizon && f.ticks < lastHorizon
}

func (f *future) over() bool {
	monsters := f.Monsters()
	for i := range monsters {
		if m := &monsters[i]; m.Mind != view.Asleep || f.hunts(m) {
			return false
		}
	}
	_, marked := f.Due(f.me.At)
	return !marked
}

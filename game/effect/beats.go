package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// rallyShare is the percentage of full health that a beat gives back to a hero who is badly hurt.
const rallyShare = 3

// earn gives the hero a beat for a feat against a monster, if it has one left to give.
func earn(w *world.World, from ecs.ID, feat view.Feat) {
	if w.BeatsIn(from) == 0 || w.Outcome != view.Playing {
		return
	}
	w.Minds.Get(from).Yielded++
	gained := gainBeats(w, 1)
	w.Tell(view.Event{Kind: view.Earned, Whom: w.Who(from), Cause: string(feat), Amount: gained})
	if Raise(w, view.OnEarn, from); gained > 0 {
		Play(w, "beat")
	} else {
		Raise(w, view.OnSurplus, from)
	}
	if health := w.Health.Get(w.Hero); health.Now*3 <= health.Max {
		Heal(w, w.Hero, view.Scale(health.Max, rallyShare))
	}
}

// mislead earns a beat for a monster that is seen to be struck by a trap, or by another enemy.
func mislead(w *world.World, c world.Cast, victim ecs.ID) {
	switch {
	case !w.Seen(victim):
		return
	case c.Ref.Table == content.OfTrap:
		Raise(w, view.OnSnare, victim)
	case w.Side(c.Owner) == world.Heroes:
		return
	default:
		Raise(w, view.OnMisled, victim)
	}
	earn(w, victim, view.Misled)
}

func inspire(w *world.World, _ world.Cast, e *view.Effect, _ []grid.Point) {
	w.Tell(view.Event{Kind: view.Granted, Op: e.Op, Amount: gainBeats(w, e.Amount.Min)})
}

func fullBeats(w *world.World) bool { return w.Pack().Beats >= w.MaxBeats() }

// gainBeats returns how many there was room for.
func gainBeats(w *world.World, beats int) int {
	pack := w.Pack()
	gained := max(min(beats, w.MaxBeats()-pack.Beats), 0)
	pack.Beats += gained
	return gained
}

func sap(w *world.World, c world.Cast, e *view.Effect, _ ecs.ID) {
	w.Pack().Beats--
	w.Tell(view.Event{Kind: view.Stole, Who: w.Who(c.Owner), Op: e.Op})
}

func beatless(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) bool {
	return id != w.Hero || w.Pack().Beats == 0
}

package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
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
	if gained > 0 {
		Play(w, "beat")
	}
	if health := w.Health.Get(w.Hero); health.Now*3 <= health.Max {
		Heal(w, w.Hero, view.Scale(health.Max, rallyShare))
	}
}

// mislead earns a beat for a monster that is seen to be struck by a trap, or by a monster.
func mislead(w *world.World, c world.Cast, victim ecs.ID) {
	if (c.Owner != w.Hero || c.Ref.Family == content.OfTrap) && w.Seen(victim) {
		earn(w, victim, view.Misled)
	}
}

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

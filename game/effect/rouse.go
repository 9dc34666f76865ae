package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// SearchPatience is what a monster has for looking round where it lost the trail.
const SearchPatience = 8

// wakefulTicks is how long a tollbound monster stays awake.
const wakefulTicks = 120

// investigate sends a monster, and its band, to where a noise came from. A
// hunter is not drawn off by its fellows' noise, or no flanker would get round.
func investigate(w *world.World, id ecs.ID, n noise) {
	for _, member := range band(w, id) {
		mind := w.Minds.Get(member)
		if mind.State == view.Hunting && (w.Species.Has(n.source) || w.SeesHero(member)) {
			continue
		}
		if mind.State < view.Investigating {
			rouse(w, member, view.Investigating)
			w.TellOf(member, view.Event{Kind: view.Roused, Who: w.Who(member), At: w.At(member)})
		}
		mind.Goal, mind.Heard, mind.Patience = n.at, true, SearchPatience
	}
}

// Alert tells a monster, and its band, that the hero is at a place.
func Alert(w *world.World, id ecs.ID, at grid.Point) {
	for _, member := range band(w, id) {
		mind := w.Minds.Get(member)
		if mind.State != view.Hunting {
			rouse(w, member, view.Hunting)
			w.TellOf(member, view.Event{Kind: view.Noticed, Who: w.Who(member), At: w.At(member)})
		}
		mind.Goal, mind.Patience = at, SearchPatience
	}
}

// Cry is the noise that a monster makes on finding the hero.
func Cry(w *world.World, id ecs.ID) {
	if w.Seen(id) {
		Play(w, "noticed")
	}
	if Raise(w, view.OnFound, id); w.Has(w.Hero, view.Stifling) {
		return
	}
	makeNoise(w, noise{source: id, at: w.At(id), loudness: 5, sound: w.Monster(id).Voice})
}

// band lists a monster and those of its group that are near it.
func band(w *world.World, id ecs.ID) []ecs.ID {
	const near = 5
	mind := w.Minds.Get(id)
	if mind == nil {
		return nil
	}
	members := w.IDs.Of(id)
	if mind.Group == 0 {
		return members
	}
	for _, other := range w.Allies(id, w.At(id), near) {
		if w.Minds.Get(other).Group == mind.Group && !w.Masked(other) {
			members = w.IDs.Append(members, other)
		}
	}
	return members
}

// rouse changes a monster's state. A sleeper takes a moment to get up.
func rouse(w *world.World, id ecs.ID, state view.Mind) {
	const rising = 5
	mind := w.Minds.Get(id)
	if w.Masked(id) {
		mind.Unmasked = true
		w.Redraw(id)
		w.TellOf(id, view.Event{Kind: view.Appeared, Whom: w.Who(id), At: w.At(id)})
	}
	slept := mind.State == view.Asleep
	mind.State = state
	if slept {
		mind.Wakeful = w.Now() + wakefulTicks
		w.ScheduleTurn(id, w.Pace(id)+rising)
	}
}

// baffle leaves a hunter looking about, until a turn of its own finds the hero again. Its band is no help to it.
func baffle(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) {
	mind := w.Minds.Get(id)
	mind.State, mind.Goal, mind.Group, mind.Chase = view.Investigating, w.At(id), 0, 0
	w.TellOf(id, view.Event{Kind: view.GaveUp, Who: w.Who(id), Op: view.Baffle})
}

func lull(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) { Lull(w, id) }

// Lull puts a monster to sleep, if it is one that sleeps.
func Lull(w *world.World, id ecs.ID) {
	mind := w.Minds.Get(id)
	if mind == nil || mind.State == view.Asleep || wakeful(w, id) {
		return
	}
	mind.State = view.Asleep
	if entry := w.NextAct(id); entry != nil {
		w.Timer.Cancel(entry.Handle)
	}
	w.TellOf(id, view.Event{Kind: view.GaveUp, Who: w.Who(id), Op: view.Lull})
}

// Unalerted lists the monsters that an alarm from id would reach, and that are
// not yet hunting.
func Unalerted(w *world.World, id ecs.ID, at grid.Point, loudness int) []ecs.ID {
	return slices.DeleteFunc(wouldHear(w, id, at, loudness), func(other ecs.ID) bool { return !unaware(w, other) })
}

// raiseAlarm passes on where the doer last knew the hero to be.
func raiseAlarm(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	goal := c.From
	if mind := w.Minds.Get(c.Owner); mind != nil {
		goal = mind.Goal
	}
	if !w.Drowned && !Silenced(w, c.Owner, c.From) {
		w.TellOf(c.Owner, view.Event{Kind: view.Alarmed, Who: w.Who(c.Owner), At: c.From})
	}
	for _, id := range Unalerted(w, c.Owner, c.From, e.Amount.Min) {
		Alert(w, id, goal)
	}
}

func wakeful(w *world.World, id ecs.ID) bool {
	return w.Has(id, view.Sleepless) || w.Has(id, view.Warded) || w.Follows(id)
}

package world

import (
	"iter"

	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

// Side returns a creature's faction. Whatever has none, such as a trap, is of the Dungeon.
func (w *World) Side(id ecs.ID) Faction {
	if faction := w.Factions.Get(id); faction != nil {
		return *faction
	}
	return Dungeon
}

// Hostile reports whether two creatures are on different sides.
func (w *World) Hostile(a, b ecs.ID) bool { return w.Side(a) != w.Side(b) }

// Near yields the monsters within radius of p, leaving out id.
func (w *World) Near(id ecs.ID, p grid.Point, radius int) iter.Seq[ecs.ID] {
	return func(yield func(ecs.ID) bool) {
		for _, other := range w.Species.Owners() {
			if other != id && grid.Within(p, w.At(other), radius) && !yield(other) {
				return
			}
		}
	}
}

// Allies lists the other monsters of id's side that are within radius of p.
func (w *World) Allies(id ecs.ID, p grid.Point, radius int) []ecs.ID {
	allies := w.IDs.New(w.Species.Len())
	for other := range w.Near(id, p, radius) {
		if !w.Hostile(id, other) {
			allies = append(allies, other)
		}
	}
	return allies
}

// Acting returns the actor whose turn the game has stopped for: one that the player
// controls, and that is waiting for no job.
func (w *World) Acting() ecs.ID {
	for id, input := range w.Input.All() {
		if input.Controller == ByPlayer && w.NextAct(id) == nil && !w.Asleep(id) {
			return id
		}
	}
	return ecs.None
}

// Asleep reports whether an entity is a sleeping monster.
func (w *World) Asleep(id ecs.ID) bool {
	mind := w.Minds.Get(id)
	return mind != nil && mind.State == view.Asleep
}

package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Monster returns a monster's kind, or nil for any other entity.
func (w *World) Monster(id ecs.ID) *content.Monster {
	if species := w.Species.Get(id); species != nil {
		return w.kindOf(*species)
	}
	return nil
}

func (w *World) kindOf(species content.MonsterID) *content.Monster {
	if species == content.GhostKind && w.ghostKind != nil {
		return w.ghostKind
	}
	return species.Kind()
}

// Has reports whether a creature has a trait: from its kind, its gear, its relics or a status.
func (w *World) Has(id ecs.ID, trait view.Trait) bool {
	for status := range w.StatusesOf(id).All() {
		if status.Kind().Lends == trait {
			return true
		}
	}
	if species := w.Species.Get(id); species != nil {
		return species.Kind().Traits.Has(trait)
	}
	return id == w.Hero && w.Build().Traits.Has(trait)
}

// StatusesOf returns an entity's statuses, which are none unless it is a creature.
func (w *World) StatusesOf(id ecs.ID) view.StatusSet {
	if statuses := w.Statuses.Get(id); statuses != nil {
		return *statuses
	}
	return 0
}

// Is reports whether a creature has a status.
func (w *World) Is(id ecs.ID, status view.Status) bool {
	return w.StatusesOf(id).Has(status)
}

// Ticks is how long something that usually takes base takes this creature.
func (w *World) Ticks(id ecs.ID, base int) int {
	for status := range w.StatusesOf(id).All() {
		base = status.Kind().Time.Of(base)
	}
	return max(base, 1)
}

// Pace is the time of a creature's step.
func (w *World) Pace(id ecs.ID) int {
	if kind := w.Monster(id); kind != nil {
		return w.Ticks(id, kind.Pace)
	}
	return w.Ticks(id, view.StepTicks+w.Worn().StepTicks)
}

// Armour is what a creature takes off each blow.
func (w *World) Armour(id ecs.ID) int {
	if w.Is(id, view.Exposed) {
		return 0
	}
	if kind := w.Monster(id); kind != nil {
		return kind.Armour
	}
	return w.Worn().Protection
}

// HurtEnough reports whether a creature's health meets a move's need.
func (w *World) HurtEnough(id ecs.ID, need view.Need) bool {
	health := w.Health.Get(id)
	switch need {
	case view.Wounded:
		return health.Now*3 < health.Max*2
	case view.Desperate:
		return health.Now*3 < health.Max
	default:
		return true
	}
}

// Fleeing reports whether a monster would sooner get away than fight.
func (w *World) Fleeing(id ecs.ID) bool {
	cowed := w.Has(id, view.Cowardly) && (w.Stolen.Has(id) || w.HurtEnough(id, view.Desperate))
	state := w.Minds.Get(id).State
	return w.Is(id, view.Afraid) && state != view.Asleep || cowed && state == view.Hunting
}

// Footing reports whether a creature can stay on a terrain.
func (w *World) Footing(id ecs.ID, t grid.Terrain) bool {
	if kind := w.Monster(id); kind != nil {
		return kind.Traits.Inhabit(t)
	}
	return t.Walkable()
}

// Bears reports whether a terrain holds a creature up, if only as dry land does
// a water creature that a shove has stranded.
func (w *World) Bears(t grid.Terrain, id ecs.ID) bool { return t.Walkable() || w.Footing(id, t) }

// Free reports whether a creature could be put on p now.
func (w *World) Free(id ecs.ID, p grid.Point) bool {
	return w.CreatureAt(p) == ecs.None && w.Footing(id, w.Map.Terrain(p))
}

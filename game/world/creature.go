package world

import (
	"iter"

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

// Sources yields whatever gives a creature its traits and reactions: a
// monster's kind, or the hero's gear and relics. Each comes with a reference
// to its first move.
func (w *World) Sources(id ecs.ID) iter.Seq2[content.MoveRef, *view.Kind] {
	return func(yield func(content.MoveRef, *view.Kind) bool) {
		if species := w.Species.Get(id); species != nil {
			yield(species.Move(0), &species.Kind().Kind)
		} else if pack := w.Packs.Get(id); pack != nil {
			for kind := range pack.active() {
				if !yield(kind.Move(0), &kind.Kind().Kind) {
					return
				}
			}
		}
	}
}

// Has reports whether a creature has a trait.
func (w *World) Has(id ecs.ID, trait view.Trait) bool {
	for _, kind := range w.Sources(id) {
		if kind.Traits.Has(trait) {
			return true
		}
	}
	return false
}

// Is reports whether a creature has a status.
func (w *World) Is(id ecs.ID, status view.Status) bool {
	statuses := w.Statuses.Get(id)
	return statuses != nil && statuses.Has(status)
}

// Blind reports whether a creature cannot see, for now or for good.
func (w *World) Blind(id ecs.ID) bool { return w.Is(id, view.Blinded) || w.Has(id, view.Blind) }

// Deaf reports whether a creature cannot hear, for now or for good.
func (w *World) Deaf(id ecs.ID) bool { return w.Is(id, view.Deafened) || w.Has(id, view.Deaf) }

// Ticks is how long something that usually takes base takes this creature.
func (w *World) Ticks(id ecs.ID, base int) int {
	if w.Is(id, view.Hasted) {
		base = base * 2 / 3
	}
	if w.Is(id, view.Slowed) {
		base = base * 3 / 2
	}
	return max(base, 1)
}

// Pace is the time of a creature's step.
func (w *World) Pace(id ecs.ID) int {
	if kind := w.Monster(id); kind != nil {
		return w.Ticks(id, kind.Pace)
	}
	return w.Ticks(id, view.StepTicks+w.Pack().Worn().StepTicks)
}

// Armour is what a creature takes off each blow.
func (w *World) Armour(id ecs.ID) int {
	if w.Is(id, view.Exposed) {
		return 0
	}
	if kind := w.Monster(id); kind != nil {
		return kind.Armour
	}
	return w.Pack().Worn().Protection + w.Pack().Rivets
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
	cowed := w.Has(id, view.Cowardly) && (w.Swag.Has(id) || w.HurtEnough(id, view.Desperate))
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

// Fellows yields the other monsters within radius of p, leaving out id.
func (w *World) Fellows(id ecs.ID, p grid.Point, radius int) iter.Seq[ecs.ID] {
	return func(yield func(ecs.ID) bool) {
		for _, other := range w.Species.Owners() {
			if other != id && grid.Within(p, w.At(other), radius) && !yield(other) {
				return
			}
		}
	}
}

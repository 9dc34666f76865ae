package world

import (
	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

// Who is what the hero can tell of a creature or a trap. It is zero for one
// that is neither seen nor heard.
func (w *World) Who(id ecs.ID) view.Who {
	trap := w.Traps.Get(id)
	switch {
	case id == w.Hero:
		return view.Who{ID: view.ID(id), At: w.HeroAt(), Hero: true}
	case trap != nil && trap.Spotted:
		return view.Who{ID: view.ID(id), At: w.At(id), Kind: &trap.Kind.Kind().Kind}
	case w.Species.Has(id) && w.Seen(id):
		return view.Who{ID: view.ID(id), At: w.At(id), Kind: &w.Monster(id).Kind, Follower: w.Follows(id)}
	}
	if echo := w.EchoOf(id); echo != nil {
		return view.Who{ID: view.ID(id), At: echo.At, Sound: echo.Sound}
	}
	return view.Who{}
}

// Tell records an event that the hero knows of.
func (w *World) Tell(event view.Event) { w.Events = append(w.Events, event) }

// TellOf records an event if the hero sees the entity that it concerns.
func (w *World) TellOf(id ecs.ID, event view.Event) {
	if w.Seen(id) {
		w.Tell(event)
	}
}

// TellOn records an event with those of its Tiles that are in sight, if any are.
func (w *World) TellOn(event view.Event) {
	if event.Tiles = w.InSight(event.Tiles); len(event.Tiles) > 0 {
		w.Tell(event)
	}
}

// InSight returns those of the tiles that the hero sees.
func (w *World) InSight(tiles []grid.Point) []grid.Point {
	seen := w.Tiles.New(len(tiles))
	for _, p := range tiles {
		if w.Visible().Has(p) {
			seen = append(seen, p)
		}
	}
	return seen
}

package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// The harm of a collision and of a fall, on the first floor.
const (
	bruiseHarm = 3
	plungeHarm = 6
)

func push(w *world.World, c world.Cast, e *view.Effect, id ecs.ID) {
	at := w.At(id)
	shove(w, c, e, id, grid.Toward(centreOf(c, at), at), e.Amount.Min)
}

func pull(w *world.World, c world.Cast, e *view.Effect, id ecs.ID) {
	at := w.At(id)
	centre := centreOf(c, at)
	shove(w, c, e, id, grid.Toward(centre, at).Mul(-1), min(e.Amount.Min, grid.Distance(centre, at)-1))
}

// centreOf is where a cast's force on a tile comes from.
func centreOf(c world.Cast, at grid.Point) grid.Point {
	if shape := c.Move().Shape; (shape == view.Blast || shape == view.Cross) && at != c.Aim {
		return c.Aim
	}
	return c.From
}

// shove moves a creature by some steps, into whatever lies that way.
func shove(w *world.World, c world.Cast, e *view.Effect, id ecs.ID, step grid.Point, distance int) {
	if standsFirm(w, c, id) {
		return
	}
	Raise(w, view.OnShove, id)
	at := w.At(id)
	for moved := 0; moved < distance && step != (grid.Point{}); moved++ {
		next := at.Add(step)
		if w.CreatureAt(next) != ecs.None || !w.Bears(w.Map.Terrain(next), id) {
			carry(w, id, at, e.Op)
			collide(w, c, id, next)
			return
		}
		at = next
	}
	carry(w, id, at, e.Op)
}

// standsFirm reports whether a monster has been knocked about too often for one
// more blow to move it. Otherwise a maul could keep it off for ever.
func standsFirm(w *world.World, c world.Cast, id ecs.ID) bool {
	mind := w.Minds.Get(id)
	return mind != nil && isBlow(w, c) && mind.Baulked()
}

// collide is what becomes of a creature that is shoved at a tile it cannot take.
func collide(w *world.World, c world.Cast, id ecs.ID, p grid.Point) {
	if !w.Alive(id) {
		return
	}
	t, other := w.Map.Terrain(p), w.CreatureAt(p)
	if t.Pit() && other == ecs.None {
		fall(w, c, id, t)
		return
	}
	cause := view.Collision
	if other == ecs.None {
		cause = t.Looks().String()
	}
	for _, bruised := range []ecs.ID{id, other} {
		if w.Alive(bruised) {
			suffer(w, bruised, content.Peril(w.Depth, bruiseHarm), blame{c, cause})
		}
	}
}

func plunge(w *world.World, c world.Cast, _ *view.Effect, id ecs.ID) {
	if React(w, id, view.OnTrapped, c.Aim); w.Alive(id) && !w.Has(id, view.Flying) {
		mislead(w, c, id)
		fall(w, c, id, grid.Chasm)
	}
}

// fall ends a monster. The hero catches the edge, and the heavy stick in it.
func fall(w *world.World, c world.Cast, id ecs.ID, pit grid.Terrain) {
	sound := view.Sound("fall")
	if pit != grid.Chasm {
		sound = "splash"
	}
	makeNoise(w, noise{at: w.At(id), loudness: 5, sound: sound})
	b := blame{c, pit.String()}
	switch {
	case id == w.Hero:
		w.Tell(view.Event{Kind: view.Teetered, Whom: w.Who(id), Cause: b.cause})
		suffer(w, id, fallHarm(w), b)
	case w.Has(id, view.Heavy) || w.Has(id, view.Warded):
		suffer(w, id, fallHarm(w), b)
	default:
		kill(w, id, b)
	}
}

func fallHarm(w *world.World) int { return content.Peril(w.Depth, plungeHarm) }

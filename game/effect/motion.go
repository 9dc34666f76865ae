package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// relocate puts a creature on a free tile, and lets what is there act on it.
func relocate(w *world.World, id ecs.ID, to grid.Point) {
	w.Trails.Get(id).Leave(w.At(id))
	w.Put(id, to)
	arrive(w, id)
}

func arrive(w *world.World, id ecs.ID) {
	interrupt(w, id)
	tread(w, id)
}

// tread lets a creature and the tile that it has come to act on each other.
func tread(w *world.World, id ecs.ID) {
	if !w.Alive(id) {
		return
	}
	at := w.At(id)
	if !w.Has(id, view.Flying) && !w.Has(id, view.LightFoot) && !w.Follows(id) {
		Trigger(w, at, view.ByWeight)
	}
	expose(w, id)
	if id != w.Hero {
		return
	}
	for near := range w.Near(id, at, 1) {
		if w.Masked(near) {
			Alert(w, near, at)
			w.Timer.Reschedule(w.NextAct(near).Handle, w.Now()) // it was only pretending to sleep
		}
	}
}

// carry moves a creature by some means other than walking.
func carry(w *world.World, id ecs.ID, to grid.Point, how view.Op) {
	if to != w.At(id) {
		moved := view.Event{Kind: view.Moved, Whom: w.Who(id), At: to, Op: how}
		if id != w.Hero && !w.Visible().Has(to) {
			moved.At = w.At(id) // the hero sees only that it has gone
		}
		w.TellOf(id, moved)
		relocate(w, id, to)
	}
}

// slide returns how far along a path a creature gets before something stops it.
func slide(w *world.World, id ecs.ID, path []grid.Point) grid.Point {
	end := w.At(id)
	for _, p := range path {
		if !w.Free(id, p) {
			break
		}
		end = p
	}
	return end
}

// heading is where a doer that can move is making for: its target, if it follows one.
func heading(w *world.World, c world.Cast) (aim grid.Point, ok bool) {
	switch {
	case c.Stray || !w.Health.Has(c.Owner) || !CanStep(w, c.Owner):
		return aim, false
	case c.Move().Shape != view.Single || !w.Alive(c.Target):
		return c.Aim, true
	}
	return w.At(c.Target), follows(w, c, w.At(c.Owner), max(c.Move().Range, 1))
}

// dash runs the doer towards its aim, through the water and over the plates on the way.
func dash(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	aim, ok := heading(w, c)
	if !ok {
		return
	}
	id, path := c.Owner, Flight(w, w.At(c.Owner), aim, e.Amount.Min)
	end := slide(w, id, path)
	for _, p := range path[:max(slices.Index(path, end), 0)] {
		if relocate(w, id, p); !w.Alive(id) {
			return
		}
	}
	if w.Free(id, end) {
		carry(w, id, end, e.Op)
	}
}

func retreat(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	if aim, ok := heading(w, c); ok {
		at := w.At(c.Owner)
		carry(w, c.Owner, slide(w, c.Owner, Flight(w, at, at.Sub(grid.Toward(at, aim)), e.Amount.Min)), e.Op)
	}
}

func leap(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	if aim, ok := heading(w, c); ok {
		if to, ok := landing(w, c.Owner, aim); ok {
			carry(w, c.Owner, to, e.Op)
		}
	}
}

// landing is where a creature would come down from a leap at aim: on it, or on
// the nearer side of whoever is there.
func landing(w *world.World, id ecs.ID, aim grid.Point) (grid.Point, bool) {
	at := w.At(id)
	best, found := aim, w.Free(id, aim)
	if !found {
		for p := range grid.Disc(aim, 1) {
			if (p == at || w.Free(id, p)) && (!found || grid.Squared(at, p) < grid.Squared(at, best)) {
				best, found = p, true
			}
		}
	}
	return best, found && (id != w.Hero || w.Connected(best))
}

func trade(w *world.World, c world.Cast, _ *view.Effect, b ecs.ID) {
	a := c.Owner
	atA, atB := w.At(a), w.At(b)
	w.TellOf(b, view.Event{Kind: view.Moved, Whom: w.Who(b), At: atA, Op: view.Trade})
	w.Put(a, atB)
	w.Put(b, atA)
	arrive(w, a)
	arrive(w, b)
}

func cannotTrade(w *world.World, c world.Cast, _ *view.Effect, b ecs.ID) bool {
	a := c.Owner
	if c.Stray || !w.Health.Has(a) || a == b || w.Has(b, view.Immobile) {
		return true
	}
	atA, atB := w.At(a), w.At(b)
	fits := w.Footing(a, w.Map.Terrain(atB)) && w.Footing(b, w.Map.Terrain(atA))
	return !fits || (a == w.Hero || b == w.Hero) && (!w.Connected(atA) || !w.Connected(atB))
}

// blink takes a creature as far as it can, up to Amount steps, from whoever
// threatens it: a monster from the hero, and the hero from all monsters.
func blink(w *world.World, _ world.Cast, e *view.Effect, id ecs.ID) {
	const safetyWeight = 4 // the steps that one tile from an enemy is worth
	best, bestScore := w.At(id), 0
	for p, steps := range w.Field.Spread(w.Map.WalkCost, w.At(id)) {
		if steps > e.Amount.Min {
			break
		}
		if !w.Free(id, p) || w.Occupant(p, world.Sunk) != ecs.None || w.Map.At(p).Cloud.Harmful() {
			continue
		}
		if score := steps + safetyWeight*min(safety(w, id, p), view.MonsterSight); score > bestScore {
			best, bestScore = p, score
		}
	}
	relieve(w, id, view.Rooted)
	carry(w, id, best, view.Blink)
}

// safety is how far p is from a creature's nearest enemy.
func safety(w *world.World, id ecs.ID, p grid.Point) int {
	if id != w.Hero {
		return grid.Distance(p, w.HeroAt())
	}
	nearest := grid.Width
	for _, monster := range w.Species.Owners() {
		if !w.Follows(monster) {
			nearest = min(nearest, grid.Distance(p, w.At(monster)))
		}
	}
	return nearest
}

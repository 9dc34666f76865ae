package world

import (
	"knell/ecs"
	"knell/levels/grid"
)

// At returns where an entity is.
func (w *World) At(id ecs.ID) grid.Point { return w.Physics.Get(id).At }

// HeroAt returns where the hero is.
func (w *World) HeroAt() grid.Point { return w.At(w.Hero) }

// Alive reports whether an entity is still on the floor.
func (w *World) Alive(id ecs.ID) bool { return w.Entities.Alive(id) }

// Occupant returns the entity at one level of a tile, or ecs.None.
func (w *World) Occupant(p grid.Point, level Level) ecs.ID {
	if !grid.InBounds(p) {
		return ecs.None
	}
	return w.index[level][grid.Index(p)]
}

// CreatureAt returns the hero or monster at p, or ecs.None.
func (w *World) CreatureAt(p grid.Point) ecs.ID { return w.Occupant(p, Standing) }

// Put moves an entity to a tile that is free at its level, with no consequences.
func (w *World) Put(id ecs.ID, to grid.Point) {
	physics := w.Physics.Get(id)
	w.vacate(id, *physics)
	physics.At = to
	w.index[physics.Level][grid.Index(to)] = id
	if id == w.Hero {
		w.ViewpointChanged()
	}
}

func (w *World) vacate(id ecs.ID, physics Physics) {
	if cell := &w.index[physics.Level][grid.Index(physics.At)]; *cell == id {
		*cell = ecs.None
	}
}

// Remove takes an entity off the floor, with its jobs. What it has let loose
// still lands.
func (w *World) Remove(id ecs.ID) {
	w.vacate(id, *w.Physics.Get(id))
	for _, store := range w.stores() {
		store.Remove(id)
	}
	w.Entities.Destroy(id)
	w.Timer.CancelFunc(func(job Job) bool { return job.Owner == id && !job.Loose })
}

// SetTerrain changes a tile's terrain.
func (w *World) SetTerrain(p grid.Point, t grid.Terrain) {
	tile := w.Map.At(p)
	tile.Terrain = t
	w.SetTile(p, tile)
}

// SetTile changes a tile.
func (w *World) SetTile(p grid.Point, tile grid.Tile) {
	w.Map[grid.Index(p)] = tile
	w.sight.note(p, tile)
}

// Nearest finds the closest tile to p that suits, without passing through
// anything solid but a door.
func (w *World) Nearest(p grid.Point, suits func(grid.Point) bool) (grid.Point, bool) {
	open := func(q grid.Point) int {
		t := w.Map.Terrain(q)
		return grid.StepIf(!t.Solid() || t == grid.Door)
	}
	for q := range w.Field.Spread(open, p) {
		if suits(q) {
			return q, true
		}
	}
	return p, false
}

// WalkFrom finds the nearest tile by foot that suits, or failing that the furthest.
func (w *World) WalkFrom(start grid.Point, suits func(p grid.Point, steps int) bool) grid.Point {
	end := start
	for p, steps := range w.Field.Spread(w.Map.WalkCost, start) {
		if end = p; suits(p, steps) {
			break
		}
	}
	return end
}

// Connected reports whether the hero knows of a way to walk to p. Nothing may carry
// the hero anywhere else, or there might be no way back.
func (w *World) Connected(p grid.Point) bool {
	for q := range w.Field.Spread(w.Memory.WalkCost, w.HeroAt()) {
		if q == p {
			return true
		}
	}
	return false
}

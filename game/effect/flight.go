package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/world"
	"knell/levels/grid"
)

// Flight returns the tiles, at most reach of them, that something crosses from
// one tile towards another and on past it, until it meets a wall.
func Flight(w *world.World, from, aim grid.Point, reach int) []grid.Point {
	// A line that passes exactly between two tiles may take either, so the
	// line drawn backwards is tried when the one drawn forwards is blocked.
	var tiles []grid.Point
	if !clearRay(w, from, aim) && clearRay(w, aim, from) {
		for p := range grid.Ray(aim, from) {
			if p == from {
				break
			}
			tiles = append(tiles, p)
		}
		slices.Reverse(tiles)
	}
	for p := range grid.Ray(from, aim) {
		if grid.Distance(from, p) <= len(tiles) {
			continue
		}
		if len(tiles) >= reach || stopsMissiles(w, p) {
			break
		}
		tiles = append(tiles, p)
	}
	return tiles[:min(len(tiles), reach)]
}

// Clear reports whether a missile can get from a to b, creatures apart.
func Clear(w *world.World, a, b grid.Point) bool { return clearRay(w, a, b) || clearRay(w, b, a) }

// Reaches reports whether something with a given range can get from a to b.
func Reaches(w *world.World, a, b grid.Point, reach int) bool {
	return grid.Distance(a, b) <= reach && Clear(w, a, b)
}

func clearRay(w *world.World, from, to grid.Point) bool {
	for p := range grid.Ray(from, to) {
		if p == to {
			break
		}
		if stopsMissiles(w, p) {
			return false
		}
	}
	return true
}

func stopsMissiles(w *world.World, p grid.Point) bool {
	t := w.Map.Terrain(p)
	return t.Solid() && t != grid.Grate
}

// UpToCreature cuts a flight short at the first creature on it.
func UpToCreature(w *world.World, flight []grid.Point) []grid.Point {
	if i := slices.IndexFunc(flight, func(p grid.Point) bool { return w.CreatureAt(p) != ecs.None }); i >= 0 {
		return flight[:i+1]
	}
	return flight
}

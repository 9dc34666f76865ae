package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Flight returns the tiles, at most reach of them, that something crosses from
// one tile towards another and on past it, until it meets a wall.
func Flight(w *world.World, from, aim grid.Point, reach int) []grid.Point {
	// A line that passes exactly between two tiles may take either, so the
	// line drawn backwards is tried when the one drawn forwards is blocked.
	tiles := w.Tiles.New(max(reach, grid.Distance(from, aim)) + 1) // and one for a wall that is smashed
	if !w.Map.ClearRay(from, aim) && w.Map.ClearRay(aim, from) {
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
		if len(tiles) >= reach || w.Map.Terrain(p).StopsMissiles() {
			break
		}
		tiles = append(tiles, p)
	}
	return tiles[:min(len(tiles), reach)]
}

// Clear reports whether a missile can get from a to b, creatures apart.
func Clear(w *world.World, a, b grid.Point) bool { return w.Map.Reaches(a, b, grid.Width) }

// UpToCreature cuts a flight short at the first creature on it. The hero and the followers duck for each other.
func UpToCreature(w *world.World, doer ecs.ID, flight []grid.Point) []grid.Point {
	for i, p := range flight {
		if id := w.CreatureAt(p); id != ecs.None && (w.Side(id) != world.Heroes || w.Hostile(id, doer)) {
			return flight[:i+1]
		}
	}
	return flight
}

// ComeToRest is what becomes of a thrown item after it has struck.
func ComeToRest(w *world.World, item world.Item, at grid.Point) {
	kind := item.Kind.Kind()
	switch {
	case kind.Breaks:
		w.Tell(view.Event{Kind: view.Lost, Item: w.Describe(item), At: at})
	case kind.Class == view.Missile && w.Has(w.Hero, view.Returning):
		w.Pack().Stow(item)
	case w.Map.Terrain(at).Pit():
		w.Tell(view.Event{Kind: view.Lost, Item: w.Describe(item), At: at, Cause: w.Map.Terrain(at).String()})
	default:
		w.SpawnLoot(world.Loot{Item: item}, at)
	}
}

package game

import (
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// inferMap replaces a fork's true map with the known one. The hero can tell that the way of a blow in sight
// is open, and that of a shock wet, even where it lies in the dark; without that it would not land in the fork.
func inferMap(w *world.World, known grid.Map) {
	for entry := range w.Timer.All() {
		job := &entry.Job
		if !job.Strikes() || !effect.Looms(w, job) {
			continue
		}
		way := effect.Tiles(w, job.Cast)
		if !job.Marks() && len(way) > 0 {
			way = effect.Flight(w, job.From, way[0], grid.Distance(job.From, way[0]))
		}
		for _, p := range way {
			switch t := w.Map.Terrain(p); {
			case known.Terrain(p) != grid.Unknown || t.StopsMissiles():
			case t.Wet() && job.Move().Does(view.Shock):
				infer(&known, p, grid.Water)
			default:
				infer(&known, p, grid.Floor)
			}
		}
	}
	w.Map = known
}

// infer gives a tile a terrain that has not been seen. One that never was stays in the dark, so that no preview draws it.
func infer(m *grid.Map, p grid.Point, t grid.Terrain) {
	tile := &m[grid.Index(p)]
	tile.Terrain, tile.Dark = t, tile.Dark || tile.Terrain == grid.Unknown
}

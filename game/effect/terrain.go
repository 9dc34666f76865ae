package effect

import (
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// cover spills a terrain over loose ground. Water on anything hot makes steam,
// and oil catches.
func cover(w *world.World, _ world.Cast, e *view.Effect, p grid.Point) {
	tile, spill := w.Map.At(p), e.Terrain
	if tile.Terrain.Loose() {
		w.SetTerrain(p, spill)
	}
	if hot := tile.Cloud == grid.Fire || tile.Terrain == grid.Molten; hot && spill.Wet() {
		fill(w, p, grid.Steam, steamPulses)
	} else if hot && spill.Flammable() {
		fill(w, p, grid.Fire, blazePulses)
	}
	expose(w, w.CreatureAt(p))
}

func darken(w *world.World, _ world.Cast, _ *view.Effect, p grid.Point) { setDark(w, p, true) }

func light(w *world.World, _ world.Cast, _ *view.Effect, p grid.Point) { setDark(w, p, false) }

func setDark(w *world.World, p grid.Point, dark bool) {
	tile := w.Map.At(p)
	tile.Dark = dark
	w.SetTile(p, tile)
}

func smash(w *world.World, _ world.Cast, _ *view.Effect, tiles []grid.Point) { Smash(w, tiles) }

// Smash breaks what is solid on the tiles into gravel.
func Smash(w *world.World, tiles []grid.Point) {
	var broken []grid.Point
	for _, p := range tiles {
		if grid.Interior(p) && w.Map.Terrain(p).Solid() {
			w.SetTerrain(p, grid.Gravel)
			broken = w.Tiles.Append(broken, p)
		}
	}
	if len(broken) > 0 {
		w.TellOn(view.Event{Kind: view.Smashed, Tiles: broken})
		makeNoise(w, noise{at: broken[0], loudness: 9, sound: "door-break"})
	}
}

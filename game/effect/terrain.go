package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// How many pulses the clouds last that terrain gives off.
const (
	steamPulses = 4
	blazePulses = 4
)

// fill puts a cloud on a tile, or whatever the cloud turns into there.
func fill(w *world.World, p grid.Point, cloud grid.Cloud, pulses int) {
	tile := w.Map.At(p)
	switch {
	case tile.Terrain.Solid():
		return
	case cloud == grid.Fire && tile.Cloud == grid.Gas:
		explode(w, p)
		return
	case cloud == grid.Gas && tile.Cloud == grid.Fire:
		return
	case cloud == grid.Fire && tile.Terrain.Wet():
		cloud, pulses = grid.Steam, steamPulses
	case cloud == grid.Fire:
		if tile.Terrain.Flammable() {
			w.SetTerrain(p, grid.Floor)
			pulses = max(pulses, blazePulses)
		}
		Trigger(w, p, view.ByFire)
	}
	setCloud(w, p, cloud, pulses)
	if id := w.CreatureAt(p); cloud == grid.Hush && id != ecs.None {
		gag(w, id)
	}
	expose(w, w.CreatureAt(p))
}

func setCloud(w *world.World, p grid.Point, cloud grid.Cloud, pulses int) {
	tile := &w.Map[grid.Index(p)]
	tile.Cloud, tile.Life = cloud, uint8(pulses)
	w.SightChanged()
	if cloud != grid.Clear {
		wantPulse(w)
	}
}

// cover spills a terrain over loose ground. Water on anything hot makes steam,
// and oil catches.
func cover(w *world.World, p grid.Point, spill grid.Terrain) {
	tile := w.Map.At(p)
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

// Smash breaks what is solid on the tiles into gravel.
func Smash(w *world.World, tiles []grid.Point) {
	var broken []grid.Point
	for _, p := range tiles {
		if grid.Interior(p) && w.Map.Terrain(p).Solid() {
			w.SetTerrain(p, grid.Gravel)
			broken = append(broken, p)
		}
	}
	if len(broken) > 0 {
		w.TellOn(view.Event{Kind: view.Smashed, Tiles: broken})
		makeNoise(w, noise{at: broken[0], loudness: 9, sound: "door-break"})
	}
}

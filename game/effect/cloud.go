package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// How many pulses the clouds last that no move has made.
const (
	steamPulses = 4 // of fire and water
	blazePulses = 4 // of burning ground
	flashPulses = 2 // of burning gas
)

func release(w *world.World, _ world.Cast, e *view.Effect, p grid.Point) {
	fill(w, p, e.Cloud, e.Amount.Min)
}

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
	tile := w.Map.At(p)
	tile.Cloud, tile.Life = cloud, uint8(pulses)
	w.SetTile(p, tile)
	if cloud != grid.Clear {
		wantPulse(w)
	}
}

func catches(tile grid.Tile) bool { return tile.Terrain.Flammable() || tile.Cloud == grid.Gas }

// billow spreads and thins the cloud on one tile.
func billow(w *world.World, p grid.Point) {
	const thinning = 4 // pulses that gas loses in drifting one tile
	tile := w.Map.At(p)
	for i, step := range grid.Directions {
		next, straight := p.Add(step), i < 4
		switch there := w.Map.At(next); {
		case tile.Cloud == grid.Fire && catches(there):
			fill(w, next, grid.Fire, blazePulses)
		case tile.Cloud == grid.Fire:
			Trigger(w, next, view.ByFire)
		case tile.Cloud == grid.Gas && straight && tile.Life > 2*thinning && there.Cloud == grid.Clear:
			fill(w, next, grid.Gas, int(tile.Life)-thinning)
		}
	}
	if tile = w.Map.At(p); tile.Life > 1 {
		setCloud(w, p, tile.Cloud, int(tile.Life)-1)
	} else {
		setCloud(w, p, grid.Clear, 0)
	}
}

// explode burns, all at once, the body of gas that p is in.
func explode(w *world.World, p grid.Point) {
	gassy := func(q grid.Point) int { return grid.StepIf(w.Map.At(q).Cloud == grid.Gas) }
	tiles := w.Tiles.New(w.Clouded().Len())
	for q := range w.Field.Spread(gassy, p) {
		tiles = append(tiles, q)
	}
	for _, q := range tiles {
		setCloud(w, q, grid.Clear, 0)
	}
	w.TellOn(view.Event{Kind: view.Exploded, Tiles: tiles})
	for _, q := range tiles {
		if id := w.CreatureAt(q); id != ecs.None {
			suffer(w, id, content.Peril(w.Depth, blastHarm), blame{cause: grid.Gas.String()})
		}
		fill(w, q, grid.Fire, flashPulses)
	}
	makeNoise(w, noise{at: p, loudness: 14, sound: "explosion"})
}

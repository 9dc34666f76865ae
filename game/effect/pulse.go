package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const pulseTicks = 10

// The harm of one pulse, on the first floor.
const (
	burnHarm   = 2
	scaldHarm  = 2
	poisonHarm = 1
	blastHarm  = 8
)

// wantPulse makes sure that a pulse is coming. The job repeats only while
// there is a cloud or a status for it to work on.
func wantPulse(w *world.World) {
	if w.FloorJob(view.PulseJob) == nil {
		w.Schedule(pulseTicks, world.Job{Kind: view.PulseJob})
	}
}

func pulse(w *world.World) {
	for _, id := range slices.Clone(w.Health.Owners()) {
		if expose(w, id); w.Alive(id) {
			endure(w, id)
		}
	}
	// Listed first, so that what spreads in this pulse does not spread again in it.
	var clouded []grid.Point
	for i := range w.Map {
		if w.Map[i].Cloud != grid.Clear {
			clouded = append(clouded, grid.PointAt(i))
		}
	}
	for _, p := range clouded {
		billow(w, p)
	}
}

// expose lets a creature's tile act on it, short of harm.
func expose(w *world.World, id ecs.ID) {
	if !w.Alive(id) {
		return
	}
	at := w.At(id)
	switch tile := w.Map.At(at); {
	case tile.Cloud == grid.Fire:
		afflict(w, id, view.Burning, 3*pulseTicks)
	case tile.Cloud == grid.Gas:
		afflict(w, id, view.Poisoned, 5*pulseTicks)
	case tile.Cloud == grid.Steam || tile.Terrain.Wet() && !w.Has(id, view.Flying):
		relieve(w, id, view.Burning)
		React(w, id, view.OnSoaked, at)
	}
}

// endure is one pulse of a creature's statuses, and of the steam that it is in.
func endure(w *world.World, id ecs.ID) {
	at := w.At(id)
	if Pulsing(w, id) {
		wantPulse(w)
	}
	if w.Is(id, view.Mending) {
		Heal(w, id, w.Health.Get(id).Max/20)
	}
	hurt := func(applies bool, harm int, cause string) {
		if applies && w.Alive(id) {
			suffer(w, id, content.Peril(w.Depth, harm), blame{cause: cause})
		}
	}
	hurt(w.Map.At(at).Cloud == grid.Steam && !w.Has(id, view.Fireproof), scaldHarm, grid.Steam.String())
	hurt(w.Is(id, view.Poisoned), poisonHarm, view.Poisoned.String())
	hurt(w.Is(id, view.Burning), burnHarm, view.Burning.String())
	if w.Is(id, view.Burning) && catches(w.Map.At(at)) {
		fill(w, at, grid.Fire, blazePulses)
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
	gassy := func(q grid.Point) int {
		if w.Map.At(q).Cloud == grid.Gas {
			return 1
		}
		return grid.Blocked
	}
	var tiles []grid.Point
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
		fill(w, q, grid.Fire, 2)
	}
	makeNoise(w, noise{at: p, loudness: 14, sound: "explosion"})
}

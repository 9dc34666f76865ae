package levels

import (
	"slices"

	"knell/levels/grid"
)

// patch spreads a terrain over about size tiles of plain floor round a tile.
func (d *draft) patch(from grid.Point, t grid.Terrain, size int) {
	edge := []grid.Point{from}
	for size > 0 && len(edge) > 0 {
		// Taking from the older half keeps the patch in one lump.
		i := d.rng.IntN(len(edge)/2 + 1)
		p := edge[i]
		edge = slices.Delete(edge, i, i+1)
		if !d.editable(p) || !d.is(p, grid.Floor) || d.used.Has(p) {
			continue
		}
		d.set(p, t)
		size--
		// Tiles are twice as tall as wide, so a round patch grows faster sideways.
		edge = append(edge, p.Add(east()), p.Sub(east()), p.Add(south()), p.Sub(south()), p.Add(east()), p.Sub(east()))
	}
}

// strew makes the short way to the stairs loud in places, and the next best
// way quiet, so that speed and stealth pull apart.
func (d *draft) strew(stairs grid.Point) {
	d.measure(d.Map.WalkCost, d.Start)
	short := d.field.PathTo(stairs)
	var beaten grid.Set
	for _, p := range short {
		for q := range grid.Disc(p, 2) {
			beaten.Add(q)
		}
	}
	for i := d.between(8, 14); i < len(short)-3; i += d.between(14, 24) {
		d.patch(short[i], oneOf(d.rng, d.region.loud...), d.between(9, 18))
	}
	d.measure(func(p grid.Point) int {
		if beaten.Has(p) {
			return 6 * d.Map.WalkCost(p)
		}
		return d.Map.WalkCost(p)
	}, d.Start)
	long := slices.DeleteFunc(d.field.PathTo(stairs), func(p grid.Point) bool { return beaten.Has(p) || !d.is(p, grid.Floor) })
	n := min(d.region.moss, (len(long)+5)/6)
	for i := range n {
		d.patch(long[(2*i+1)*len(long)/(2*n)], grid.Moss, d.between(8, 15))
	}
}

// patches spreads a terrain round n of the given tiles, and returns those.
func (d *draft) patches(among []grid.Point, n int, t grid.Terrain) []grid.Point {
	shuffle(d.rng, among)
	among = among[:min(n, len(among))]
	for _, p := range among {
		d.patch(p, t, d.between(8, 16))
	}
	return among
}

// floorWhere lists the plain floor outside the set pieces that passes a test.
func (d *draft) floorWhere(test siting) (tiles []grid.Point) {
	for p := range interior().tiles() {
		if d.is(p, grid.Floor) && d.editable(p) && test(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// beside is the test for having a terrain one straight step away.
func (d *draft) beside(t grid.Terrain) siting {
	return func(p grid.Point) bool {
		return d.is(p.Add(east()), t) || d.is(p.Sub(east()), t) || d.is(p.Add(south()), t) || d.is(p.Sub(south()), t)
	}
}

package levels

import "knell/levels/grid"

// patch spreads a terrain over about size tiles of plain floor round a tile.
func (d *draft) patch(from grid.Point, t grid.Terrain, size int) {
	edge := []grid.Point{from}
	for size > 0 && len(edge) > 0 {
		// Taking from the older half keeps the patch in one lump.
		i := d.rng.IntN(len(edge)/2 + 1)
		p := edge[i]
		edge = append(edge[:i], edge[i+1:]...)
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
	for i := d.between(8, 14); i < len(short)-3; i += d.between(12, 20) {
		d.patch(short[i], oneOf(d.rng, d.region.loud...), d.between(9, 18))
	}
	d.measure(func(p grid.Point) int {
		if beaten.Has(p) {
			return 6 * d.Map.WalkCost(p)
		}
		return d.Map.WalkCost(p)
	}, d.Start)
	long := d.field.PathTo(stairs)
	for i := 0; i < len(long); i++ {
		if !beaten.Has(long[i]) && d.is(long[i], grid.Floor) {
			d.patch(long[i], d.region.quiet, d.between(7, 14))
			i += d.between(5, 11)
		}
	}
}

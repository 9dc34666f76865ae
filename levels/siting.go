package levels

import "knell/levels/grid"

// siting says whether a tile suits something.
type siting func(grid.Point) bool

func (d *draft) anywhere(grid.Point) bool       { return true }
func (d *draft) awayFromHome(p grid.Point) bool { return !d.home.Has(p) }
func (d *draft) inTheOpen(p grid.Point) bool    { return d.elbowRoom(p) == 8 }

func (d *draft) inNook(p grid.Point) bool {
	return d.elbowRoom(p) <= 4 && !d.chokes(p) && d.around(p, func(t grid.Terrain) bool { return t == grid.Door }) == 0
}

// vacant reports whether p is empty, and out of every trap's reach.
func (d *draft) vacant(p grid.Point) bool { return !d.used.Has(p) && !d.danger.Has(p) }

// find picks a vacant tile that meets the need, and as many of the wishes,
// from the first, as any tile does.
func (d *draft) find(need siting, wishes ...siting) (best grid.Point, ok bool) {
	most := -1
	for _, p := range d.ground {
		if !d.vacant(p) || !need(p) {
			continue
		}
		met := 0
		for met < len(wishes) && wishes[met](p) {
			met++
		}
		if met > most {
			best, most = p, met
		}
		if met == len(wishes) {
			break
		}
	}
	return best, most >= 0
}

// apartFrom wishes for a distance from all the spots of a role so far.
func (d *draft) apartFrom(role Role, distance int) siting {
	var crowded columns
	for _, s := range d.Spots {
		if s.Role == role {
			crowded.add(tileBox(s.At).grown(distance-1, distance-1))
		}
	}
	return func(p grid.Point) bool { return !crowded.has(p) }
}

// scatter spreads up to n copies of a spot over the floor, and reports whether all fitted.
func (d *draft) scatter(n int, spot Spot, need, wish siting) (ok bool) {
	for range n {
		if spot.At, ok = d.find(need, d.apartFrom(spot.Role, 3), wish, d.apartFrom(spot.Role, 7)); !ok {
			return false
		}
		d.add(spot)
	}
	return true
}

// busyTiles are those within two steps of a door, a bridge or another narrow
// place, where a pursuer has little choice of path.
func (d *draft) busyTiles() grid.Set {
	var narrows []grid.Point
	for p := range interior().tiles() {
		if d.Map.Terrain(p).Passable() && d.elbowRoom(p) <= 6 && d.gateway(p) {
			narrows = append(narrows, p)
		}
	}
	return d.stepsFrom(2, narrows...)
}

// gateway reports whether p is a gap one tile wide, other than between pillars.
func (d *draft) gateway(p grid.Point) bool {
	shut := func(q grid.Point) bool { return !d.Map.Terrain(q).Passable() && !d.is(q, grid.Pillar) }
	return (shut(p.Add(east())) && shut(p.Sub(east())) || shut(p.Add(south())) && shut(p.Sub(south()))) && d.chokes(p)
}

// chokes reports whether some neighbours of p need p, or a set piece, to get
// to each other without going further afield. Traps are never laid side by
// side, so one that does not choke can always be stepped round.
func (d *draft) chokes(p grid.Point) bool {
	ring := [8]grid.Point{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}}
	var open [8]bool
	for i, step := range ring {
		q := p.Add(step)
		if open[i] = d.common(q); !open[i] && d.Map.Terrain(q).Passable() {
			return true
		}
	}
	// Count the runs of open neighbours. Two straight ones touch across a shut corner.
	runs := 0
	for i := 0; i < len(ring); i += 2 {
		if !open[i] && (open[i+1] || open[(i+2)%8]) {
			runs++
		}
	}
	return runs > 1
}

package levels

import "knell/levels/grid"

// addLoops opens each short link whose ends are a long walk apart.
func (d *draft) addLoops(links []link) {
	var tried [2]grid.Set // by the link's axis: its neighbours would give the same answer
	for _, l := range links {
		near := &tried[l.step.Y]
		if l.length > maxLoopTunnel || near.Has(l.from) || !d.common(l.from) {
			continue
		}
		if !d.withinWalk(l.from, l.to(), d.region.detour+l.length) && !d.open(l) {
			continue
		}
		for p := range grid.Disc(l.from, 2) {
			near.Add(p)
		}
	}
}

func (d *draft) withinWalk(from, to grid.Point, steps int) bool {
	for p, n := range d.field.Spread(d.commonCost, from) {
		if p == to || n > steps {
			return n <= steps
		}
	}
	return false
}

// loops counts the obstacles, larger than a clump of pillars, that can be
// walked right round.
func (d *draft) loops() (n int) {
	const least = 8
	var seen grid.Set
	blob := make([]uint16, 0, grid.Area) // by index
	for i := range d.Map {
		start := grid.PointAt(i)
		if d.Map[i].Terrain.Passable() || seen.Has(start) {
			continue
		}
		seen.Add(start)
		blob = append(blob[:0], uint16(i))
		for j := 0; j < len(blob); j++ {
			for _, step := range straight() {
				if p := grid.PointAt(int(blob[j])).Add(step); grid.InBounds(p) && !seen.Has(p) && !d.Map.Terrain(p).Passable() {
					seen.Add(p)
					blob = append(blob, uint16(grid.Index(p)))
				}
			}
		}
		// The first obstacle is the outer wall.
		if i > 0 && len(blob) >= least {
			n++
		}
	}
	return n
}

// bypass digs a second way between the two sides of a link, if it is the only
// one and each side is more than a room or two.
func (d *draft) bypass(l link) {
	const worthwhile = 70 // tiles
	gap, beyond := l.tile(1), l.to()
	var near grid.Set
	size, largest := 0, d.walkable()-3*worthwhile
	for p := range d.field.Spread(func(p grid.Point) int { return grid.StepIf(p != gap && d.common(p)) }, l.from) {
		if size++; p == beyond || size > largest {
			return
		}
		near.Add(p)
	}
	if size < worthwhile {
		return
	}
	// The new way keeps clear of the old, and runs from room to room.
	var shunned grid.Set
	rooms := make([]grid.Point, 0, size)
	for p := range interior().tiles() {
		switch {
		case !d.common(p):
		case d.elbowRoom(p) < 3 || grid.Within(p, gap, 2) || grid.Within(p, beyond, 2) || d.is(p, grid.Door):
			for q := range grid.Disc(p, 1) {
				shunned.Add(q)
			}
		case near.Has(p):
			rooms = append(rooms, p)
		}
	}
	way, _ := d.burrow(rooms, &shunned, func(p grid.Point) bool { return d.common(p) && !near.Has(p) })
	if len(way) > 0 && d.is(way[0], grid.Floor) && d.inDoorway(way[0]) {
		d.set(way[0], d.region.door)
	}
}

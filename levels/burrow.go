package levels

import "knell/levels/grid"

// openEntrances leads a passage to every entrance that one can reach, and
// reports whether each set piece has a way in, and an arena two.
func (d *draft) openEntrances() bool {
	for i, entrances := range d.entrances {
		needed := 1
		if i == 0 && d.spec.Boss {
			needed = 2
		}
		for _, e := range entrances {
			if _, ok := d.burrow([]grid.Point{e.at}, &grid.Set{}, d.common); ok {
				d.Map.SetTerrain(e.at, d.region.door)
				needed--
			}
		}
		if needed > 0 {
			return false
		}
	}
	return true
}

// burrow cuts the shortest passage of straight steps, through rock and over
// pits, from beside an origin to beside a goal, and returns it last tile
// first. Field would cut diagonals, which read badly as corridors.
func (d *draft) burrow(origins []grid.Point, shunned *grid.Set, goal siting) (way []grid.Point, ok bool) {
	const longest = 30
	type node struct{ tile, parent, length uint16 }
	seen, queue := *shunned, make([]node, len(origins), grid.Area)
	for i, p := range origins {
		queue[i].tile = uint16(grid.Index(p))
	}
	for i := 0; i < len(queue) && queue[i].length <= longest; i++ {
		for _, step := range straight() {
			p := grid.PointAt(int(queue[i].tile)).Add(step)
			if seen.Has(p) || !d.editable(p) {
				continue
			}
			seen.Add(p)
			if t := d.Map.Terrain(p); t == grid.Wall || t.Pit() {
				queue = append(queue, node{uint16(grid.Index(p)), uint16(i), queue[i].length + 1})
			} else if goal(p) {
				for n := queue[i]; n.length > 0; n = queue[n.parent] {
					at := grid.PointAt(int(n.tile))
					d.cut(at)
					way = append(way, at)
				}
				d.clearDoorsBeside(p)
				return way, true
			}
		}
	}
	return nil, false
}

// clearDoorsBeside takes out doors that a new passage has left without a frame.
func (d *draft) clearDoorsBeside(end grid.Point) {
	for p := range grid.Disc(end, 2) {
		if d.is(p, grid.Door) && !d.inDoorway(p) {
			d.set(p, grid.Floor)
		}
	}
}

func (d *draft) inDoorway(p grid.Point) bool { return d.framed(p, east()) || d.framed(p, south()) }

// framed reports whether p has wall on both sides along an axis.
func (d *draft) framed(p, axis grid.Point) bool {
	return d.is(p.Add(axis), grid.Wall) && d.is(p.Sub(axis), grid.Wall)
}

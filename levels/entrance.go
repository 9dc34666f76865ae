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
			if d.burrow(e.outside) {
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

// burrow cuts the shortest passage of straight steps from a tile to common
// ground. Field would cut diagonals, which read badly as corridors.
func (d *draft) burrow(from grid.Point) bool {
	const longest = 18
	type node struct {
		at             grid.Point
		parent, length int
	}
	var seen grid.Set
	queue := []node{{at: from, parent: -1}}
	for i := 0; i < len(queue) && queue[i].length <= longest; i++ {
		n := queue[i]
		if d.common(n.at) {
			for j := n.parent; j >= 0; j = queue[j].parent {
				d.cut(queue[j].at)
			}
			d.clearDoorsBeside(n.at)
			return true
		}
		if t := d.Map.Terrain(n.at); !d.editable(n.at) || t != grid.Wall && !t.Pit() {
			continue
		}
		for _, step := range straight() {
			if p := n.at.Add(step); !seen.Has(p) {
				seen.Add(p)
				queue = append(queue, node{p, i, n.length + 1})
			}
		}
	}
	return false
}

// clearDoorsBeside takes out doors that a new passage has left without a frame.
func (d *draft) clearDoorsBeside(end grid.Point) {
	for p := range grid.Disc(end, 2) {
		if d.is(p, d.region.door) && !d.framed(p, east()) && !d.framed(p, south()) {
			d.set(p, grid.Floor)
		}
	}
}

// framed reports whether p has something solid on both sides along an axis.
func (d *draft) framed(p, axis grid.Point) bool {
	return d.Map.Terrain(p.Add(axis)).Solid() && d.Map.Terrain(p.Sub(axis)).Solid()
}

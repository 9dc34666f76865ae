package levels

import (
	"slices"

	"knell/levels/grid"
)

const (
	maxTunnel     = 20
	maxLoopTunnel = 8
	maxBridge     = 7
)

// link is a straight way that could be made from one common tile to another:
// a tunnel through rock, or a bridge over a pit.
type link struct {
	from, step grid.Point
	length     int // of the part to be made
	rank       int // the lowest is tried first
}

func (l link) tile(i int) grid.Point { return l.from.Add(l.step.Mul(i)) }
func (l link) to() grid.Point        { return l.tile(l.length + 1) }

// join makes one connected floor, with loops, of the spaces that were dug. No
// common tile depends on a set piece for its way to another.
func (d *draft) join() bool {
	links := d.links()
	d.span(links)
	if !d.keepLargest() {
		return false
	}
	d.addLoops(links)
	return d.openEntrances()
}

func (d *draft) links() []link {
	var links []link
	for p := range interior().tiles() {
		if !d.common(p) {
			continue
		}
		for _, step := range [2]grid.Point{east(), south()} {
			if l, ok := d.linkFrom(p, step); ok {
				l.rank = 4*l.length + d.rng.IntN(12)
				// A door looks best away from the corners of its rooms.
				l.rank += 2 * (10 - min(d.elbowRoom(p), 5) - min(d.elbowRoom(l.to()), 5))
				links = append(links, l)
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return a.rank - b.rank })
	return links
}

// linkFrom finds a link that has the same rock, or pit, on both its sides.
func (d *draft) linkFrom(from, step grid.Point) (link, bool) {
	l, side := link{from: from, step: step}, sideways(step)
	through, limit := d.Map.Terrain(l.to()), maxTunnel
	if through.Pit() {
		limit = maxBridge
	} else if through != grid.Wall {
		return l, false
	}
	for p := l.to(); l.length < limit && d.editable(p) && d.is(p, through); p = l.to() {
		if through == grid.Wall && (!d.is(p.Add(side), through) || !d.is(p.Sub(side), through)) {
			return l, false
		}
		l.length++
	}
	return l, l.length > 0 && d.common(from) && d.common(l.to()) && !d.is(l.to(), grid.Door)
}

// open makes a link, unless one made since it was found is in its way.
func (d *draft) open(l link) bool {
	if now, ok := d.linkFrom(l.from, l.step); !ok || now.length != l.length {
		return false
	}
	tunnel := d.is(l.tile(1), grid.Wall)
	for i := 1; i <= l.length; i++ {
		d.cut(l.tile(i))
	}
	if !tunnel {
		return true
	}
	ends := [2]grid.Point{l.tile(1), l.tile(l.length)}
	shuffle(d.rng, ends[:])
	if !d.oneIn(6) {
		d.set(ends[0], d.region.door)
	}
	if l.length > 3 && d.oneIn(2) {
		d.set(ends[1], d.region.door)
	}
	return true
}

// cut makes one tile of rock or pit walkable.
func (d *draft) cut(p grid.Point) { d.set(p, floorBut(grid.Bridge, d.Map.Terrain(p).Pit())) }

// spaces numbers the separate stretches of common ground from 1, and gives
// the size of each.
func (d *draft) spaces() (space [grid.Area]uint16, sizes []int) {
	sizes = []int{0}
	for p := range interior().tiles() {
		if space[grid.Index(p)] != 0 || !d.common(p) {
			continue
		}
		size := 0
		for q := range d.field.Spread(d.commonCost, p) {
			space[grid.Index(q)] = uint16(len(sizes))
			size++
		}
		sizes = append(sizes, size)
	}
	return space, sizes
}

// span opens the fewest links that join all the spaces that can be joined.
func (d *draft) span(links []link) {
	space, sizes := d.spaces()
	group := make([]int, len(sizes))
	for i := range group {
		group[i] = i
	}
	for _, l := range links {
		a, b := group[space[grid.Index(l.from)]], group[space[grid.Index(l.to())]]
		if a == b || !d.open(l) {
			continue
		}
		for i := range group {
			if group[i] == a {
				group[i] = b
			}
		}
	}
}

// keepLargest fills in all the spaces but one, and reports whether little was lost.
func (d *draft) keepLargest() bool {
	const affordable = 30
	space, sizes := d.spaces()
	largest, lost := slices.Index(sizes, slices.Max(sizes)), 0
	for i, s := range &space {
		if s == 0 || int(s) == largest {
			continue
		}
		p, fill := grid.PointAt(i), grid.Wall
		for _, step := range straight() {
			if t := d.Map.Terrain(p.Add(step)); t.Pit() {
				fill = t
			}
		}
		d.set(p, fill)
		lost++
	}
	d.Spots = slices.DeleteFunc(d.Spots, func(s Spot) bool { return d.editable(s.At) && !d.common(s.At) })
	return lost <= affordable
}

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
	var blob []grid.Point
	for i := range d.Map {
		start := grid.PointAt(i)
		if d.Map[i].Terrain.Passable() || seen.Has(start) {
			continue
		}
		seen.Add(start)
		blob = append(blob[:0], start)
		for j := 0; j < len(blob); j++ {
			for _, step := range straight() {
				if p := blob[j].Add(step); grid.InBounds(p) && !seen.Has(p) && !d.Map.Terrain(p).Passable() {
					seen.Add(p)
					blob = append(blob, p)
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

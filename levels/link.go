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

// links lists all that could be made, the best first.
func (d *draft) links() []link {
	links := make([]link, 0, 128)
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
	switch {
	case through == grid.DeepWater:
		limit = maxBridge / 2 // any longer, and it would run along the channel
	case through.Pit():
		limit = maxBridge
	case through != grid.Wall:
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

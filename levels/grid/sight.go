package grid

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"
)

// Eye works out lines of sight, and remembers the last few.
type Eye struct {
	fov    *rl.FOV
	opaque Set
	passes func(Point) bool // made once, since fov keeps it
	looks  []look
}

type look struct {
	from         Point
	radius       int
	opaque, seen Set
}

// NewEye returns an Eye for any floor, with room to remember so many looks, at least one.
func NewEye(looks int) *Eye {
	e := &Eye{fov: rl.NewFOV(gruid.NewRange(0, 0, Width, Height)), looks: make([]look, looks)}
	e.passes = func(p Point) bool { return InBounds(p) && !e.opaque.Has(p) }
	return e
}

// Look returns the tiles in line of sight of from, Within radius. Between
// clear tiles sight is symmetric: if a sees b, then b sees a.
func (e *Eye) Look(opaque *Set, from Point, radius int) Set {
	const stride = 11 // neighbours do not take each other's place, nor do the two sides of a door's opening
	l := &e.looks[(from.Y*stride+from.X+stride*stride*opaque.Len())%len(e.looks)]
	if l.from == from && l.radius == radius && l.opaque == *opaque {
		return l.seen
	}
	*l, e.opaque = look{from: from, radius: radius, opaque: *opaque}, *opaque
	e.opaque.Put(from, false)
	for _, p := range e.fov.SSCVisionMap(from, radius, e.passes, true) {
		if Within(from, p, radius) {
			l.seen.Add(p)
		}
	}
	return l.seen
}

package grid

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"
)

// Eye works out lines of sight. It is scratch space, and keeps no result.
type Eye struct{ fov *rl.FOV }

// NewEye returns an Eye for any floor.
func NewEye() Eye { return Eye{rl.NewFOV(gruid.NewRange(0, 0, Width, Height))} }

// Look returns the tiles in line of sight of from, Within radius. Between
// clear tiles sight is symmetric: if a sees b, then b sees a.
func (e Eye) Look(m *Map, from Point, radius int) Set {
	var seen Set
	transparent := func(p Point) bool { return p == from || !m.At(p).Opaque() }
	for _, p := range e.fov.SSCVisionMap(from, radius, transparent, true) {
		if Within(from, p, radius) {
			seen.Add(p)
		}
	}
	return seen
}

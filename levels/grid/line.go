package grid

// ClearRay reports whether nothing stops a missile on the Ray between two tiles.
func (m *Map) ClearRay(from, to Point) bool {
	for p := range Ray(from, to) {
		if p == to {
			break
		}
		if m.Terrain(p).StopsMissiles() {
			return false
		}
	}
	return true
}

// Reaches reports whether something with a given range can get from a to b. A
// line that passes exactly between two tiles may take either.
func (m *Map) Reaches(a, b Point, reach int) bool {
	distance := Distance(a, b)
	return distance <= reach && (distance <= 1 || m.ClearRay(a, b) || m.ClearRay(b, a))
}

package grid

import "slices"

// Cloud is what fills the air of a tile.
type Cloud uint8

// The clouds.
const (
	Clear  Cloud = iota
	Fire         // burns, and spreads through what is flammable
	Steam        // scalds, and stops sight
	Gas          // poisons, drifts, and explodes
	Smoke        // stops sight
	Hush         // stops noise
	Clouds       // how many there are
)

// String is the cloud's permanent ID.
func (c Cloud) String() string {
	return [Clouds]string{"clear", "fire", "steam", "gas", "smoke", "hush"}[c]
}

// Harmful reports whether standing in c hurts.
func (c Cloud) Harmful() bool { return c == Fire || c == Steam || c == Gas }

// Tile is one square of a floor.
type Tile struct {
	Terrain Terrain
	Cloud   Cloud
	Life    uint8 // how many more pulses the cloud lasts
	Dark    bool  // seen only from close by, unless fire lights it
}

// Opaque reports whether t stops sight.
func (t Tile) Opaque() bool {
	return terrains[t.Terrain].flags&opaque != 0 || t.Cloud == Steam || t.Cloud == Smoke
}

// Map holds a floor's tiles in reading order.
type Map [Area]Tile

// At returns the tile at p. Off the floor there is only wall.
func (m *Map) At(p Point) Tile {
	if !InBounds(p) {
		return Tile{Terrain: Wall}
	}
	return m[Index(p)]
}

// Terrain returns the terrain at p.
func (m *Map) Terrain(p Point) Terrain { return m.At(p).Terrain }

// SetTerrain changes the terrain at p, which must be on the floor.
func (m *Map) SetTerrain(p Point, t Terrain) { m[Index(p)].Terrain = t }

// Find returns the first tile of terrain t.
func (m *Map) Find(t Terrain) (Point, bool) {
	for i := range m {
		if m[i].Terrain == t {
			return PointAt(i), true
		}
	}
	return Point{}, false
}

// FindAll returns every tile that is of one of some terrains.
func (m *Map) FindAll(terrains ...Terrain) (tiles []Point) {
	for i := range m {
		if slices.Contains(terrains, m[i].Terrain) {
			tiles = append(tiles, PointAt(i))
		}
	}
	return tiles
}

// Opaque returns the tiles that stop sight.
func (m *Map) Opaque() *Set {
	var opaque Set
	for i, tile := range m {
		opaque.Put(PointAt(i), tile.Opaque())
	}
	return &opaque
}

// NoiseCost is the Cost by which noise spreads, in NoiseUnits a tile.
func (m *Map) NoiseCost(p Point) int {
	tile := m[Index(p)]
	if tile.Cloud == Hush {
		return Blocked
	}
	return terrains[tile.Terrain].damping
}

// WalkCost is the Cost that counts steps for a walker with no key.
func (m *Map) WalkCost(p Point) int { return StepIf(m[Index(p)].Terrain.Passable()) }

package grid

// Terrain is what a tile is made of.
type Terrain uint8

// The terrains. Unknown stands only in a map of what the hero remembers.
const (
	Unknown Terrain = iota
	Wall
	Floor
	Pillar
	Door
	OpenDoor
	LockedDoor
	Grate
	Curtain
	Stairs
	SealedStairs
	Shrine
	Gravel
	Glass
	Moss
	Oil
	Water
	DeepWater
	Bridge
	Chasm
	Molten
	BeltEast
	BeltSouth
	BeltWest
	BeltNorth
	HiddenDoor
	Terrains // how many there are
)

type terrainFlags uint8

const (
	walkable  terrainFlags = 1 << iota // can be stood on
	solid                              // stops bodies and clouds
	opaque                             // stops sight
	flammable                          // fire spreads through it
	wet                                // puts out fire and carries a shock
	loose                              // can be covered by another terrain
)

// NoiseUnit is the cost to a noise of crossing one open tile. It is above one
// so that water can carry a noise further than stone does.
const NoiseUnit = 2

var terrains = [Terrains]struct {
	id       string
	symbol   byte
	flags    terrainFlags
	loudness int // of a step onto it
	damping  int // the cost to a noise of crossing it; 0 stops the noise
}{
	Unknown:      {"unknown", ' ', solid | opaque, 0, 0},
	Wall:         {"wall", '#', solid | opaque, 0, 0},
	Floor:        {"floor", '.', walkable | loose, 2, NoiseUnit},
	Pillar:       {"pillar", '0', solid | opaque, 0, 0},
	Door:         {"door", '+', solid | opaque, 2, 5 * NoiseUnit},
	OpenDoor:     {"open-door", '\'', walkable, 2, NoiseUnit},
	LockedDoor:   {"locked-door", '&', solid | opaque, 2, 5 * NoiseUnit},
	Grate:        {"grate", '|', solid, 0, NoiseUnit},
	Curtain:      {"curtain", '\\', walkable | opaque | flammable, 1, 3 * NoiseUnit},
	Stairs:       {"stairs", '>', walkable, 2, NoiseUnit},
	SealedStairs: {"sealed-stairs", '<', walkable, 2, NoiseUnit},
	Shrine:       {"shrine", '_', walkable, 2, NoiseUnit},
	Gravel:       {"gravel", ':', walkable | loose, 6, NoiseUnit},
	Glass:        {"glass", ';', walkable | loose, 8, NoiseUnit},
	Moss:         {"moss", '"', walkable | flammable | loose, 0, 2 * NoiseUnit},
	Oil:          {"oil", ',', walkable | flammable | loose, 2, NoiseUnit},
	Water:        {"water", '~', walkable | wet | loose, 5, NoiseUnit / 2},
	DeepWater:    {"deep-water", '{', wet, 5, NoiseUnit / 2},
	Bridge:       {"bridge", '=', walkable, 3, NoiseUnit},
	Chasm:        {"chasm", '`', 0, 0, NoiseUnit},
	Molten:       {"molten", '}', 0, 0, NoiseUnit},
	BeltEast:     {"belt-east", '6', walkable, 3, NoiseUnit},
	BeltSouth:    {"belt-south", '2', walkable, 3, NoiseUnit},
	BeltWest:     {"belt-west", '4', walkable, 3, NoiseUnit},
	BeltNorth:    {"belt-north", '8', walkable, 3, NoiseUnit},
	HiddenDoor:   {"hidden-door", '%', solid | opaque, 0, NoiseUnit},
}

// TerrainOf finds the terrain that is drawn as symbol in a text map.
func TerrainOf(symbol byte) (Terrain, bool) {
	for t := range Terrains {
		if t.Symbol() == symbol {
			return t, true
		}
	}
	return Unknown, false
}

// String is the terrain's permanent ID.
func (t Terrain) String() string { return terrains[t].id }

// Symbol is the ASCII character that stands for t in a text map.
func (t Terrain) Symbol() byte { return terrains[t].symbol }

// Looks is what t is seen as.
func (t Terrain) Looks() Terrain {
	if t == HiddenDoor {
		return Wall
	}
	return t
}

// Walkable reports whether t can be stood on.
func (t Terrain) Walkable() bool { return terrains[t].flags&walkable != 0 }

// Passable reports whether a walker with hands, but no key, can get across t.
func (t Terrain) Passable() bool { return t.Walkable() || t == Door }

// Solid reports whether t stops walkers, fliers and clouds.
func (t Terrain) Solid() bool { return terrains[t].flags&solid != 0 }

// StopsMissiles reports whether nothing can be thrown or thrust through t.
func (t Terrain) StopsMissiles() bool { return t.Solid() && t != Grate }

// Pit reports whether t is open, yet has nothing to stand on.
func (t Terrain) Pit() bool { return terrains[t].flags&(walkable|solid) == 0 }

// Flammable reports whether fire spreads through t.
func (t Terrain) Flammable() bool { return terrains[t].flags&flammable != 0 }

// Wet reports whether t puts out fire and carries a shock.
func (t Terrain) Wet() bool { return terrains[t].flags&wet != 0 }

// Loose reports whether t is plain ground that a spill or a fall can cover.
func (t Terrain) Loose() bool { return terrains[t].flags&loose != 0 }

// Loudness is how many tiles away a step onto t can be heard.
func (t Terrain) Loudness() int { return terrains[t].loudness }

// Belt reports whether t carries what stands on it.
func (t Terrain) Belt() bool { return t >= BeltEast && t <= BeltNorth }

// Conveys is the step by which a belt carries what stands on it, or zero.
func (t Terrain) Conveys() Point {
	if !t.Belt() {
		return Point{}
	}
	return Directions[t-BeltEast]
}

package content

import (
	"math/rand/v2"
	"slices"

	"knell/game/view"
	"knell/levels"
)

// Habitat says where a kind is generated.
type Habitat struct {
	Depths view.Range
	Tags   []levels.Tag
	Weight int // how often it is chosen for a spot with no tag; 0 is never
}

// The usual weights.
const (
	rare   = 4
	usual  = 10
	common = 20
)

// everywhere is the depths of a kind that is generated on all floors.
var everywhere = depths(1, Floors)

func depths(from, to int) view.Range { return view.Range{Min: from, Max: to} }

func tags(list ...levels.Tag) []levels.Tag { return list }

func (h Habitat) weight(depth int, tag levels.Tag) int {
	switch {
	case depth < h.Depths.Min || depth > h.Depths.Max:
		return 0
	case tag == "":
		return h.Weight
	case slices.Contains(h.Tags, tag):
		return max(h.Weight, 1)
	}
	return 0
}

// dweller is a row that has a Habitat.
type dweller interface {
	row
	weight(depth int, tag levels.Tag) int
}

// choose picks the kind that tag names, or one at random that has the tag and
// belongs at this depth.
func choose[ID ~uint8, R dweller](table []R, depth int, tag levels.Tag, rng *rand.Rand) (ID, bool) {
	if id, ok := find[ID](table, string(tag)); ok {
		return id, true
	}
	total := 0
	for _, r := range table {
		total += r.weight(depth, tag)
	}
	if total == 0 {
		return 0, false
	}
	i := 0
	for left := rng.IntN(total); ; i++ {
		if left -= table[i].weight(depth, tag); left < 0 {
			return ID(i), true
		}
	}
}

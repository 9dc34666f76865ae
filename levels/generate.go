package levels

import (
	"fmt"
	"math/rand/v2"

	"knell/levels/grid"
)

// region is what sets one style's floors apart.
type region struct {
	// layOut places the set pieces, and digs the open spaces round them.
	layOut func(*draft, []drawing)
	// dress adds what has to wait until the spaces are joined. It may be nil.
	dress func(*draft)
	door  grid.Terrain   // what stands in a doorway
	loud  []grid.Terrain // what is strewn on the short way to the stairs
	moss  int            // the most patches that grow on the long way
	// detour is the longest walk that is left between two sides of a thin wall.
	detour int
}

func regionOf(style Style) region {
	switch style {
	case Undercroft:
		return undercroft()
	case Cisterns:
		return cisterns()
	case Foundry:
		return foundry()
	case Clockworks:
		return clockworks()
	case Choir:
		return choir()
	default:
		panic(fmt.Sprintf("levels: no such style as %q", style))
	}
}

const (
	minWalkable, maxWalkable = 450, 700
	minLoops                 = 3
	// patience is how many drafts are thrown away before one fewer set piece
	// is tried for, and upgrades may lie one step nearer the way to the stairs.
	patience  = 25
	maxDrafts = (minAside + 2) * patience
)

// Generate lays out a floor. The same Spec and the same stream give the same
// Blueprint. It panics if the Style is unknown, or if no floor could hold that
// many Upgrades; other counts are met as far as there is room.
func Generate(spec Spec, rng *rand.Rand) *Blueprint {
	blueprint := generate(spec, rng).Blueprint
	return &blueprint
}

func generate(spec Spec, rng *rand.Rand) *draft {
	d, catalogue := new(draft), catalogueOf(spec.Style)
	if spec.Style == Belfry {
		d.reset(spec, region{}, rng)
		whole := catalogue[0].mustRead()
		d.flip(&whole, grid.Point{})
		d.stamp(whole, grid.Point{})
		return d
	}
	region := regionOf(spec.Style)
	for attempt := range maxDrafts {
		d.reset(spec, region, rng)
		d.spec.Pieces -= attempt / patience
		d.aside = d.scaled(minAside) - attempt/patience
		if d.build(catalogue) {
			return d
		}
	}
	panic(fmt.Sprintf("levels: no floor can hold %+v", spec))
}

// build reports whether the draft turned out fit to play.
func (d *draft) build(catalogue []source) bool {
	d.region.layOut(d, d.choose(catalogue))
	if !d.join() {
		return false
	}
	if d.region.dress != nil {
		d.region.dress(d)
	}
	d.clearWays()
	n := d.walkable()
	return n >= d.scaled(minWalkable) && n <= d.scaled(maxWalkable) && d.loops() >= d.scaled(minLoops) && d.populate()
}

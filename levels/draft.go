package levels

import (
	"cmp"
	"math/rand/v2"

	"knell/levels/grid"
)

// draft is a floor in the making.
type draft struct {
	Blueprint
	spec   Spec
	region region
	rng    *rand.Rand
	bounds box // the floor, with its outer wall
	aside  int // how many steps fetching an upgrade must add to the way to the stairs

	fixed     grid.Set     // the set pieces and their walls, which nothing may change
	taken     columns      // where no new room may lie
	entrances [][]entrance // of each set piece, in the order of Pieces

	ground []grid.Point // plain tiles outside the set pieces, shuffled
	used   grid.Set     // tiles that hold something
	danger grid.Set     // tiles that a trap can strike
	home   grid.Set     // tiles near the start, or in sight of it
	field  grid.Field   // scratch
}

func (d *draft) reset(spec Spec, region region, rng *rand.Rand) {
	*d = draft{} // A literal with fields would be built on the stack first, and is large enough to grow it.
	d.spec, d.region, d.rng = spec, region, rng
	for i := range d.Map {
		d.Map[i].Terrain = grid.Wall
	}
	d.bounds = box{(grid.Width - cmp.Or(spec.Width, grid.Width)) / 2, 0, cmp.Or(spec.Width, grid.Width), grid.Height}
	for _, margin := range []box{{0, 0, d.bounds.x + 1, grid.Height}, {d.bounds.x + d.bounds.w - 1, 0, grid.Width - d.bounds.x - d.bounds.w + 1, grid.Height}} {
		d.taken.add(margin)
		for p := range margin.tiles() {
			d.fixed.Add(p)
		}
	}
}

// scaled is so much for a floor of full width, and less for a narrow one.
func (d *draft) scaled(n int) int { return n * d.bounds.w / grid.Width }

// editable reports whether p is the generator's to change.
func (d *draft) editable(p grid.Point) bool { return grid.Interior(p) && !d.fixed.Has(p) }

func (d *draft) set(p grid.Point, t grid.Terrain) {
	if d.editable(p) {
		d.Map.SetTerrain(p, t)
	}
}

func (d *draft) is(p grid.Point, t grid.Terrain) bool { return d.Map.Terrain(p) == t }

// common reports whether p can be crossed, and lies outside the set pieces.
func (d *draft) common(p grid.Point) bool { return d.Map.Terrain(p).Passable() && !d.fixed.Has(p) }

// commonCost counts steps for a walker who keeps out of the set pieces.
func (d *draft) commonCost(p grid.Point) int { return grid.StepIf(d.common(p)) }

// keyCost counts steps for a walker who has every key.
func (d *draft) keyCost(p grid.Point) int {
	t := d.Map.Terrain(p)
	return grid.StepIf(t.Passable() || t == grid.LockedDoor)
}

// measure leaves the distances from the origins in d.field.
func (d *draft) measure(cost grid.Cost, origins ...grid.Point) {
	d.field.Fill(cost, grid.Area*grid.MaxCost, origins...)
}

// stepsFrom is the set of tiles within a walk of the origins.
func (d *draft) stepsFrom(limit int, origins ...grid.Point) (near grid.Set) {
	for p, steps := range d.field.Spread(d.Map.WalkCost, origins...) {
		if steps > limit {
			break
		}
		near.Add(p)
	}
	return near
}

// distance is to p by the last measure, or -1 if it did not get there.
func (d *draft) distance(p grid.Point) int {
	if n, reached := d.field.At(p); reached {
		return n
	}
	return -1
}

func (d *draft) walkable() (n int) {
	for i := range d.Map {
		if d.Map[i].Terrain.Walkable() {
			n++
		}
	}
	return n
}

// around counts the neighbours of p whose terrain passes the test.
func (d *draft) around(p grid.Point, test func(grid.Terrain) bool) (n int) {
	for _, step := range grid.Directions {
		if test(d.Map.Terrain(p.Add(step))) {
			n++
		}
	}
	return n
}

// elbowRoom counts the neighbours of p that can be stood on.
func (d *draft) elbowRoom(p grid.Point) int { return d.around(p, grid.Terrain.Walkable) }

// between returns a number from low to high, both included.
func (d *draft) between(low, high int) int { return low + d.rng.IntN(max(high-low, 0)+1) }

func (d *draft) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func shuffle[T any](rng *rand.Rand, s []T) {
	rng.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}

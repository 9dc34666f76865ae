package levels

import (
	"math"
	"math/bits"

	"knell/levels/grid"
)

// dig makes a room, and keeps other rooms from touching it.
func (d *draft) dig(b box, s shape) {
	for p := range b.tiles() {
		if t := s(b.cell(p)); t != grid.Wall {
			d.set(p, t)
		}
	}
	d.taken.add(b.grown(1, 1))
}

// within places a box of at most the given size somewhere in a bay. Its sides
// are odd, so that it has a middle.
func (d *draft) within(bay box, w, h int) box {
	w, h = (min(w, bay.w)-1)|1, (min(h, bay.h)-1)|1
	return box{bay.x + d.between(0, bay.w-w), bay.y + d.between(0, bay.h-h), w, h}
}

// inTurn deals the builders out to the bays in a random order, so that none is
// used twice before all have been used.
func (d *draft) inTurn(bays []box, builders ...func(box)) {
	shuffle(d.rng, builders)
	for i, bay := range bays {
		builders[i%len(builders)](bay)
	}
}

// roomKind is a shape, and the sizes at which it looks right. Sizes go up from
// the least in twos, so that a pattern keeps its middle.
type roomKind struct {
	minW, maxW, minH, maxH int
	shape                  shape
}

// pack fits rooms into the rock that is left, until the floor has about the
// given number of walkable tiles. Kinds should be listed largest first.
func (d *draft) pack(kinds []roomKind, walkable int) {
	const tries = 60
	if walkable = d.scaled(walkable); d.spec.Boss {
		walkable -= 30 // for the passages round the arena
	}
	have := d.walkable()
	for try := 0; try < tries && have < walkable; try++ {
		// Later tries keep to the smaller kinds, which fill the gaps.
		kind := oneOf(d.rng, kinds[len(kinds)*try/tries:]...)
		w := kind.minW + 2*d.between(0, (kind.maxW-kind.minW)/2)
		h := kind.minH + 2*d.between(0, (kind.maxH-kind.minH)/2)
		if b, ok := d.snugPlace(w, h); ok {
			d.dig(b, kind.shape)
			d.taken.add(b.grown(oneOf(d.rng, 1, 1, 2, 3, 4), oneOf(d.rng, 1, 1, 1, 2)))
			have = d.walkable()
		}
	}
}

// snugPlace picks a free box that is in a corner of the free space, so that
// what is left stays in large parts. It leans to the emptiest columns, which
// spreads the rooms, and to the middle rows, which keeps the passages short.
func (d *draft) snugPlace(w, h int) (place box, ok bool) {
	// Bit y of fits[x] is set if the box can have its corner at x, y.
	var fits [grid.Width]uint32
	for x := 1; x+w < grid.Width; x++ {
		blocked := uint32(1) | ^(uint32(1)<<(grid.Height-1) - 1)
		for _, column := range d.taken[x : x+w] {
			blocked |= column
		}
		for range h - 1 {
			blocked |= blocked>>1 | 1<<31
		}
		fits[x] = ^blocked
	}
	least := math.MaxInt
	for x := 1; x+w < grid.Width; x++ {
		snug := fits[x] &^ (fits[x] << 1 & (fits[x] >> 1)) &^ (fits[x-1] & fits[x+1])
		for ; snug != 0; snug &= snug - 1 {
			y := bits.TrailingZeros32(snug)
			offCentre := max(2*y+h-grid.Height, grid.Height-2*y-h)
			if score := bits.OnesCount32(d.taken[x+w/2]) + offCentre + d.rng.IntN(10); score < least {
				place, least = box{x, y, w, h}, score
			}
		}
	}
	return place, least != math.MaxInt
}

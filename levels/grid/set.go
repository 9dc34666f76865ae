package grid

import (
	"iter"
	"math/bits"
)

// Set is a set of tiles. It is a plain value, and its zero is empty.
type Set [(Area + 63) / 64]uint64

// Add puts p, which must be on the floor, in the set.
func (s *Set) Add(p Point) { s[uint(Index(p))/64] |= 1 << (uint(Index(p)) % 64) }

// Put adds p to the set or takes it out.
func (s *Set) Put(p Point, in bool) {
	word, bit := &s[uint(Index(p))/64], uint64(1)<<(uint(Index(p))%64)
	if *word &^= bit; in {
		*word |= bit
	}
}

// And returns the tiles that are in both sets.
func (s *Set) And(other *Set) (both Set) {
	for i := range s {
		both[i] = s[i] & other[i]
	}
	return both
}

// Len is the number of tiles in the set.
func (s *Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool {
	return InBounds(p) && s[uint(Index(p))/64]&(1<<(uint(Index(p))%64)) != 0
}

// All yields the set's tiles in reading order.
func (s *Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(PointAt(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

package grid

import (
	"iter"
	"slices"
)

// Cost prices entering a tile: Blocked, or from 1 to MaxCost.
type Cost func(Point) int

// The bounds of a Cost.
const (
	Blocked = 0
	MaxCost = 63
)

// StepIf is the price of a tile to a Cost that only counts steps.
func StepIf(open bool) int {
	if open {
		return 1
	}
	return Blocked
}

// Field holds the distances from some origins to the tiles around them. Noise,
// monsters' paths and the hero's travel are all Fields with different Costs.
// It is scratch space: the zero value is ready, and Spread reuses it.
type Field struct {
	// rank is one more than a tile's distance, 0 if it has not been looked at
	// and refused if it is blocked.
	rank [Area]uint16
	// next threads the tiles of one bucket into a list, which 0 ends. Tile 0
	// is in the outer wall, so it is never in a list.
	next [Area]uint16
}

const refused = 1<<16 - 1

var neighbourOffsets = [8]int{1, Width, -1, -Width, Width + 1, Width - 1, -Width - 1, -Width + 1}

// Spread yields each Interior tile that can be reached from the origins, with
// its distance, nearest first. Breaking out of the loop saves the rest of the
// work; the tiles yielded so far keep their distances.
func (f *Field) Spread(cost Cost, origins ...Point) iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		clear(f.rank[:])
		var queue buckets
		for _, p := range origins {
			if Interior(p) && f.rank[Index(p)] == 0 {
				f.enqueue(&queue, Index(p), 1)
			}
		}
		for rank := 1; queue.waiting > 0; rank++ {
			head := &queue.heads[rank%len(queue.heads)]
			for *head != 0 {
				i := int(*head)
				*head = f.next[i]
				queue.waiting--
				if !yield(PointAt(i), rank-1) {
					return
				}
				f.expand(&queue, i, cost)
			}
		}
	}
}

// Fill is Spread, run out to the given distance.
func (f *Field) Fill(cost Cost, limit int, origins ...Point) {
	for _, distance := range f.Spread(cost, origins...) {
		if distance > limit {
			break
		}
	}
}

// buckets is a priority queue for small whole costs: a ring of lists by rank.
type buckets struct {
	heads   [MaxCost + 1]uint16
	waiting int
}

// expand ranks a tile's new neighbours. A tile costs the same from every side,
// so the first way found to it is the best.
func (f *Field) expand(queue *buckets, from int, cost Cost) {
	for _, offset := range &neighbourOffsets {
		i := from + offset
		if f.rank[i] != 0 {
			continue
		}
		f.rank[i] = refused
		if p := PointAt(i); Interior(p) {
			if c := cost(p); c != Blocked {
				f.enqueue(queue, i, int(f.rank[from])+min(c, MaxCost))
			}
		}
	}
}

func (f *Field) enqueue(queue *buckets, i, rank int) {
	head := &queue.heads[rank%len(queue.heads)]
	f.rank[i], f.next[i], *head = uint16(min(rank, refused-1)), *head, uint16(i)
	queue.waiting++
}

// At returns the distance to p, if the last Spread got as far.
func (f *Field) At(p Point) (distance int, reached bool) {
	if !InBounds(p) {
		return 0, false
	}
	rank := f.rank[Index(p)]
	return int(rank) - 1, rank != 0 && rank != refused
}

// Downhill returns the neighbour of p that is nearest to the origins, if any
// is nearer than p. Of equals, it prefers a straight step.
func (f *Field) Downhill(p Point) (Point, bool) {
	least, reached := f.At(p)
	if !reached {
		least = refused
	}
	best := p
	for _, step := range Directions {
		if distance, ok := f.At(p.Add(step)); ok && distance < least {
			best, least = p.Add(step), distance
		}
	}
	return best, best != p
}

// PathTo returns the tiles that lead from an origin, which it leaves out, to p.
func (f *Field) PathTo(p Point) []Point {
	var path []Point
	for before, ok := f.Downhill(p); ok; before, ok = f.Downhill(p) {
		path, p = append(path, p), before
	}
	slices.Reverse(path)
	return path
}

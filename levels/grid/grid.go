// Package grid is the geometry of one floor: its tiles, what can be seen from
// where, and how far things are by foot or by ear. It knows nothing of who is
// on the floor, and is pure: the same calls always give the same answers.
package grid

import (
	"iter"
	"slices"

	"codeberg.org/anaseto/gruid"
)

// A floor always has this size, which fits an 80x24 terminal. Its outermost
// tiles are wall.
const (
	Width  = 80
	Height = 19
	Area   = Width * Height
)

// Point is a tile's position, or a step between tiles. Y grows southwards.
type Point = gruid.Point

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y int) Point { return Point{X: x, Y: y} }

// Directions are the eight steps, the four straight ones first.
var Directions = [8]Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// InBounds reports whether p is on the floor.
func InBounds(p Point) bool { return uint(p.X) < Width && uint(p.Y) < Height }

// Interior reports whether p is on the floor and not in its outer wall.
func Interior(p Point) bool { return uint(p.X-1) < Width-2 && uint(p.Y-1) < Height-2 }

// Index is the place of p in a Map.
func Index(p Point) int { return p.Y*Width + p.X }

// PointAt undoes Index.
func PointAt(index int) Point { return Pt(int(uint(index)%Width), int(uint(index)/Width)) }

// Distance counts the steps from a to b over open ground.
func Distance(a, b Point) int { return max(abs(a.X-b.X), abs(a.Y-b.Y)) }

// Within reports whether b is inside the disc of the given radius around a.
// The disc of radius 1 is the whole 3x3 square.
func Within(a, b Point, radius int) bool { return Squared(a, b) <= radius*(radius+1) }

// Squared is the square of the straight distance from a to b.
func Squared(a, b Point) int {
	d := a.Sub(b)
	return d.X*d.X + d.Y*d.Y
}

// NearestFirst sorts tiles by how far they are from a point, and returns them. Equals keep their order.
func NearestFirst(from Point, tiles []Point) []Point {
	slices.SortStableFunc(tiles, func(a, b Point) int { return Squared(from, a) - Squared(from, b) })
	return tiles
}

// Toward is the one of the eight Directions that points most nearly from a to
// b, or the zero Point if they are the same tile, or that step would leave the floor.
func Toward(a, b Point) Point {
	for p := range Ray(a, b) {
		return p.Sub(a)
	}
	return Point{}
}

// Ray yields the tiles of the straight line from a through b, leaving out a,
// up to the edge of the floor.
func Ray(a, b Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		d, steps := b.Sub(a), Distance(a, b)
		for i := 1; steps > 0; i++ {
			p := a.Shift(roundedQuotient(d.X*i, steps), roundedQuotient(d.Y*i, steps))
			if !InBounds(p) || !yield(p) {
				return
			}
		}
	}
}

// Disc yields the tiles that are Within radius of centre, in reading order.
func Disc(centre Point, radius int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := max(centre.Y-radius, 0); y <= min(centre.Y+radius, Height-1); y++ {
			for x := max(centre.X-radius, 0); x <= min(centre.X+radius, Width-1); x++ {
				if p := Pt(x, y); Within(centre, p, radius) && !yield(p) {
					return
				}
			}
		}
	}
}

// DiscArea is no less than the number of tiles within so many steps of one.
func DiscArea(radius int) int { return (2*radius + 1) * (2*radius + 1) }

func roundedQuotient(n, d int) int {
	if n < 0 {
		return -roundedQuotient(-n, d)
	}
	return (2*n + d) / (2 * d)
}

func abs(n int) int { return max(n, -n) }

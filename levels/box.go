package levels

import (
	"iter"

	"knell/levels/grid"
)

// The straight steps.
func east() grid.Point        { return grid.Pt(1, 0) }
func south() grid.Point       { return grid.Pt(0, 1) }
func straight() [4]grid.Point { return [4]grid.Point(grid.Directions[:4]) }

// sideways is a quarter turn from a straight step.
func sideways(step grid.Point) grid.Point { return grid.Pt(-step.Y, step.X) }

// box is a rectangle of tiles.
type box struct{ x, y, w, h int }

func interior() box { return box{1, 1, grid.Width - 2, grid.Height - 2} }

func tileBox(p grid.Point) box { return box{p.X, p.Y, 1, 1} }

func (b box) corner() grid.Point { return grid.Pt(b.x, b.y) }

// grown is b with dx more columns and dy more rows on each side.
func (b box) grown(dx, dy int) box { return box{b.x - dx, b.y - dy, b.w + 2*dx, b.h + 2*dy} }

func (b box) tiles() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for y := b.y; y < b.y+b.h; y++ {
			for x := b.x; x < b.x+b.w; x++ {
				if !yield(grid.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// columns is a set of tiles with a word for each column and a bit for each
// row, so that whole boxes are quick to add and to fit.
type columns [grid.Width]uint32

func (c *columns) add(b box) {
	rows := uint32(1)<<(b.y+b.h) - uint32(1)<<max(b.y, 0)
	for x := max(b.x, 0); x < min(b.x+b.w, grid.Width); x++ {
		c[x] |= rows
	}
}

func (c *columns) has(p grid.Point) bool { return c[p.X]>>p.Y&1 != 0 }

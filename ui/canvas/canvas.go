// Package canvas is the flat cell buffer that screens draw on.
//
// A Canvas knows nothing of terminals. Drawing is clipped, and every cell holds one printable rune that is one column
// wide: anything else, control characters above all, is stored as '?'. So no text can move the cursor, shift a row or
// send a command to the terminal that shows it.
package canvas

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Attr is a set of text attributes.
type Attr uint32

// The attributes that nearly every terminal can show.
const (
	Bold Attr = 1 << iota
	Dim
	Underline
	Reverse
)

// Style is how a cell looks. The zero Style is the terminal's plain text.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// Cell is one column of one row.
type Cell struct {
	Rune rune
	Style
}

// Canvas is a grid of cells and a cursor. The zero Canvas has no cells.
type Canvas struct {
	cells  []Cell
	bounds image.Rectangle
	clip   image.Rectangle
	cursor image.Point
	shown  bool
}

// New returns a blank canvas.
func New(width, height int) *Canvas {
	c := new(Canvas)
	c.Resize(width, height)
	return c
}

// Resize changes the size and clears the canvas.
func (c *Canvas) Resize(width, height int) {
	width, height = max(width, 0), max(height, 0)
	c.cells = slices.Grow(c.cells[:0], width*height)[:width*height]
	c.bounds = image.Rect(0, 0, width, height)
	c.Clear()
}

// Size returns the number of columns and rows.
func (c *Canvas) Size() (width, height int) { return c.bounds.Dx(), c.bounds.Dy() }

// Bounds returns the whole canvas as a rectangle.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

// Clear blanks every cell, lifts the clip and hides the cursor.
func (c *Canvas) Clear() {
	c.clip, c.shown = c.bounds, false
	c.Fill(c.bounds, ' ', Style{})
}

// Clip confines drawing to area, and returns the previous clip: defer c.Clip(c.Clip(area)).
func (c *Canvas) Clip(area image.Rectangle) (previous image.Rectangle) {
	previous, c.clip = c.clip, area.Intersect(c.bounds)
	return previous
}

// Set draws one rune.
func (c *Canvas) Set(x, y int, r rune, style Style) {
	if image.Pt(x, y).In(c.clip) {
		c.cells[y*c.bounds.Max.X+x] = Cell{printable(r), style}
	}
}

// Text draws a line of text, one rune a cell, and returns the column after it.
func (c *Canvas) Text(x, y int, text string, style Style) int {
	for _, r := range text {
		c.Set(x, y, r, style)
		x++
	}
	return x
}

// Fill draws one rune all over area.
func (c *Canvas) Fill(area image.Rectangle, r rune, style Style) {
	area = area.Intersect(c.clip)
	if area.Empty() {
		return
	}
	first, cell := c.Row(area.Min.Y)[area.Min.X:area.Max.X], Cell{printable(r), style}
	for x := range first {
		first[x] = cell
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.Row(y)[area.Min.X:], first)
	}
}

// At returns a cell, or a blank one outside the canvas.
func (c *Canvas) At(x, y int) Cell {
	if !image.Pt(x, y).In(c.bounds) {
		return Cell{Rune: ' '}
	}
	return c.Row(y)[x]
}

// Row returns the cells of a row, for reading only.
func (c *Canvas) Row(y int) []Cell {
	width := c.bounds.Max.X
	return c.cells[y*width : (y+1)*width]
}

// SetCursor shows the cursor on a cell. Outside the canvas it is hidden.
func (c *Canvas) SetCursor(x, y int) {
	c.cursor = image.Pt(x, y)
	c.shown = c.cursor.In(c.bounds)
}

// Cursor returns where the cursor is, if it is shown.
func (c *Canvas) Cursor() (x, y int, shown bool) { return c.cursor.X, c.cursor.Y, c.shown }

// String returns the text of the canvas, a line for each row, without trailing blanks.
func (c *Canvas) String() string {
	lines := make([]string, c.bounds.Dy())
	runes := make([]rune, c.bounds.Dx())
	for y := range lines {
		for x, cell := range c.Row(y) {
			runes[x] = cell.Rune
		}
		lines[y] = strings.TrimRight(string(runes), " ")
	}
	return strings.Join(lines, "\n")
}

// printable returns r if it fills exactly one column, and '?' otherwise.
func printable(r rune) rune {
	// ASCII, Latin-1, arrows, signs, boxes and shapes make up the screen: spare them the table look-ups.
	if r >= ' ' && r <= '~' || r >= '¯' && r <= 'ÿ' || r >= '←' && r <= '≥' || r >= '─' && r <= '◙' {
		return r
	}
	if unicode.IsGraphic(r) && !unicode.IsMark(r) && uniseg.StringWidth(string(r)) == 1 {
		return r
	}
	return '?'
}

// Package canvas is the flat cell buffer that screens draw on.
//
// A Canvas knows nothing of terminals. Drawing is clipped. A cell holds one printable character, or the right half of a
// wide one, and no half is ever left alone. Anything else, control characters above all, is stored as '?'. So no text
// can move the cursor, shift a row or send a command to the terminal that shows it.
package canvas

import (
	"image"
	"slices"
	"strings"
)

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

// Set draws one rune in one cell. A rune of another width is drawn as '?'.
func (c *Canvas) Set(x, y int, r rune, style Style) { c.put(x, y, Cell{Rune: narrow(r), Style: style}) }

func (c *Canvas) put(x, y int, cell Cell) {
	if image.Pt(x, y).In(c.clip) {
		row := c.Row(y)
		cutAt(row, x)
		cutAt(row, x+1)
		row[x] = cell
	}
}

// cutAt blanks the wide character, if there is one, that lies across the left edge of column x.
func cutAt(row []Cell, x int) {
	if x > 0 && x < len(row) && row[x].Rune == RightHalf {
		blank := Cell{Rune: ' ', Style: row[x].Style}
		row[x-1], row[x] = blank, blank
	}
}

// Text draws a line of text, and returns the column after it. A wide character that the clip would halve is left blank.
func (c *Canvas) Text(x, y int, text string, style Style) int {
	for text != "" {
		cell, columns, size := firstCharacter(text)
		cell.Style = style
		if columns == 1 {
			c.put(x, y, cell)
		} else {
			c.putWide(x, y, cell)
		}
		x, text = x+columns, text[size:]
	}
	return x
}

func (c *Canvas) putWide(x, y int, cell Cell) {
	area := image.Rect(x, y, x+2, y+1)
	if c.Fill(area, ' ', cell.Style); area.In(c.clip) {
		c.Row(y)[x], c.Row(y)[x+1].Rune = cell, RightHalf
	}
}

// Fill draws one rune all over area, as Set would.
func (c *Canvas) Fill(area image.Rectangle, r rune, style Style) {
	area = area.Intersect(c.clip)
	if area.Empty() {
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		cutAt(c.Row(y), area.Min.X)
		cutAt(c.Row(y), area.Max.X)
	}
	first, cell := c.Row(area.Min.Y)[area.Min.X:area.Max.X], Cell{Rune: narrow(r), Style: style}
	for x := range first {
		first[x] = cell
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.Row(y)[area.Min.X:], first)
	}
}

// Restyle changes the style of every cell, whatever the clip.
func (c *Canvas) Restyle(change func(Style) Style) {
	var from, to Style
	for i := range c.cells {
		cell := &c.cells[i]
		if i == 0 || cell.Style != from {
			from, to = cell.Style, change(cell.Style)
		}
		cell.Style = to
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
	for y := range lines {
		var line strings.Builder
		for _, cell := range c.Row(y) {
			line.WriteString(cell.Text())
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}

package term

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"

	"knell/ui/canvas"
)

var noCursor = image.Pt(-1, -1)

// repaint clears the window and draws all of c.
func (s *screen) repaint(c *canvas.Canvas, size image.Point) error {
	if s.shown == nil {
		s.tty.WriteString(s.profile.questions())
	}
	s.setMouse(s.profile.mouse.Load())
	if size != s.tty.size {
		s.sizes++
	}
	s.size, s.tty.size = size, size
	s.tcell.SetSize(size.X, size.Y)
	s.shown = slices.Repeat([]canvas.Cell{{Rune: -1}}, size.X*size.Y) // No cell is like these.
	s.putChanges(c)
	s.tcell.Sync()
	return s.tty.flush()
}

// update draws what differs from the last frame.
func (s *screen) update(c *canvas.Canvas) error {
	if !s.putChanges(c) { // Even then tcell's Show would visit every cell, and hide and show the cursor.
		return nil
	}
	s.tcell.Show()
	return s.tty.flush()
}

// putChanges gives tcell the cursor and the cells that look different, and reports whether anything does.
func (s *screen) putChanges(c *canvas.Canvas) (changed bool) {
	for y := range s.size.Y {
		row, shown := s.rowOf(c, y), s.shown[y*s.size.X:][:s.size.X]
		for x := range row {
			if row[x] != shown[x] {
				changed = s.put(x, y, row[x], shown[x]) || changed
				shown[x] = row[x]
			}
		}
	}
	cursor := noCursor
	if x, y, visible := c.Cursor(); visible {
		cursor = image.Pt(x, y)
	}
	s.tcell.ShowCursor(cursor.X, cursor.Y)
	changed, s.cursor = changed || cursor != s.cursor, cursor
	return changed
}

// rowOf returns a row of c, cut or padded to the window: the two differ for a moment when the window changes.
func (s *screen) rowOf(c *canvas.Canvas, y int) []canvas.Cell {
	if c.Bounds().Max == s.size {
		return c.Row(y)
	}
	row := make([]canvas.Cell, s.size.X)
	for x := range row {
		row[x] = c.At(x, y)
	}
	return row
}

// put gives tcell a cell, unless that would look the same as the old one.
func (s *screen) put(x, y int, cell, old canvas.Cell) bool {
	cell.Style, old.Style = cell.Reduce(s.profile.depth), old.Reduce(s.profile.depth)
	if cell == old || blank(cell) && blank(old) && cell.Bg == old.Bg {
		return false
	}
	s.tcell.Put(x, y, s.text(cell), tcellStyle(cell.Style))
	return true
}

// blank reports whether only the background of a cell shows.
func blank(cell canvas.Cell) bool {
	return cell.Rune == ' ' && cell.Marks[0] == 0 && cell.Attr&(canvas.Reverse|canvas.Underline) == 0
}

// text returns a cell's character, or a stand-in if the terminal cannot show it in the room that it has.
func (s *screen) text(cell canvas.Cell) string {
	switch {
	case cell.Rune == canvas.RightHalf: // tcell skips it, unless a stand-in has uncovered it.
		return " "
	case s.profile.unicode && (!s.profile.ambiguousWide.Load() || !ambiguous(cell.Rune)):
		return cell.Text()
	case cell.Rune < utf8.RuneSelf:
		return string(cell.Rune)
	case tcell.RuneFallbacks[cell.Rune] != "":
		return tcell.RuneFallbacks[cell.Rune]
	default:
		return "?"
	}
}

func ambiguous(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }

func tcellStyle(s canvas.Style) tcell.Style {
	return tcell.StyleDefault.Foreground(tcellColour(s.Fg)).Background(tcellColour(s.Bg)).
		Bold(s.Attr&canvas.Bold != 0).Dim(s.Attr&canvas.Dim != 0).
		Reverse(s.Attr&canvas.Reverse != 0).Underline(s.Attr&canvas.Underline != 0)
}

func tcellColour(c canvas.Colour) tcell.Color {
	if r, g, b, ok := c.RGB(); ok {
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	}
	if index, ok := c.Index(); ok {
		return tcell.PaletteColor(int(index))
	}
	return tcell.ColorDefault
}

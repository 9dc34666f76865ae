package widget

import (
	"image"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/words"
)

// Row is an entry of a List.
type Row struct {
	Key   keys.Key      // chooses it at once, if set
	Icon  view.Render   // drawn first, if set
	Cells words.Text    // a phrase for each column
	Pips  []view.Render // drawn after the first column's text
}

// List is a menu or a table: rows, of which one is selected. It scrolls to keep
// that one in sight.
type List struct {
	Rows   []Row
	Header []string // the columns' names, if they have any
	// Widths are those of the columns after the first, which takes the rest of
	// the room. A negative width aligns its column to the right.
	Widths   []int
	Selected int // -1 draws none as selected

	top, page int
}

// Handle moves the selection, and reports whether a row was chosen.
func (l *List) Handle(in Input) (chosen bool) {
	if len(l.Rows) == 0 {
		return false
	}
	for i, row := range l.Rows {
		if row.Key != "" && row.Key == in.Key {
			l.Selected = i
			return true
		}
	}
	if row := in.Target.Row; row > 0 && row <= len(l.Rows) && (in.Gesture == Hover || in.Gesture == Click) {
		l.Selected = row - 1
		return in.Gesture == Click
	}
	if by := in.Rows(max(l.page, 2)); in.Key != "" && (by == 1 || by == -1) {
		l.Selected = (l.Selected + by + len(l.Rows)) % len(l.Rows)
	} else {
		l.Selected = min(max(l.Selected+by, 0), len(l.Rows)-1)
	}
	return in.Confirms()
}

// Draw draws the list, and rests the cursor on the selected row.
func (l *List) Draw(f *Frame, area image.Rectangle, on theme.Surface) {
	var indent rowIndent
	for _, row := range l.Rows {
		indent.key = indent.key || row.Key != ""
		indent.icon = indent.icon || row.Icon.Glyph != 0
	}
	if l.Header != nil {
		header := Row{}
		for _, name := range l.Header {
			header.Cells = append(header.Cells, words.Faint.Say(name))
		}
		l.drawRow(f.Pen(area, 0, on), header, indent)
		area.Min.Y++
	}
	l.page = max(area.Dy(), 1)
	l.top = max(min(l.top, l.Selected, len(l.Rows)-l.page), l.Selected-l.page+1, 0)
	for i := l.top; i < min(l.top+l.page, len(l.Rows)); i++ {
		pen := f.Pen(area, i-l.top, on)
		if i == l.Selected {
			pen.Surface = theme.Selected
			f.SetCursor(pen.X, pen.Y)
		}
		l.drawRow(pen, l.Rows[i], indent)
		f.Spot(image.Rect(area.Min.X, pen.Y, area.Max.X, pen.Y+1), Target{Row: i + 1})
	}
	scrollMarks(f, area, on, l.top > 0, l.top+l.page < len(l.Rows))
}

type rowIndent struct{ key, icon bool }

func (l *List) drawRow(pen Pen, row Row, indent rowIndent) {
	if pen.Surface == theme.Selected {
		pen.Say(words.Accent, "►")
	} else {
		pen.PadTo(pen.X + 1)
	}
	next := pen.X + 1
	if pen.PadTo(next); indent.key {
		pen.Say(words.Accent, string(row.Key))
		next += 2
		pen.PadTo(next)
	}
	if row.Icon.Glyph != 0 {
		pen.Sprite(row.Icon)
	}
	if indent.icon {
		pen.PadTo(next + 2)
	}
	limit, end := pen.Limit, pen.Limit-1
	for _, width := range l.Widths {
		end -= max(width, -width) + 1
	}
	for i, cell := range row.Cells[:min(len(row.Cells), len(l.Widths)+1)] {
		if i > 0 {
			width := l.Widths[i-1]
			pen.PadTo(end + 1)
			if end += max(width, -width) + 1; width < 0 {
				pen.PadTo(end - Width(words.Text{cell}))
			}
		}
		if pen.Limit = end; i == 0 {
			pen.Pipped(cell, row.Pips)
		} else {
			pen.Say(cell.Tone, cell.Text)
		}
		pen.Limit = limit
	}
	pen.PadTo(limit)
}

// scrollMarks shows, just right of area, that there is more above or below.
func scrollMarks(f *Frame, area image.Rectangle, on theme.Surface, above, below bool) {
	mark := func(y int, glyph rune, key keys.Key) {
		f.Set(area.Max.X, y, f.Theme.Glyph(glyph), f.Theme.Text(words.Accent, on))
		f.Spot(image.Rect(area.Max.X, y, area.Max.X+1, y+1), Target{Key: key})
	}
	if above {
		mark(area.Min.Y, '▲', keys.PgUp)
	}
	if below {
		mark(area.Max.Y-1, '▼', keys.PgDn)
	}
}

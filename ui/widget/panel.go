package widget

import (
	"image"

	"knell/ui/theme"
	"knell/ui/words"
)

// Centred returns an area of the given size, or as much as fits, in the middle of within.
func Centred(within image.Rectangle, width, height int) image.Rectangle {
	size := image.Pt(min(width, within.Dx()), min(height, within.Dy()))
	corner := within.Min.Add(within.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// Columns splits an area into some columns on the left, and the rest after a gap.
func Columns(area image.Rectangle, width, gap int) (left, right image.Rectangle) {
	left, right = area, area
	left.Max.X, right.Min.X = area.Min.X+width, area.Min.X+width+gap
	return left, right
}

// Veil fades all that has been drawn and takes it from the mouse, so that what
// is drawn next stands alone.
func (f *Frame) Veil() {
	f.spots = f.spots[:0]
	f.SetCursor(-1, -1)
	f.Restyle(f.Theme.Veiled)
}

// Tooltip draws a box that the mouse passes through, and returns its inside.
func (f *Frame) Tooltip(area image.Rectangle) image.Rectangle {
	rule := f.Theme.Rule(theme.Panel)
	f.Fill(area, f.Theme.Glyph('│'), rule)
	f.Fill(image.Rect(area.Min.X+1, area.Min.Y, area.Max.X-1, area.Max.Y), f.Theme.Glyph('─'), rule)
	f.Fill(area.Inset(1), ' ', f.Theme.Text(words.Plain, theme.Panel))
	for i, corner := range [...]rune{'┌', '┐', '└', '┘'} {
		f.Set(area.Min.X+i%2*(area.Dx()-1), area.Min.Y+i/2*(area.Dy()-1), f.Theme.Glyph(corner), rule)
	}
	return image.Rect(area.Min.X+2, area.Min.Y+1, area.Max.X-2, area.Max.Y-1)
}

// Panel draws a box with a title above and buttons below, and returns its inside.
func (f *Frame) Panel(area image.Rectangle, title string, buttons ...Button) image.Rectangle {
	f.Spot(area, Target{})
	inside := f.Tooltip(area)
	if title != "" {
		pen := f.Pen(inside, -1, theme.Panel)
		pen.Say(words.Accent, " ", title, " ")
	}
	pen := f.Pen(inside, inside.Dy(), theme.Panel)
	pen.Buttons(buttons...)
	return inside
}

// Dialogue veils the frame, and draws a Panel in the middle of it.
func (f *Frame) Dialogue(width, height int, title string, buttons ...Button) image.Rectangle {
	f.Veil()
	return f.Panel(Centred(f.Bounds(), width, height), title, buttons...)
}

// Divide draws a line down the middle of the gap to the left of area.
func (f *Frame) Divide(area image.Rectangle, on theme.Surface) {
	f.Fill(image.Rect(area.Min.X-2, area.Min.Y, area.Min.X-1, area.Max.Y), f.Theme.Glyph('│'), f.Theme.Rule(on))
}

// Centre writes a line in the middle of a row of area.
func (f *Frame) Centre(area image.Rectangle, row int, on theme.Surface, text words.Text) {
	pen := f.Pen(area, row, on)
	pen.X += max(area.Dx()-Width(text), 0) / 2
	pen.Text(text)
}

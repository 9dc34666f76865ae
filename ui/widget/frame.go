// Package widget is what screens are built from: a Frame to draw on, panels,
// lists, tables and scrolling text.
//
// Drawing is immediate: a screen draws all of itself for each frame, and as it
// does so it says which cells the mouse can point at. So what is clickable is
// always exactly what is shown.
package widget

import (
	"image"
	"slices"

	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/words"
)

// Target is what some cells stand for. The zero Target is nothing.
type Target struct {
	Key    keys.Key    // a button: clicking it presses this key
	Action keys.Action // a button for an action, whatever its keys
	Row    int         // one more than the index of a row in a List
	Card   int         // one more than the index of a card among some side by side
	Tile   image.Point // with OnMap
	OnMap  bool
	Job    view.JobID
}

type spot struct {
	area   image.Rectangle
	target Target
	// spread makes each cell a tile of its own, counted from the area's corner.
	spread bool
}

// Frame is a canvas with a theme, and the places on it that the mouse can use.
type Frame struct {
	*canvas.Canvas
	Theme *theme.Theme
	spots []spot
}

// Begin blanks the frame.
func (f *Frame) Begin() {
	f.Clip(f.Bounds())
	f.SetCursor(-1, -1)
	f.spots = f.spots[:0]
	f.Fill(f.Bounds(), ' ', f.Theme.Text(words.Plain, theme.Page))
}

// Spot says what the cells of area stand for, until something covers them.
func (f *Frame) Spot(area image.Rectangle, target Target) {
	f.spots = append(f.spots, spot{area: area, target: target})
}

// SpotMap says that the cells of area are the tiles of the map.
func (f *Frame) SpotMap(area image.Rectangle) {
	f.spots = append(f.spots, spot{area: area, spread: true})
}

// TargetAt returns what a cell stood for when it was last drawn.
func (f *Frame) TargetAt(p image.Point) Target {
	for _, s := range slices.Backward(f.spots) {
		if !p.In(s.area) {
			continue
		}
		if s.spread {
			return Target{OnMap: true, Tile: p.Sub(s.area.Min)}
		}
		return s.target
	}
	return Target{}
}

// Pen writes along one row of a Frame, up to a limit.
type Pen struct {
	f       *Frame
	X, Y    int
	Limit   int
	Surface theme.Surface
}

// Pen returns a pen at the left of a row of area, counted from its top.
func (f *Frame) Pen(area image.Rectangle, row int, on theme.Surface) Pen {
	return Pen{f, area.Min.X, area.Min.Y + row, area.Max.X, on}
}

// Room is how many cells are left.
func (p *Pen) Room() int { return p.Limit - p.X }

// Put writes one glyph.
func (p *Pen) Put(r rune, style canvas.Style) {
	if p.X < p.Limit {
		p.f.Set(p.X, p.Y, p.f.Theme.Glyph(r), style)
		p.X++
	}
}

// Styled writes text in a style.
func (p *Pen) Styled(text string, style canvas.Style) {
	text = p.f.Theme.Glyphs(text)
	fits := canvas.Fit(text, p.Room())
	if p.X = p.f.Text(p.X, p.Y, fits, style); len(fits) < len(text) {
		p.Put(' ', style) // Half of a wide character's room may be left.
	}
}

// Say writes pieces of text in a tone.
func (p *Pen) Say(tone words.Tone, pieces ...string) {
	style := p.f.Theme.Text(tone, p.Surface)
	for _, text := range pieces {
		p.Styled(text, style)
	}
}

// Text writes phrases.
func (p *Pen) Text(text words.Text) {
	for _, phrase := range text {
		p.Say(phrase.Tone, phrase.Text)
	}
}

// Sprite writes an entity's glyph.
func (p *Pen) Sprite(r view.Render) {
	glyph, colour := p.f.Theme.Sprite(r)
	p.Put(glyph, p.f.Theme.On(canvas.Style{Fg: colour, Attr: canvas.Bold}, p.Surface))
}

// PadTo writes blanks up to a column.
func (p *Pen) PadTo(x int) {
	for style := p.f.Theme.Text(words.Plain, p.Surface); p.X < min(x, p.Limit); {
		p.Put(' ', style)
	}
}

// Bar writes a gauge of some cells, filled by value out of most. Any value
// above zero shows, and only the most fills it.
func (p *Pen) Bar(cells, value, most int, tone words.Tone) {
	filled := 0
	if value > 0 {
		filled = min(max(value*cells/max(most, 1), 1), cells)
	}
	for i := range cells {
		switch {
		case i < filled:
			p.Put('■', p.f.Theme.Text(tone, p.Surface))
		case p.f.Theme.Shaded() && !p.f.Theme.ASCII():
			p.Put('■', canvas.Style{Fg: p.f.Theme.Faded(p.f.Theme.Rule(p.Surface).Fg), Bg: p.f.Theme.Rule(p.Surface).Bg})
		default:
			p.Put('─', p.f.Theme.Rule(p.Surface))
		}
	}
}

// SpotFrom makes what was written since column x stand for a target.
func (p *Pen) SpotFrom(x int, target Target) { p.f.Spot(image.Rect(x, p.Y, p.X, p.Y+1), target) }

// Button is a key and what it does, which can also be clicked.
type Button struct {
	Key   keys.Key
	Label string
}

// Buttons writes a row of buttons.
func (p *Pen) Buttons(buttons ...Button) {
	for _, b := range buttons {
		x := p.X
		p.Say(words.Accent, " ", string(b.Key))
		p.Say(words.Faint, " ", b.Label, " ")
		p.SpotFrom(x, Target{Key: b.Key})
	}
}

// Width is how many cells some text takes.
func Width(text words.Text) int {
	width := 0
	for _, phrase := range text {
		width += canvas.Width(phrase.Text)
	}
	return width
}

package term

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"unicode/utf8"
)

// A frame this long may be split on its way, so the terminal is asked to hold it, and to hide the cursor meanwhile.
const (
	longFrame  = 1000
	beginFrame = "\x1b[?2026h" + hideCursor
	endFrame   = "\x1b[?2026l"
)

// squeezer rewrites what tcell renders in fewer bytes. tcell assumes nothing of the terminal, so it positions the cursor
// absolutely and builds each style from scratch. The squeezer remembers both and sends only the difference, and since
// moving is cheaper than changing pens, it draws all that is in one pen before taking up the next.
type squeezer struct {
	width   int
	at      image.Point // The cursor, counted from 1; the zero Point is "unknown".
	pen     pen
	visible bool // The cursor is.
	cleared bool // The screen was cleared in this frame.

	strokes []stroke
	text    []byte
	out     []byte
}

// stroke is a run of cells in one pen.
type stroke struct {
	at       image.Point
	cells    int
	pen      pen
	from, to int // Its part of squeezer.text.
	blank    bool
}

// suits reports whether a stroke would look right in p. Only the background of a blank one shows.
func (k *stroke) suits(p *pen) bool {
	return k.pen == *p || k.blank && k.pen.bg == p.bg && !p.marksBlanks()
}

// clear begins a frame by blanking a window of the given width.
func (s *squeezer) clear(width int) {
	s.out = append(s.out, "\x1b[m"+clearScreen...)
	s.width, s.at, s.pen, s.cleared = width, image.Pt(1, 1), pen{}, true
}

// glyph is one cell, as tcell rendered it.
type glyph struct {
	pen  pen
	text []byte
}

// add takes into the frame what tcell rendered for a strip, at the spans where its cells belong.
func (s *squeezer) add(rendered []byte, spans []span) {
	glyphs := appendGlyphs(make([]glyph, 0, stripWidth), rendered)
	for _, span := range spans {
		g, from := &glyphs[span.look], len(s.text)
		for range span.cells {
			s.text = append(s.text, g.text...)
		}
		s.extend(&stroke{
			at: span.at.Add(image.Pt(1, 1)), cells: span.cells, pen: g.pen,
			from: from, to: len(s.text), blank: g.text[0] == ' ' && !g.pen.marksBlanks(),
		})
	}
}

func appendGlyphs(glyphs []glyph, rendered []byte) []glyph {
	var held pen
	for len(rendered) > 0 {
		if rendered[0] != esc {
			_, n := utf8.DecodeRune(rendered)
			glyphs, rendered = append(glyphs, glyph{held, rendered[:n]}), rendered[n:]
			continue
		}
		// Of the sequences that profile.terminfo lets tcell write here, the others place and hide the cursor.
		n := 3 + bytes.IndexAny(rendered[2:], "mHl")
		if rendered[n-1] == 'm' {
			held.apply(rendered[2 : n-1])
		}
		rendered = rendered[n:]
	}
	return glyphs
}

// extend adds a stroke to the frame, as part of the last one if it can.
func (s *squeezer) extend(k *stroke) {
	if len(s.strokes) > 0 {
		last := &s.strokes[len(s.strokes)-1]
		if last.at.Add(image.Pt(last.cells, 0)) == k.at && k.suits(&last.pen) {
			last.cells, last.to, last.blank = last.cells+k.cells, k.to, last.blank && k.blank
			return
		}
	}
	s.strokes = append(s.strokes, *k)
}

// finish places the cursor and returns the frame, which is valid until the next is begun.
func (s *squeezer) finish(x, y int, visible bool) []byte {
	s.drawStrokes()
	long := len(s.out) >= longFrame || s.cleared
	if long {
		s.out, s.visible = slices.Insert(s.out, 0, []byte(beginFrame)...), false
	}
	if visible {
		s.move(image.Pt(x+1, y+1))
	}
	switch {
	case visible && !s.visible:
		s.out = append(s.out, showCursor...)
	case !visible && s.visible:
		s.out = append(s.out, hideCursor...)
	}
	if long {
		s.out = append(s.out, endFrame...)
	}
	frame := s.out
	s.out, s.visible, s.cleared = s.out[:0], visible, false
	return frame
}

func (s *squeezer) drawStrokes() {
	// Strokes are sorted this many at a time, so that a frame of many colours takes linear time.
	const batch = 128
	for left := range slices.Chunk(s.strokes, batch) {
		for len(left) > 0 {
			others := left[:0]
			for i := range left {
				if left[i].suits(&s.pen) {
					s.draw(&left[i])
				} else {
					others = append(others, left[i])
				}
			}
			if left = others; len(left) > 0 {
				s.takeUp(left)
			}
		}
	}
	s.strokes, s.text = s.strokes[:0], s.text[:0]
}

// takeUp changes to the pen of one of the strokes: for choice, one that has a colour in common with the present pen.
func (s *squeezer) takeUp(strokes []stroke) {
	near := slices.IndexFunc(strokes, func(k stroke) bool {
		return !k.blank && k.pen.attrs == s.pen.attrs && (k.pen.fg == s.pen.fg || k.pen.bg == s.pen.bg)
	})
	next := strokes[max(near, 0)]
	if next.blank && !s.pen.marksBlanks() {
		next.pen.fg, next.pen.attrs = s.pen.fg, s.pen.attrs
	}
	s.out, s.pen = s.pen.appendChange(s.out, next.pen), next.pen
}

func (s *squeezer) draw(k *stroke) {
	s.move(k.at)
	s.out = append(s.out, s.text[k.from:k.to]...)
	if s.at.X += k.cells; s.at.X > s.width { // Terminals disagree on where the cursor is after the last column.
		s.at = image.Point{}
	}
}

// move takes the cursor somewhere by the shorter way, absolute or relative.
func (s *squeezer) move(to image.Point) {
	from := s.at
	if from == to {
		return
	}
	s.at = to
	var a, r [24]byte
	way := strconv.AppendInt(append(a[:0], esc, '['), int64(to.Y), 10)
	way = append(strconv.AppendInt(append(way, ';'), int64(to.X), 10), 'H')
	if from != (image.Point{}) {
		relative := appendSteps(appendSteps(r[:0], to.Y-from.Y, 'A', 'B'), to.X-from.X, 'D', 'C')
		if len(relative) < len(way) {
			way = relative
		}
	}
	s.out = append(s.out, way...)
}

// appendSteps moves n places along one axis, with the command for going back or the one for going forth.
func appendSteps(out []byte, n int, back, forth byte) []byte {
	command := forth
	if n < 0 {
		n, command = -n, back
	}
	switch {
	case n == 0:
		return out
	case n <= 3 && command == 'D':
		return append(out, "\b\b\b"[:n]...)
	case n <= 3 && command == 'B':
		return append(out, "\n\n\n"[:n]...)
	case n == 1:
		return append(out, esc, '[', command)
	default:
		return append(strconv.AppendInt(append(out, esc, '['), int64(n), 10), command)
	}
}

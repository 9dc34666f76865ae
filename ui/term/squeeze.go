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

// squeezer rewrites tcell's frames in fewer bytes. tcell assumes nothing of the terminal, so it positions the cursor
// absolutely and builds each style from scratch; the squeezer remembers both, and sends only the difference.
type squeezer struct {
	width        int
	actual, want state
	visible      bool // The cursor is.
	cleared      bool // The screen was cleared in this frame.
	out          []byte
}

// state is the terminal's cursor and pen.
type state struct {
	at  image.Point // Counted from 1; the zero Point is "unknown".
	pen pen
}

// clear begins a frame by blanking a window of the given width.
func (s *squeezer) clear(width int) {
	s.out = append(s.out, "\x1b[m"+clearScreen...)
	s.width, s.actual.at, s.actual.pen, s.cleared = width, image.Pt(1, 1), pen{}, true
}

// add takes into the frame what tcell rendered for a part of the window.
func (s *squeezer) add(rendered []byte, origin image.Point) {
	for len(rendered) > 0 {
		if rendered[0] != esc {
			_, n := utf8.DecodeRune(rendered)
			s.print(rendered[:n])
			rendered = rendered[n:]
			continue
		}
		// Of the sequences that profile.terminfo lets tcell write here, the others hide the cursor.
		n := 3 + bytes.IndexAny(rendered[2:], "mHl")
		switch params := rendered[2 : n-1]; rendered[n-1] {
		case 'm':
			s.want.pen.apply(params)
		case 'H':
			place, _ := numbers(params)
			s.want.at = origin.Add(image.Pt(place[1], place[0]))
		}
		rendered = rendered[n:]
	}
}

// finish places the cursor and returns the frame, which is valid until the next is begun.
func (s *squeezer) finish(x, y int, visible bool) []byte {
	long := len(s.out) >= longFrame || s.cleared
	if long {
		s.out, s.visible = slices.Insert(s.out, 0, []byte(beginFrame)...), false
	}
	if visible {
		s.want.at = image.Pt(x+1, y+1)
		s.move()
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

func (s *squeezer) print(glyph []byte) {
	want := s.want.pen
	blank := glyph[0] == ' ' && !want.marksBlanks()
	if blank && !s.actual.pen.marksBlanks() { // Only the background shows, so keep the rest of the pen.
		want.fg, want.attrs = s.actual.pen.fg, s.actual.pen.attrs
	}
	s.move()
	s.out = append(s.actual.pen.appendChange(s.out, want), glyph...)
	s.want.at.X++
	s.actual.at, s.actual.pen = s.want.at, want
	if s.actual.at.X > s.width { // Terminals disagree on where the cursor is after the last column.
		s.actual.at = image.Point{}
	}
}

// move takes the cursor where it is wanted by the shorter way, absolute or relative.
func (s *squeezer) move() {
	from, to := s.actual.at, s.want.at
	if from == to {
		return
	}
	s.actual.at = to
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

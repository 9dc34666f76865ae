package widget

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"knell/game/view"
	"knell/ui/theme"
	"knell/ui/words"
)

// Line is one row of wrapped text.
type Line struct {
	Icon view.Render // drawn before the text, if set
	Text words.Text
}

// Wrap appends a paragraph to lines, broken at spaces to fit a width.
func Wrap(lines []Line, text words.Text, width int) []Line {
	width = max(width, 1)
	var line words.Text
	used := 0
	for _, phrase := range text {
		for rest := phrase.Text; rest != ""; {
			if used == 0 && len(line) == 0 && rest == " " {
				break
			}
			head, tail := split(rest, width-used, used == 0)
			if head != "" {
				line, used = append(line, phrase.Tone.Say(head)), used+utf8.RuneCountInString(head)
			}
			if head != rest {
				lines, line, used = append(lines, Line{Text: line}), nil, 0
			}
			rest = tail
		}
	}
	if len(line) > 0 || len(text) == 0 {
		lines = append(lines, Line{Text: line})
	}
	return lines
}

// split cuts text after the last word that fits. Only at the start of a line
// does it cut a word.
func split(text string, room int, atStart bool) (head, tail string) {
	for i := range text {
		if room--; room >= 0 {
			continue
		}
		cut := strings.LastIndexByte(text[:i+1], ' ')
		if cut <= 0 && atStart {
			cut = i
		}
		cut = max(cut, 0)
		return text[:cut], strings.TrimLeft(text[cut:], " ")
	}
	return text, ""
}

// WrapAll wraps paragraphs.
func WrapAll(paragraphs []words.Text, width int) []Line {
	var lines []Line
	for _, text := range paragraphs {
		lines = Wrap(lines, text, width)
	}
	return lines
}

// Describe lays out entries under their titles.
func Describe(width int, entries ...words.Entry) []Line {
	var lines []Line
	for i, entry := range entries {
		if i > 0 {
			lines = append(lines, Line{})
		}
		lines = append(lines, Line{entry.Render, words.Accent.Text(words.Capital(entry.Title))})
		lines = append(lines, WrapAll(entry.Body, width)...)
	}
	return lines
}

// Lines draws as many lines as fit in area.
func (f *Frame) Lines(area image.Rectangle, on theme.Surface, lines []Line) {
	for row, line := range lines[:max(min(len(lines), area.Dy()), 0)] {
		pen := f.Pen(area, row, on)
		if line.Icon.Glyph != 0 {
			pen.Sprite(line.Icon)
			pen.X++
		}
		pen.Text(line.Text)
	}
}

// Scroll is a place in some lines that may not all fit. The zero Scroll is at the top.
type Scroll struct{ top, page, length int }

// ToEnd scrolls to the last line.
func (s *Scroll) ToEnd() { s.top = far }

// Page scrolls on by a page, and from the last page back to the first.
func (s *Scroll) Page() {
	if s.top+s.page >= s.length {
		s.top = 0
	} else {
		s.top += s.page
	}
}

// Handle scrolls as the input asks.
func (s *Scroll) Handle(in Input) {
	by := in.rows(max(s.page-1, 1))
	if in.Gesture != NoGesture {
		by *= 3
	}
	s.top = max(s.top+by, 0)
}

// Draw draws the lines that are in view.
func (s *Scroll) Draw(f *Frame, area image.Rectangle, on theme.Surface, lines []Line) {
	s.page, s.length = area.Dy(), len(lines)
	s.top = max(min(s.top, len(lines)-s.page), 0)
	f.Lines(area, on, lines[s.top:])
	scrollMarks(f, area, on, s.top > 0, s.top+s.page < len(lines))
}

// Overflows reports whether the lines last drawn did not all fit.
func (s *Scroll) Overflows() bool { return s.length > s.page }

// Hang appends a paragraph to lines, with a label before its first line and as
// much space before the others.
func Hang(lines []Line, label, text words.Text, width int) []Line {
	first, indent := len(lines), words.Plain.Text(strings.Repeat(" ", Width(label)))
	lines = Wrap(lines, text, width-Width(label))
	for i := first; i < len(lines); i++ {
		lines[i].Text, label = slices.Concat(label, lines[i].Text), indent
	}
	return lines
}

// Tabulate lays out short texts down some columns of equal width.
func Tabulate(cells []words.Text, columns, width int) []Line {
	lines := make([]Line, (len(cells)+columns-1)/columns)
	for i, cell := range cells {
		line := &lines[i%len(lines)]
		gap := strings.Repeat(" ", max(i/len(lines)*(width/columns)-Width(line.Text), min(i/len(lines), 1)))
		line.Text = slices.Concat(line.Text, words.Plain.Text(gap), cell)
	}
	return lines
}

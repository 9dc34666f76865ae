package widget

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"knell/game/view"
	"knell/ui/canvas"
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
	all := text.String()
	for from := 0; ; {
		to := from + fitting(all[from:], max(width, 1))
		lines = append(lines, Line{Text: excerpt(text, from, to)})
		if from = len(all) - len(strings.TrimLeft(all[to:], " ")); from == len(all) {
			return lines
		}
	}
}

// fitting is how many bytes of text hold the words that fit in some cells. It
// cuts a word only if that is longer than a line.
func fitting(text string, cells int) int {
	end := len(cmp.Or(canvas.Fit(text, cells), canvas.Fit(text, 2))) // A line of one cell takes a wide character too.
	if end == len(text) {
		return end
	}
	if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
		return space
	}
	return end
}

// excerpt returns a range of a paragraph's bytes, in their tones.
func excerpt(text words.Text, from, to int) (part words.Text) {
	for _, phrase := range text {
		if start, end := max(from, 0), min(to, len(phrase.Text)); start < end {
			part = append(part, phrase.Tone.Say(phrase.Text[start:end]))
		}
		from, to = from-len(phrase.Text), to-len(phrase.Text)
	}
	return part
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
	by := in.Rows(max(s.page-1, 1))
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

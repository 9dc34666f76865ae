package plain

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"unicode"
)

// maxLine is the most characters that a command may have.
const maxLine = 200

// These arrive as characters only when no terminal driver has acted on them.
const (
	ctrlC, ctrlD    = '\x03', '\x04'
	backspace, del  = '\b', '\x7f'
	byteOrderMarker = '\ufeff'
)

// line is what was typed, or why it was thrown away.
type line struct {
	text    string
	problem problem
}

// readLines sends each line of in, and closes lines after the last.
func readLines(ctx context.Context, in io.Reader, lines chan<- line) {
	defer close(lines)
	reader := lineReader{in: bufio.NewReader(in)}
	for !reader.ended {
		l, ok := reader.next()
		if !ok {
			return
		}
		select {
		case lines <- l:
		case <-ctx.Done():
			return
		}
	}
}

// lineReader splits at LF, CR or both, and holds no more than one short line.
type lineReader struct {
	in    *bufio.Reader
	last  rune
	ended bool
}

func (r *lineReader) next() (l line, ok bool) {
	var typed []rune
	for {
		c, _, err := r.in.ReadRune()
		afterCR := r.last == '\r'
		switch r.last = c; {
		case errors.Is(err, io.EOF) && len(typed) > 0:
			r.ended = true
			return checked(typed), true
		case err != nil || c == ctrlC || c == ctrlD:
			return line{}, false
		case c == '\n' && afterCR, c == byteOrderMarker, len(typed) > maxLine && c != '\n' && c != '\r':
		case c == '\n' || c == '\r':
			return checked(typed), true
		case c == backspace || c == del:
			typed = typed[:max(len(typed)-1, 0)]
		default:
			typed = append(typed, c)
		}
	}
}

// checked refuses a whole line for one bad character, since what is left of an
// arrow key's sequence would read as a command.
func checked(typed []rune) line {
	text := string(typed)
	switch {
	case len(typed) > maxLine:
		return line{problem: problemf("That line is over %d characters long, so it was ignored.", maxLine)}
	case strings.ContainsFunc(text, func(c rune) bool { return c != '\t' && !unicode.IsGraphic(c) || c == unicode.ReplacementChar }):
		return line{problem: "That line held an arrow key or another character that is not text, so it was ignored."}
	default:
		return line{text: text}
	}
}

package term

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// ambiguousSample has a glyph from each family that the game draws, since some terminals widen only a few.
const ambiguousSample = "·×Ω→≈─▒■▲♪"

// The numbers by which multiplexers name themselves.
const (
	gnuScreenID = 'S'
	tmuxID      = 'T'
)

// questions asks what no variable can be trusted to say, least of all over SSH: where the sample leaves the cursor, on
// the second row, and what kind of terminal this is. The screen must then be cleared. Nothing waits for the answers.
func (p *profile) questions() string {
	switch {
	case p.console:
		return ""
	case p.unicode:
		return "\x1b[2H" + ambiguousSample + "\x1b[6n\x1b[>c"
	default:
		return "\x1b[>c"
	}
}

// learn takes a sequence that may be an answer, and reports whether it changed what a frame must hold.
func (p *profile) learn(sequence string) bool {
	var n int
	switch {
	case strings.HasPrefix(sequence, "\x1b[2;") && scans(sequence, "\x1b[2;%dR", &n):
		wide := n-1 > utf8.RuneCountInString(ambiguousSample)
		return p.ambiguousWide.Swap(wide) != wide
	case strings.HasPrefix(sequence, "\x1b[>") && scans(sequence, "\x1b[>%d;", &n):
		p.multiplexed.Store(n == gnuScreenID || n == tmuxID)
		mouse := n != gnuScreenID && !p.console
		return p.mouse.Swap(mouse) != mouse
	default:
		return false
	}
}

func scans(text, format string, n *int) bool {
	_, err := fmt.Sscanf(text, format, n)
	return err == nil
}

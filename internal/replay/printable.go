package replay

import (
	"strings"
	"unicode"
)

// Printable returns text with a question mark for anything that could command a terminal.
func Printable(text string) string { return strings.Map(printable, text) }

func printable(r rune) rune {
	if !unicode.IsPrint(r) {
		return '?'
	}
	return r
}

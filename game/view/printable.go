package view

import (
	"strings"
	"unicode"
)

// Printable returns text with a question mark for anything that could command a terminal.
func Printable(text string) string { return strings.Map(PrintableRune, text) }

// PrintableRune is Printable for one character.
func PrintableRune(r rune) rune {
	if !unicode.IsPrint(r) {
		return '?'
	}
	return r
}

package words

import "knell/game/view"

// Printable returns text with a question mark for anything that could command a terminal.
func Printable(text string) string { return view.Printable(text) }

// PrintableRune is Printable for one character.
func PrintableRune(r rune) rune { return view.PrintableRune(r) }

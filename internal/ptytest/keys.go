package ptytest

import "fmt"

// What xterm sends for some keys.
const (
	Enter = "\r"
	Tab   = "\t"
	CtrlC = "\x03"
	CtrlZ = "\x1a"
	Up    = "\x1b[A"
	Down  = "\x1b[B"
	Right = "\x1b[C"
	Left  = "\x1b[D"

	// Esc is the form that cannot be taken for Alt when another key follows at once. A keyboard's is "\x1b".
	Esc = "\x1b[27u"
)

// Paste is what a terminal sends when text is pasted.
func Paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// Hover is the mouse moving to a cell, counted from 0.
func Hover(x, y int) string { return fmt.Sprintf("\x1b[<35;%d;%dM", x+1, y+1) }

// Click is the left button pressed and released on a cell, counted from 0.
func Click(x, y int) string { return fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1) }

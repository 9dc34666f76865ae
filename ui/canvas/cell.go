package canvas

import "strings"

// Attr is a set of text attributes.
type Attr uint32

// The attributes that nearly every terminal can show.
const (
	Bold Attr = 1 << iota
	Dim
	Underline
	Reverse
)

// Style is how a cell looks. The zero Style is the terminal's plain text.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// Cell is one column of one row.
type Cell struct {
	Rune  rune    // or RightHalf
	Marks [2]rune // the accents that combine with it, or zeros
	Style
}

// RightHalf is the Rune of the cell after a wide character, which covers it.
const RightHalf rune = 0

// Text returns the cell's character with its marks, or "" for a right half.
func (c Cell) Text() string {
	return strings.TrimRight(string([]rune{c.Rune, c.Marks[0], c.Marks[1]}), "\x00")
}

package canvas

import (
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width returns how many columns [Canvas.Text] takes for text.
func Width(text string) (width int) {
	for text != "" {
		_, columns, size := firstCharacter(text)
		width, text = width+columns, text[size:]
	}
	return width
}

// Fit returns as many whole characters from the start of text as fit in some columns.
func Fit(text string, room int) string {
	for end := 0; end < len(text); {
		_, columns, size := firstCharacter(text[end:])
		if room -= columns; room < 0 {
			return text[:end]
		}
		end += size
	}
	return text
}

// firstCharacter returns the character that text begins with, its width (1 or 2), and the bytes that it takes with
// its marks.
func firstCharacter(text string) (cell Cell, columns, size int) {
	cell.Rune, size = utf8.DecodeRuneInString(text)
	if columns = runeWidth(cell.Rune); columns == 0 {
		return Cell{Rune: '?'}, 1, size
	}
	for marks := 0; size < len(text) && text[size] >= utf8.RuneSelf; {
		r, length := utf8.DecodeRuneInString(text[size:])
		switch {
		case reshapes(r):
		case !combines(r):
			return cell, columns, size
		case marks < len(cell.Marks):
			cell.Marks[marks] = r
			marks++
		}
		size += length
	}
	return cell, columns, size
}

// narrow returns r if it fills exactly one column, and '?' otherwise.
func narrow(r rune) rune {
	if runeWidth(r) != 1 {
		return '?'
	}
	return r
}

// runeWidth returns 1 or 2 for a rune that can stand alone, and 0 for any other.
func runeWidth(r rune) int {
	switch {
	// ASCII, Latin-1, arrows, signs, boxes and shapes make up the screen: spare them the table look-ups.
	case r >= ' ' && r <= '~' || r >= '¯' && r <= 'ÿ' || r >= '←' && r <= '≥' || r >= '─' && r <= '◙':
		return 1
	case !unicode.IsGraphic(r) || combines(r) || unicode.Is(unicode.Regional_Indicator, r):
		return 0
	}
	if width := uniseg.StringWidth(string(r)); width <= 2 {
		return width
	}
	return 0
}

// combines reports whether r is drawn on the character before it: an accent, or a later part of a Korean syllable.
func combines(r rune) bool { return unicode.Is(unicode.Mn, r) || r >= 0x1160 && r <= 0x11ff }

// reshapes reports whether r joins, tints or restyles emoji. Terminals disagree on the width of the result.
func reshapes(r rune) bool {
	const lightSkin, darkSkin = 0x1f3fb, 0x1f3ff
	return unicode.In(r, unicode.Variation_Selector, unicode.Join_Control, unicode.Me) || r >= lightSkin && r <= darkSkin
}

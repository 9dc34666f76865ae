package term

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wholeEsc is the one form of Esc that tcell delivers at once.
const wholeEsc = "\x1b[27u"

// oldMouse begins a report from a terminal that has no SGR reports. Three raw bytes follow.
const oldMouse = "\x1b[M"

// safe matches the sequences that tcell may parse. Of the others, some make it swallow or store input without limit,
// or make a million events, or take a mouse's side buttons for clicks.
var safe = regexp.MustCompile(`^\x1b(` + strings.Join([]string{
	`\[(1;\d+)?[A-DFHPQSZa-d]`, `O[A-DFHP-S]`, `\[\d+(;\d+)?~`, `\[(27|574\d\d)(;\d+)?u`, `\[\[[A-E]`, `\t`, // keys, and the brackets of a paste
	`\[<\d\d?;[1-9]\d{0,3};[1-9]\d{0,3}[Mm]`, // the mouse
	`\[\d+;0;0;1;\d+;1_`,                     // one press, at a Windows console, of a key that has no character
}, "|") + `)$`)

// numpadCentre matches the 5 without NumLock, which tcell drops or calls Clear.
var numpadCentre = regexp.MustCompile(`^\x1b(OE|\[(1;[256])?[EG]|\[57427u|\[12;0;0;1;\d+;1_)$`)

// corrections turn what tcell drops, delays or mistakes into a form that it knows.
var corrections = map[string]string{
	"\x1b": wholeEsc,
	"\n":   "\r", // Enter, if typed before the terminal was raw.
	"\x00": "",

	// rxvt, with Shift and with Ctrl
	"\x1b[5$": "\x1b[5;2~", "\x1b[6$": "\x1b[6;2~", "\x1b[7$": "\x1b[1;2H", "\x1b[8$": "\x1b[1;2F",
	"\x1b[5^": "\x1b[5;5~", "\x1b[6^": "\x1b[6;5~", "\x1b[7^": "\x1b[1;5H", "\x1b[8^": "\x1b[1;5F",
	"\x1bOa": "\x1b[1;5A", "\x1bOb": "\x1b[1;5B", "\x1bOc": "\x1b[1;5C", "\x1bOd": "\x1b[1;5D",
}

// forTcell returns a whole character or sequence as tcell should read it, or "" if it should not.
func forTcell(sequence string) string {
	if corrected, ok := corrections[sequence]; ok {
		return corrected
	}
	first, _ := utf8.DecodeRuneInString(sequence)
	switch last := sequence[len(sequence)-1]; {
	case first != esc && (first < utf8.RuneSelf || first != utf8.RuneError && unicode.IsGraphic(first)):
		return sequence
	case numpadCentre.MatchString(sequence):
		return "5"
	case safe.MatchString(sequence):
		return sequence
	case strings.HasPrefix(sequence, oldMouse):
		return forTcell(newMouse(sequence[len(oldMouse):]))
	case !strings.HasPrefix(sequence, "\x1bO"):
		return ""
	case len(sequence) > len("\x1bOA"): // An old form of a modified arrow: "ESC O 2 A", or "ESC O 1 ; 2 A".
		return forTcell("\x1b[1;" + strings.TrimPrefix(sequence[2:], "1;"))
	case last >= 'j' && last <= 'y' || last == 'M': // A numpad left in application mode: "*+,-./", digits and Enter.
		return string(rune(last - 0x40))
	default:
		return ""
	}
}

// newMouse writes an old report's button, column and row as an SGR report.
func newMouse(report string) string {
	button, final := int(report[0])-' ', 'M'
	if button&0x63 == 3 {
		final = 'm'
	}
	return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, int(report[1])-' ', int(report[2])-' ', final)
}

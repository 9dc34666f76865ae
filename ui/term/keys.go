package term

import (
	"fmt"
	"strings"
)

// The bits of a key's modifier parameter, which is sent as their sum plus one.
const (
	modShift = 1
	modCtrl  = 4
	modLocks = 64 | 128
)

// key translates any terminal's sequence for a key into xterm's, or into "" if it is no key that the game can use.
func key(ss3 bool, params []byte, final byte) string {
	n, count := numbers(params)
	if count < 0 || count > 2 {
		return ""
	}
	if ss3 && count == 1 { // "ESC O 2 A" is an old form of "ESC [ 1 ; 2 A".
		n[0], n[1] = 1, n[0]
	}
	code, mods := n[0], max(n[1]-1, 0)&^modLocks
	switch {
	case mods&^(modShift|modCtrl) != 0:
		return ""
	case final == '~':
		return numberedKey(code, mods)
	case final == '$': // rxvt
		return numberedKey(code, modShift)
	case final == '^': // rxvt
		return numberedKey(code, modCtrl)
	case final == 'u' && !ss3:
		return kittyKey(code, mods)
	case code > 1:
		return ""
	case ss3:
		return keypadKey(final, mods)
	case final >= 'a' && final <= 'd' && count == 0: // rxvt
		return letteredKey(final-'a'+'A', modShift)
	case final == 'Z':
		return "\x1b[Z"
	default:
		return letteredKey(final, mods)
	}
}

// letteredKey is an arrow, Home, End, or the numpad's centre.
func letteredKey(final byte, mods int) string {
	switch final {
	case 'A', 'B', 'C', 'D', 'H', 'F':
		return "\x1b[1;" + string(rune('1'+mods)) + string(rune(final))
	case 'E', 'G':
		return "5"
	default:
		return ""
	}
}

// numberedKey is one of the editing keys, 1 to 8, or a function key.
func numberedKey(code, mods int) string {
	if code < 1 || code > 24 {
		return ""
	}
	return fmt.Sprintf("\x1b[%d;%d~", code, mods+1)
}

// keypadKey is a key sent as "ESC O x", which a terminal left in application mode does for the whole numpad.
func keypadKey(final byte, mods int) string {
	switch {
	case final >= 'j' && final <= 'y' || final == 'M':
		return string(rune(final - 0x40)) // "*+,-./", the digits and Enter.
	case final >= 'a' && final <= 'd': // rxvt
		return letteredKey(final-'a'+'A', modCtrl)
	case final >= 'P' && final <= 'S':
		return numberedKey(11+int(final-'P'), mods)
	default:
		return letteredKey(final, mods)
	}
}

// kittyKey is Esc or a numpad key, from a terminal that another program has left in kitty's keyboard mode.
func kittyKey(code, mods int) string {
	const numpad0, numpadDelete, numpadCentre = 57399, 57426, 57427
	switch {
	case code == esc:
		return escKey
	case code == 'c' && mods == modCtrl:
		return string(rune(ctrlC))
	case code == numpadCentre:
		return "5"
	case code >= numpad0 && code <= numpadDelete:
		return fmt.Sprintf("\x1b[%d;%du", code, mods+1)
	default:
		return ""
	}
}

// linuxKey is F1 to F5 on the Linux console.
func linuxKey(final byte) string {
	if final < 'A' || final > 'E' {
		return ""
	}
	return numberedKey(11+int(final-'A'), 0)
}

// mouse checks an SGR mouse report: button, column and row.
func mouse(params []byte, final byte) string {
	n, count := numbers(params)
	if count != 3 {
		return ""
	}
	return mouseReport(n[0], n[1], n[2], final)
}

// oldMouse translates a report from a terminal without SGR reports, such as an old GNU screen.
func oldMouse(report []byte) string {
	button, final := int(report[0])-' ', byte('M')
	if button&0x63 == 3 {
		final = 'm'
	}
	return mouseReport(button, int(report[1])-' ', int(report[2])-' ', final)
}

func mouseReport(button, x, y int, final byte) string {
	if button < 0 || button >= 128 || x < 1 || y < 1 { // tcell would take the side buttons, from 128, for clicks.
		return ""
	}
	return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, x, y, final)
}

// isPrivate reports whether parameters begin as only a terminal's replies do.
func isPrivate(params []byte) bool {
	return len(params) > 0 && strings.IndexByte("<=>?", params[0]) >= 0
}

// numbers parses up to three numbers separated by semicolons. For anything else, count is -1.
func numbers(params []byte) (n [3]int, count int) {
	if len(params) == 0 {
		return n, 0
	}
	for _, b := range params {
		switch {
		case b == ';' && count < len(n)-1:
			count++
		case b >= '0' && b <= '9' && n[count] < 10_000:
			n[count] = n[count]*10 + int(b-'0')
		default:
			return n, -1
		}
	}
	return n, count + 1
}

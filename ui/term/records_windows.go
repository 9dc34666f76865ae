package term

import (
	"fmt"
	"unicode/utf16"

	"golang.org/x/sys/windows"
)

// keyRecord is KEY_EVENT_RECORD, less its repeat count and scan code.
type keyRecord struct {
	down            int32
	_, key, _, char uint16
	state           uint32
}

// consoleKeys turns a console's key records into what a terminal would send.
type consoleKeys struct {
	surrogate rune // the first half of a character
}

// text counts only presses. A modern console has already made escape sequences of the keys that have no character;
// any that are left are written in win32-input-mode, which tcell parses.
func (k *consoleKeys) text(r keyRecord) string {
	const (
		alt  = windows.LEFT_ALT_PRESSED | windows.RIGHT_ALT_PRESSED
		ctrl = windows.LEFT_CTRL_PRESSED | windows.RIGHT_CTRL_PRESSED
	)
	special := r.key == windows.VK_CLEAR || r.key >= windows.VK_PRIOR && r.key <= windows.VK_DELETE ||
		r.key >= windows.VK_F1 && r.key <= windows.VK_F12
	switch char := rune(r.char); {
	case r.down != 0 && char == 0 && r.key == windows.VK_ESCAPE:
		return wholeEsc
	case r.down == 0 || char == 0 && !special:
		return ""
	case char == 0 || char == '\t' && r.state&windows.SHIFT_PRESSED != 0:
		return fmt.Sprintf("\x1b[%d;0;0;1;%d;1_", r.key, r.state)
	case utf16.IsSurrogate(char) && k.surrogate == 0:
		k.surrogate = char
		return ""
	case utf16.IsSurrogate(char):
		char, k.surrogate = utf16.DecodeRune(k.surrogate, char), 0
		return string(char)
	case r.state&alt != 0 && r.state&ctrl == 0: // With Ctrl it is AltGr, which only chooses the character.
		return "\x1b" + string(char)
	default:
		return string(char)
	}
}

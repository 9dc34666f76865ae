// Package keys names keys and actions, and maps one to the other. Help and
// prompts read the Map, so they always show the player's own bindings.
package keys

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// Key is a key as it is written in the settings: "a", "A", "Shift+Up", "Ctrl+P".
type Key string

// The keys that have names.
const (
	Enter     Key = "Enter"
	Esc       Key = "Esc"
	Tab       Key = "Tab"
	Backtab   Key = "Shift+Tab"
	Space     Key = "Space"
	Backspace Key = "Backspace"
	Up        Key = "Up"
	Down      Key = "Down"
	Left      Key = "Left"
	Right     Key = "Right"
	Home      Key = "Home"
	End       Key = "End"
	PgUp      Key = "PgUp"
	PgDn      Key = "PgDn"
	CtrlC     Key = "Ctrl+C"
)

const shift = "Shift+"

var names = map[tcell.Key]Key{
	tcell.KeyEnter: Enter, tcell.KeyEsc: Esc, tcell.KeyTab: Tab, tcell.KeyBacktab: Backtab,
	tcell.KeyBackspace: Backspace, tcell.KeyBackspace2: Backspace, tcell.KeyDelete: "Delete", tcell.KeyInsert: "Insert",
}

var arrows = map[tcell.Key]Key{
	tcell.KeyUp: Up, tcell.KeyDown: Down, tcell.KeyLeft: Left, tcell.KeyRight: Right,
	tcell.KeyHome: Home, tcell.KeyEnd: End, tcell.KeyPgUp: PgUp, tcell.KeyPgDn: PgDn,
}

// Of names the key of an event, or returns "" if it has no name. Ctrl with an
// arrow counts as Shift, which some terminals keep for scrolling.
func Of(event *tcell.EventKey) Key {
	code := event.Key()
	switch {
	case code == tcell.KeyRune && event.Rune() == ' ':
		return Space
	case code == tcell.KeyRune && unicode.IsGraphic(event.Rune()):
		return Key(event.Rune())
	case arrows[code] != "" && event.Modifiers()&(tcell.ModShift|tcell.ModCtrl) != 0:
		return shift + arrows[code]
	case arrows[code] != "":
		return arrows[code]
	case names[code] != "":
		return names[code]
	case code >= tcell.KeyCtrlA && code <= tcell.KeyCtrlZ:
		return "Ctrl+" + Key('A'+rune(code-tcell.KeyCtrlA))
	case code >= tcell.KeyF1 && code <= tcell.KeyF12:
		return Key(fmt.Sprintf("F%d", code-tcell.KeyF1+1))
	default:
		return ""
	}
}

// Parse reads a key's name. Case matters only in a single character.
func Parse(text string) (Key, error) {
	if r, size := utf8.DecodeRuneInString(text); size > 0 && size == len(text) && unicode.IsGraphic(r) {
		return Of(tcell.NewEventKey(tcell.KeyRune, r, 0)), nil
	}
	name := strings.NewReplacer("-", "+", "escape", "esc", "return", "enter", "pageup", "pgup", "pagedown", "pgdn").
		Replace(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if letter, ok := strings.CutPrefix(name, "shift+"); ok && len(letter) == 1 && unicode.IsLetter(rune(letter[0])) {
		return Key(strings.ToUpper(letter)), nil
	}
	if name == "space" {
		return Space, nil
	}
	for code := range tcell.KeyF12 + 1 {
		for _, modifier := range [...]tcell.ModMask{0, tcell.ModShift} {
			if key := Of(tcell.NewEventKey(code, 0, modifier)); key != "" && strings.EqualFold(string(key), name) {
				return key, nil
			}
		}
	}
	return "", fmt.Errorf(`%q is not a key: write one character, or a name such as "Tab", "Shift+Up" or "Ctrl+P"`, text)
}

// Reserved reports whether k always means the same, and so cannot be bound.
func (k Key) Reserved() bool { return k == Esc || k == CtrlC || k == "Ctrl+Z" }

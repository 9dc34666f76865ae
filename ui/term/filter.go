package term

import (
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	esc   = 0x1b
	ctrlC = 0x03

	escKey     = "\x1b[27u" // The one form of Esc that tcell delivers at once.
	pasteEnd   = "\x1b[201~"
	longestKey = 32 // No key or mouse report has more bytes of parameters.
)

// How long the filter waits for more, before it decides that none is coming.
const (
	escWait      = 50 * time.Millisecond
	slowEscWait  = 400 * time.Millisecond // Once a link has split a sequence after its ESC.
	sequenceWait = time.Second
	pasteWait    = 5 * time.Second
)

type filterState uint8

const (
	ground     filterState = iota
	inRune                 // Within a UTF-8 character.
	afterEsc               // Esc, or the start of a sequence or an Alt-combination.
	lateEsc                // Esc has been delivered, but a slow link may yet bring the rest of a sequence.
	inSequence             // After "ESC [" or "ESC O".
	inLinuxKey             // After "ESC [ [".
	inOldMouse             // After "ESC [ M", which three raw bytes follow.
	inString               // In a reply such as "ESC ] ... BEL".
	stringEsc              // After an ESC in such a reply.
	inPaste
)

// filter cuts a terminal's bytes into tokens, each of which is one key or mouse report in a form that tcell parses
// rightly. It drops everything else, and holds at most longestKey bytes. It has no clock: the caller asks for its
// patience, and calls expire if that much time passes in silence.
type filter struct {
	state   filterState
	held    []byte
	ss3     bool // The sequence began "ESC O".
	spoilt  bool // The sequence is read to its end, but means nothing.
	doubled bool // A second ESC came first: either Esc, or Alt.
	slow    bool
	afterCR bool
	matched int // How much of pasteEnd has been seen.
	tokens  []string
}

// feed returns the tokens that data completes. They are valid until the next call.
func (f *filter) feed(data []byte) []string {
	f.tokens = f.tokens[:0]
	if f.state == lateEsc && string(data) == "O" { // The rest of a sequence would have come with it.
		f.state = ground
	}
	for _, b := range data {
		f.step(b)
	}
	return f.tokens
}

// patience returns how long to wait for more bytes, or 0 if nothing is unfinished.
func (f *filter) patience() time.Duration {
	switch {
	case f.state == ground:
		return 0
	case f.state == afterEsc && f.slow:
		return slowEscWait
	case f.state == afterEsc:
		return escWait
	case f.state == inPaste:
		return pasteWait
	default:
		return sequenceWait
	}
}

// expire gives up on whatever is unfinished.
func (f *filter) expire() []string {
	f.tokens = f.tokens[:0]
	if f.state == afterEsc {
		f.releaseDoubled()
		f.emit(escKey)
		f.state = lateEsc
	} else {
		f.state, f.doubled = ground, false
	}
	return f.tokens
}

func (f *filter) emit(token string) {
	if token != "" {
		f.tokens = append(f.tokens, token)
	}
}

func (f *filter) releaseDoubled() {
	if f.doubled {
		f.emit(escKey)
	}
	f.doubled = false
}

func (f *filter) begin(state filterState) { f.state, f.held, f.spoilt = state, f.held[:0], false }

func (f *filter) beginSequence(ss3 bool) {
	f.begin(inSequence)
	f.ss3 = ss3
}

func (f *filter) step(b byte) {
	if b == ctrlC && f.state != inPaste { // The way out always works.
		f.state, f.doubled = ground, false
	}
	switch f.state {
	case ground:
		f.plain(b)
	case inRune:
		f.continueRune(b)
	case afterEsc:
		f.escape(b)
	case lateEsc:
		if b != '[' && b != 'O' {
			f.plain(b)
			break
		}
		f.beginSequence(b == 'O')
		f.spoilt, f.slow = true, true
	case inSequence:
		f.sequence(b)
	case inLinuxKey:
		f.finishKey(linuxKey(b))
	case inOldMouse:
		if f.held = append(f.held, b); len(f.held) == 3 {
			f.finishMouse(oldMouse(f.held))
		}
	case inString, stringEsc:
		f.skipString(b)
	case inPaste:
		f.skipPaste(b)
	}
}

func (f *filter) plain(b byte) {
	afterCR := f.afterCR
	f.state, f.afterCR = ground, b == '\r'
	switch {
	case b == esc:
		f.state = afterEsc
	case b == 0x9b || b == 0x8f: // The 8-bit forms of "ESC [" and "ESC O".
		f.beginSequence(b == 0x8f)
	case b >= utf8.RuneSelf:
		f.begin(inRune)
		f.continueRune(b)
	case b == '\n' && !afterCR: // Enter, if typed before the terminal was raw.
		f.emit("\r")
	case b != 0 && b != '\n':
		f.emit(string(rune(b)))
	}
}

func (f *filter) continueRune(b byte) {
	if len(f.held) > 0 && utf8.RuneStart(b) { // What is held was Latin-1 or noise, and b is the next key.
		f.plain(b)
		return
	}
	if f.held = append(f.held, b); !utf8.FullRune(f.held) {
		return
	}
	f.state = ground
	if r, _ := utf8.DecodeRune(f.held); !f.spoilt && r != utf8.RuneError && unicode.IsGraphic(r) {
		f.emit(string(r))
	}
}

func (f *filter) escape(b byte) {
	if b == '[' || b == 'O' {
		f.beginSequence(b == 'O')
		return
	}
	f.releaseDoubled()
	f.state = ground
	switch {
	case b == esc:
		f.state, f.doubled = afterEsc, true
	case b == ']' || b == 'P' || b == 'X' || b == '^' || b == '_':
		f.state = inString
	case b == 'N': // One more character belongs to it.
		f.beginSequence(true)
		f.spoilt = true
	case b == '\t': // Shift-Tab on the Linux console.
		f.emit("\x1b[Z")
	case b >= utf8.RuneSelf:
		f.begin(inRune)
		f.held, f.spoilt = append(f.held, b), true
	}
}

func (f *filter) sequence(b byte) {
	bare := len(f.held) == 0 && !f.ss3
	switch {
	case b == esc:
		f.state, f.doubled = afterEsc, false
	case b == '[' && bare:
		f.state = inLinuxKey
	case b == 'M' && bare:
		f.state = inOldMouse
	case b == '~' && string(f.held) == "200":
		f.releaseDoubled()
		f.state, f.matched = inPaste, 0
	case (b == 'M' || b == 'm') && len(f.held) > 0 && f.held[0] == '<':
		f.finishMouse(mouse(f.held[1:], b))
	case b >= '@' && b <= '~', b == '$' && len(f.held) <= 2 && !isPrivate(f.held): // rxvt ends shifted keys with '$'.
		f.finishKey(key(f.ss3, f.held, b))
	case b >= ' ' && b <= '?' && len(f.held) < longestKey:
		f.held = append(f.held, b)
	default:
		f.spoilt = true
	}
}

func (f *filter) finishKey(token string) {
	if !f.spoilt && !f.doubled { // rxvt and PuTTY send Alt as a second ESC.
		f.emit(token)
	}
	f.state, f.doubled = ground, false
}

func (f *filter) finishMouse(token string) {
	f.releaseDoubled()
	f.finishKey(token)
}

func (f *filter) skipString(b byte) {
	switch {
	case b == esc:
		f.state = stringEsc
	case b == '\a' || b == '\\' && f.state == stringEsc:
		f.state = ground
	case f.state == stringEsc && (b == '[' || b == 'O'): // It was an Alt-combination, and this is a new key.
		f.beginSequence(b == 'O')
	default:
		f.state = inString
	}
}

func (f *filter) skipPaste(b byte) {
	if b != pasteEnd[f.matched] {
		f.matched = 0
	}
	if b == pasteEnd[f.matched] {
		f.matched++
	}
	if f.matched == len(pasteEnd) {
		f.state = ground
	}
}

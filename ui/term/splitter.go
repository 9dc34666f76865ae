package term

import (
	"bytes"
	"time"
	"unicode/utf8"
)

const (
	esc   = 0x1b
	ctrlC = 0x03

	longestSequence = 32 // No key or report is longer.
)

// How long the splitter waits for more, before it decides that none is coming.
const (
	escWait      = 50 * time.Millisecond
	slowEscWait  = 400 * time.Millisecond // Once a link has split a sequence after its ESC.
	sequenceWait = time.Second
)

// splitter finds where each character and escape sequence ends, and knows nothing of what they mean. It holds at most
// longestSequence bytes. It has no clock: the caller asks for its patience, and calls expire after that much silence.
type splitter struct {
	emit        func(sequence string)
	multiplexed func() bool // An ESC before a key is the Esc key, not Alt.

	held     []byte
	spoilt   bool // What is held is read to its end, and dropped.
	prefixed bool // Another ESC came before it.
	late     bool // Esc has just been emitted, but a slow link may yet bring the rest of a sequence.
	slow     bool
	previous byte
}

func (s *splitter) feed(data []byte) {
	if s.late && len(data) > 1 && (data[0] == '[' || data[0] == 'O') { // A key would have come alone.
		s.held, s.spoilt, s.slow = append(s.held, esc), true, true
	}
	s.late = false
	for _, b := range data {
		s.add(b)
		s.previous = b
	}
}

// patience returns how long to wait for more bytes, or 0 if nothing is unfinished.
func (s *splitter) patience() time.Duration {
	switch {
	case len(s.held) == 0 && !s.late:
		return 0
	case !s.mayBeEsc():
		return sequenceWait
	case s.slow:
		return slowEscWait
	default:
		return escWait
	}
}

// expire gives up on whatever is unfinished.
func (s *splitter) expire() {
	s.late = string(s.held) == "\x1b"
	if s.mayBeEsc() {
		s.emitEscAnd(s.held[1:])
	}
	s.drop()
}

// mayBeEsc reports whether what is held is Esc if nothing follows. Inside a multiplexer it may be Esc and '[' or 'O'.
func (s *splitter) mayBeEsc() bool {
	return len(s.held) > 0 && s.held[0] == esc && (len(s.held) == 1 || len(s.held) == 2 && s.multiplexed())
}

func (s *splitter) add(b byte) {
	afterEsc := string(s.held) == "\x1b"
	switch {
	case afterEsc && b == esc:
		s.releasePrefix()
		s.prefixed = true
		return
	case afterEsc && b != '[' && b != 'O' && (s.multiplexed() || b >= utf8.RuneSelf):
		s.splitAfterEsc()
	case b == esc || b == ctrlC || len(s.held) > 0 && s.held[0] != esc && utf8.RuneStart(b): // Each begins anew.
		s.drop()
	}
	switch {
	case len(s.held) == 0 && (b == 0x9b || b == 0x8f): // The 8-bit forms of "ESC [" and "ESC O".
		s.held = append(s.held, esc, b-0x40)
	case len(s.held) == 0 && b == '\n' && s.previous == '\r': // One Enter.
	case len(s.held) == longestSequence:
		s.held[longestSequence-1], s.spoilt = b, true
	default:
		s.held = append(s.held, b)
	}
	if len(s.held) > 0 && whole(s.held) {
		s.finish()
	}
}

// splitAfterEsc makes the next character stand alone: after Esc, or else dropped as an Alt-combination.
func (s *splitter) splitAfterEsc() {
	if s.multiplexed() {
		s.emitEscAnd(nil)
	}
	s.drop()
	s.spoilt = !s.multiplexed()
}

func (s *splitter) finish() {
	// rxvt and PuTTY send Alt with a special key as a second ESC. No terminal does that with the mouse or a paste.
	alt := s.prefixed && !s.multiplexed() && len(s.held) > 2 && len(s.held) < len("\x1b[200~")
	if !alt {
		s.releasePrefix()
	}
	if !alt && !s.spoilt {
		s.emit(string(s.held))
	}
	s.drop()
}

func (s *splitter) emitEscAnd(key []byte) {
	s.releasePrefix()
	s.emit("\x1b")
	if len(key) > 0 {
		s.emit(string(key))
	}
}

func (s *splitter) releasePrefix() {
	if s.prefixed {
		s.emit("\x1b")
	}
	s.prefixed = false
}

func (s *splitter) drop() { s.held, s.spoilt, s.prefixed = s.held[:0], false, false }

// whole reports whether some bytes are all of a character or a sequence, by ECMA-48 and the terminals that break it.
func whole(s []byte) bool {
	last := s[len(s)-1]
	switch {
	case s[0] != esc:
		return utf8.FullRune(s)
	case len(s) == 1:
		return false
	case bytes.IndexByte([]byte("]PX^_"), s[1]) >= 0: // A string, which the next ESC ends too.
		return last == '\a'
	case bytes.IndexByte([]byte("[ON"), s[1]) < 0: // An Alt-combination.
		return true
	case len(s) == 2:
		return false
	case bytes.HasPrefix(s, []byte(oldMouse)):
		return len(s) == len(oldMouse)+3
	case bytes.HasPrefix(s, []byte("\x1b[[")): // The Linux console's F1 to F5.
		return len(s) == 4
	default:
		return last >= '@' && last <= '~' || last == '$' && len(s) == 4 // rxvt ends a shifted key with '$'.
	}
}

// Package ptytest drives a program on a pseudo-terminal, as a player would, and reads its screen through an emulator.
//
// Every program runs with a private home folder and environment, in which no sound server can be found. Every wait is
// for a condition, and fails the test with a picture of the screen after [Patience].
package ptytest

import (
	"bytes"
	"image"
	"io"
	"maps"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// Patience is how long any wait lasts before it fails.
const Patience = 30 * time.Second

// Screen is an emulated terminal. It is safe for concurrent use.
type Screen struct {
	t        testing.TB
	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
	modes    map[int]bool  // The private modes that have been set or reset.
	changed  chan struct{} // Closed, and replaced, at each write.
	held     *heldOutput   // Set while an answer is being timed.
}

// heldOutput is what has been kept from the emulator, and when the last of it came.
type heldOutput struct {
	bytes.Buffer
	last time.Time
}

// NewScreen returns a blank screen that lasts as long as the test.
func NewScreen(tb testing.TB, width, height int) *Screen {
	tb.Helper()
	s := &Screen{t: tb, emulator: vt.NewEmulator(width, height), modes: map[int]bool{}, changed: make(chan struct{})}
	note := func(set bool) func(ansi.Mode) {
		return func(mode ansi.Mode) {
			if private, ok := mode.(ansi.DECMode); ok {
				s.modes[int(private)] = set
			}
		}
	}
	s.emulator.SetCallbacks(vt.Callbacks{EnableMode: note(true), DisableMode: note(false)})
	go func() { _, _ = io.Copy(io.Discard, s.emulator) }() // Write blocks on a query until its answer is read.
	tb.Cleanup(func() {
		if answers, ok := s.emulator.InputPipe().(io.Closer); ok { // The emulator's own Close races with its Read.
			_ = answers.Close()
		}
	})
	return s
}

// Write takes a program's output.
func (s *Screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw = append(s.raw, p...)
	close(s.changed)
	s.changed = make(chan struct{})
	if s.held != nil {
		s.held.last = time.Now()
		return s.held.Write(p)
	}
	return s.emulator.Write(p)
}

// Time returns how long after the start of act the last byte of its answer came. An answer ends with a silence of the
// given length. The emulator is slow, so it is given the answer only then.
func (s *Screen) Time(quiet time.Duration, act func()) time.Duration {
	s.t.Helper()
	s.mu.Lock()
	held, answered := &heldOutput{}, s.changed
	s.held = held
	s.mu.Unlock()

	began := time.Now()
	act()
	select {
	case <-answered:
	case <-time.After(Patience):
		s.t.Fatalf("no answer came:\n%s", s.Text())
	}
	s.WaitQuiet(quiet)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.held = nil
	_, _ = held.WriteTo(s.emulator)
	return held.last.Sub(began)
}

// Resize changes the size of the screen.
func (s *Screen) Resize(width, height int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(width, height)
}

// Text returns the screen as lines of text.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Raw returns every byte written so far.
func (s *Screen) Raw() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return bytes.Clone(s.raw)
}

// Cell returns the content and style of a cell, counted from 0.
func (s *Screen) Cell(x, y int) uv.Cell {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cell := s.emulator.CellAt(x, y); cell != nil {
		return *cell
	}
	return uv.Cell{}
}

// Cursor returns where the cursor is, and whether it is shown.
func (s *Screen) Cursor() (at image.Point, shown bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.CursorPosition(), !s.emulator.CursorHidden()
}

// ChangedModes returns the private modes (1049 is the alternate screen) that differ from a fresh terminal's.
func (s *Screen) ChangedModes() map[int]bool {
	const wrap, cursor = 7, 25
	s.mu.Lock()
	defer s.mu.Unlock()
	changed := maps.Clone(s.modes)
	maps.DeleteFunc(changed, func(mode int, set bool) bool { return set == (mode == wrap || mode == cursor) })
	return changed
}

// Find returns where text first appears.
func (s *Screen) Find(text string) (at image.Point, found bool) {
	for y, line := range strings.Split(s.Text(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			return image.Pt(utf8.RuneCountInString(before), y), true
		}
	}
	return image.Point{}, false
}

// Shows reports whether text is on the screen now.
func (s *Screen) Shows(text string) bool { return strings.Contains(s.Text(), text) }

// WaitFor waits until text is on the screen.
func (s *Screen) WaitFor(text string) {
	s.t.Helper()
	s.WaitUntil("the screen shows "+text, func() bool { return s.Shows(text) })
}

// WaitGone waits until text is not on the screen.
func (s *Screen) WaitGone(text string) {
	s.t.Helper()
	s.WaitUntil("the screen no longer shows "+text, func() bool { return !s.Shows(text) })
}

// WaitUntil tries a condition now and after each write, until it holds.
func (s *Screen) WaitUntil(what string, holds func() bool) {
	s.t.Helper()
	deadline := time.After(Patience)
	for {
		changed := s.nextWrite()
		if holds() {
			return
		}
		select {
		case <-changed:
		case <-deadline:
			s.t.Fatalf("gave up waiting until %s:\n%s", what, s.Text())
		}
	}
}

// WaitQuiet waits until nothing has been written for the given time.
func (s *Screen) WaitQuiet(quiet time.Duration) {
	s.t.Helper()
	deadline := time.After(Patience)
	for {
		select {
		case <-s.nextWrite():
		case <-time.After(quiet):
			return
		case <-deadline:
			s.t.Fatalf("the screen never fell quiet:\n%s", s.Text())
		}
	}
}

func (s *Screen) nextWrite() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed
}

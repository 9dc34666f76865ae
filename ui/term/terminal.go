// Package term puts a tcell.Screen on a terminal, whether that is the process's own or the far end of a stream. tcell
// parses the input and renders the output. This package gives it a Tty that bounds what it reads and mends what it
// gets wrong.
//
// [Terminal.Events] delivers four kinds of tcell event:
//
//   - *tcell.EventKey. Every numpad arrives as digits, or as arrows, Home, End, PgUp and PgDn (with ModShift or ModCtrl
//     if held); its centre is always the rune '5'. Ctrl-C is KeyCtrlC. Alt-combinations, pasted text, and unknown or
//     broken escape sequences never arrive. Nor does Ctrl-Z, with which a local terminal suspends the process. Inside
//     tmux or GNU screen, which make Alt of an Esc that a key soon follows, the two arrive apart.
//   - *tcell.EventMouse. Of mere motion only the latest arrives, at most 30 times a second.
//   - *tcell.EventResize: the window changed, or was lent to the shell, or [Terminal.Unicode] changed. Show a new frame.
//   - *tcell.EventError: the terminal has gone, and no more input will come.
//
// Every method is safe from any goroutine, and harmless after Close.
//
// Opening a terminal unsets the variables that tcell would read from the process's environment, such as LANG and
// NO_COLOR, so that only the environment passed in counts.
package term

import (
	"fmt"
	"image"
	"sync"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"knell/ui/canvas"
)

// A larger window is treated as this large, since memory follows the size.
const (
	MaxWidth  = 400
	MaxHeight = 150
)

// Terminal is an open terminal.
type Terminal struct {
	profile *profile
	device  device
	rescue  func() // Every goroutine defers it.
	size    atomic.Pointer[image.Point]
	stale   atomic.Bool // The window's contents are unknown.

	events  chan tcell.Event
	resized chan struct{} // An EventResize is owed.
	suspend chan struct{} // Ctrl-Z was typed.
	closing chan struct{}
	watcher sync.WaitGroup
	close   func()

	mu     sync.Mutex
	screen *screen // nil while suspended, and once closed
}

func open(dev device, p *profile, width, height int, rescue func()) (*Terminal, error) {
	t := &Terminal{
		profile: p, device: dev, rescue: rescue, events: make(chan tcell.Event),
		resized: make(chan struct{}, 1), suspend: make(chan struct{}, 1), closing: make(chan struct{}),
	}
	t.close = sync.OnceFunc(func() {
		close(t.closing)
		t.watcher.Wait()
		t.disengage()
	})
	t.setSize(width, height)
	if err := t.engage(); err != nil {
		return nil, fmt.Errorf("open the terminal: %w", err)
	}
	return t, nil
}

// engage takes over the terminal.
func (t *Terminal) engage() (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stale.Store(true)
	t.screen, err = openScreen(t)
	return err
}

// disengage hands the terminal back as it was found.
func (t *Terminal) disengage() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen != nil {
		t.screen.close()
		t.screen = nil
	}
}

// Close restores the terminal and ends its goroutines.
func (t *Terminal) Close() { t.close() }

// Size returns the window's size, which is at least 1x1 and at most MaxWidth by MaxHeight.
func (t *Terminal) Size() (width, height int) {
	size := t.size.Load()
	return size.X, size.Y
}

// Resize tells the terminal that its window has changed. It never waits. A local terminal finds that out for itself.
func (t *Terminal) Resize(width, height int) {
	t.setSize(width, height)
	t.askForFrame()
}

func (t *Terminal) setSize(width, height int) {
	if width <= 0 || height <= 0 { // A serial line or a scripted client does not know its size.
		width, height = 80, 24
	}
	t.size.Store(&image.Point{X: min(width, MaxWidth), Y: min(height, MaxHeight)})
}

// askForFrame sends an EventResize, and makes the next Show draw everything.
func (t *Terminal) askForFrame() {
	t.stale.Store(true)
	notify(t.resized)
}

// notify leaves a signal in a channel of capacity one, unless one is there already.
func notify(signals chan<- struct{}) {
	select {
	case signals <- struct{}{}:
	default:
	}
}

// Depth returns how many colours the terminal shows. Show reduces colours to it.
func (t *Terminal) Depth() canvas.Depth { return t.profile.depth }

// Unicode reports whether the terminal shows lines, arrows and shapes, each in one column. If not, Show substitutes
// for them. It turns false after the first frame if the terminal answers that it draws them wide.
func (t *Terminal) Unicode() bool { return t.profile.unicode && !t.profile.ambiguousWide.Load() }

// Events returns the channel of input. It is never closed.
func (t *Terminal) Events() <-chan tcell.Event { return t.events }

// Discard drops the keys and mouse events that are waiting, except Ctrl-C.
func (t *Terminal) Discard() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen != nil {
		t.screen.discard()
	}
}

// Show makes the window look like c, in one write, or in none if it already does. The caller keeps c.
func (t *Terminal) Show(c *canvas.Canvas) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.screen == nil:
		return nil
	case t.stale.Swap(false):
		return t.screen.repaint(c, *t.size.Load())
	default:
		return t.screen.update(c)
	}
}

// Bell rings the terminal's bell.
func (t *Terminal) Bell() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen == nil {
		return nil
	}
	return t.screen.bell()
}

// Package term is the one adapter between the game and a terminal, whether that is the process's own or the far end of
// a stream. tcell parses the input and renders the output; this package keeps both within safe bounds.
//
// [Terminal.Events] delivers four kinds of tcell event:
//
//   - *tcell.EventKey. Every numpad arrives as digits, or as arrows, Home, End, PgUp and PgDn (with ModShift or ModCtrl
//     if held); its centre is always the rune '5'. Ctrl-C is KeyCtrlC. Alt-combinations, pasted text, and unknown or
//     broken escape sequences never arrive. Nor does a local Ctrl-Z: the adapter suspends the process itself.
//   - *tcell.EventMouse, motion included. A drag may report a place outside the window.
//   - *tcell.EventResize: the window changed, or was lent to the shell. Show a frame of the new [Terminal.Size].
//   - *tcell.EventError: the terminal has gone, and no more input will come.
//
// Every method is safe from any goroutine, and harmless after Close.
//
// Opening a terminal unsets the variables that tcell would read from the process's environment, such as LANG and
// NO_COLOR, so that only the environment passed in counts.
package term

import (
	"errors"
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
	profile profile
	device  device
	input   *input

	size    atomic.Pointer[image.Point]
	stale   atomic.Bool   // The window's contents are unknown.
	resized chan struct{} // An EventResize is owed.
	closing chan struct{}
	watcher sync.WaitGroup
	close   func()

	mu      sync.Mutex
	display *display
	engaged bool // False while suspended and once closed, when tcell's Show would spin for ever.
}

// device is the line to a terminal: the part of tcell.Tty that a stream can offer too.
type device interface {
	Read([]byte) (int, error)
	Write([]byte) (int, error)
	Start() error
	// Drain is called before the last write. Read returns by the end of Stop at the latest.
	Drain() error
	Stop() error
}

func open(dev device, p profile, width, height int, rescue func()) (*Terminal, error) {
	t := &Terminal{profile: p, device: dev, resized: make(chan struct{}, 1), closing: make(chan struct{})}
	t.close = sync.OnceFunc(t.shut)
	t.setSize(width, height)
	t.input = newInput(t.closing, rescue)
	var err error
	if t.display, err = newDisplay(dev, p); err != nil {
		return nil, fmt.Errorf("open the terminal: %w", err)
	}
	if err := t.engage(t.display.screen.Init); err != nil {
		t.Close()
		return nil, fmt.Errorf("open the terminal: %w", err)
	}
	return t, nil
}

// engage takes over the terminal, with tcell's Init or Resume.
func (t *Terminal) engage(enter func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.device.Start(); err != nil {
		return err
	}
	if err := enter(); err != nil {
		return errors.Join(err, t.device.Stop())
	}
	t.engaged = true
	t.stale.Store(true)
	t.input.start(t.device)
	return t.display.flushModes()
}

// disengage hands the terminal back as it was found.
func (t *Terminal) disengage() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.engaged {
		return
	}
	t.engaged = false
	t.input.stop(func() {
		// These fail only if the terminal has gone, and then there is nothing to restore.
		_ = t.device.Drain()
		_ = t.display.screen.Suspend()
		_ = t.display.flushModes()
		_ = t.device.Stop()
	})
}

// Close restores the terminal and ends the adapter's goroutines.
func (t *Terminal) Close() { t.close() }

func (t *Terminal) shut() {
	close(t.closing)
	t.watcher.Wait()
	t.disengage()
}

// Size returns the window's size, which is at least 1x1 and at most MaxWidth by MaxHeight.
func (t *Terminal) Size() (width, height int) {
	size := t.size.Load()
	return size.X, size.Y
}

// Resize tells the terminal that its window has changed. A local terminal finds that out for itself.
func (t *Terminal) Resize(width, height int) {
	t.setSize(width, height)
	t.stale.Store(true)
	select {
	case t.resized <- struct{}{}:
	default:
	}
}

func (t *Terminal) setSize(width, height int) {
	if width <= 0 || height <= 0 { // A serial line or a scripted client does not know its size.
		width, height = 80, 24
	}
	t.size.Store(&image.Point{X: min(width, MaxWidth), Y: min(height, MaxHeight)})
}

func (t *Terminal) announceSize() { t.input.post(tcell.NewEventResize(t.Size())) }

// Depth returns how many colours the terminal shows. Show reduces colours to it.
func (t *Terminal) Depth() canvas.Depth { return t.profile.depth }

// Unicode reports whether the terminal shows more than ASCII. If not, Show substitutes for other runes.
func (t *Terminal) Unicode() bool { return t.profile.unicode }

// Events returns the channel of input. It is never closed.
func (t *Terminal) Events() <-chan tcell.Event { return t.input.events }

// Discard drops the keys and mouse events that are waiting, except Ctrl-C.
func (t *Terminal) Discard() { t.input.discard() }

// Show makes the window look like c, in one write, or in none if it already does. The caller keeps c.
func (t *Terminal) Show(c *canvas.Canvas) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.engaged {
		return nil
	}
	if t.stale.Swap(false) {
		return t.display.repaint(c, *t.size.Load())
	}
	return t.display.update(c)
}

// Bell rings the terminal's bell.
func (t *Terminal) Bell() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.engaged {
		return nil
	}
	_, err := t.device.Write([]byte{'\a'})
	return err
}

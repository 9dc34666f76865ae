package term

import (
	"bytes"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// device is the line to a terminal: the part of tcell.Tty that a stream can offer too.
type device interface {
	io.ReadWriter
	Start() error
	// Drain makes Read return. If it cannot, it says so, and Stop must.
	Drain() error
	Stop() error
}

// A frame this long may be split on its way, so the terminal is asked to hold it until it is whole.
const (
	longFrame  = 1000
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"
)

// tty is a device as tcell sees it. What it reads has been checked, its size is clamped, and what it writes is kept
// until flush, since tcell would write in pieces and ignore failures.
type tty struct {
	bytes.Buffer
	device device
	input  *input
	size   image.Point
	reader sync.WaitGroup
}

func newTty(t *Terminal) *tty {
	return &tty{device: t.device, input: newInput(t), size: *t.size.Load()}
}

func (t *tty) Start() error {
	if err := t.device.Start(); err != nil {
		return err
	}
	t.reader.Go(func() { t.input.readFrom(t.device) })
	return nil
}

func (t *tty) Read(p []byte) (int, error) { return t.input.Read(p) }

// flush sends what has been written, in one write.
func (t *tty) flush() error {
	defer t.Reset()
	frame := t.Bytes()
	if len(frame) >= longFrame {
		frame = slices.Concat([]byte(beginFrame), frame, []byte(endFrame))
	}
	_, err := t.device.Write(frame)
	return err
}

// Stop waits for the reader before the device's modes are restored. After that, macOS would wake it only at Enter.
func (t *tty) Stop() error {
	defer t.reader.Wait()
	if t.device.Drain() == nil {
		t.reader.Wait()
	}
	_ = t.flush() // It fails only if the terminal has gone, and then there is nothing to restore.
	return t.device.Stop()
}

func (t *tty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.size.X, Height: t.size.Y}, nil
}

// NotifyResize never calls back, since tcell would then draw the old frame again, on a goroutine of its own.
func (*tty) NotifyResize(func()) {}

// Drain has nothing to do: tcell has read to the end of its input before Fini is called.
func (*tty) Drain() error { return nil }

// Close leaves the device for the next screen.
func (*tty) Close() error { return nil }

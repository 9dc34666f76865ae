package term

import (
	"io"
	"time"
)

// stallLimit is how long one write may block before the far end is taken to have stopped reading.
const stallLimit = 5 * time.Second

// Open takes over the terminal at the far end of conn, which environ ("TERM=xterm", "LANG=C") describes.
//
// Once open, the Terminal owns conn. It closes it in Close, and when a write stalls; closing must unblock Read and
// Write, and be safe to do twice.
func Open(conn io.ReadWriteCloser, environ []string, width, height int) (*Terminal, error) {
	p, err := detect(environ)
	if err != nil {
		return nil, err
	}
	t, err := open(stream{conn}, p, width, height, func() {})
	if err != nil {
		return nil, err
	}
	t.watcher.Go(t.watchSize)
	return t, nil
}

// watchSize turns calls of Resize into events, so that Resize never waits and a flood of them counts as one.
func (t *Terminal) watchSize() {
	for {
		select {
		case <-t.resized:
			t.announceSize()
		case <-t.closing:
			return
		}
	}
}

// stream is a device whose modes are the far end's business.
type stream struct{ io.ReadWriteCloser }

func (stream) Start() error  { return nil }
func (stream) Drain() error  { return nil }
func (s stream) Stop() error { return s.Close() }

func (s stream) Write(p []byte) (int, error) {
	watchdog := time.AfterFunc(stallLimit, func() { _ = s.Close() })
	defer watchdog.Stop()
	return s.ReadWriteCloser.Write(p)
}

package term

import (
	"errors"
	"io"
)

// Open takes over the terminal at the far end of conn, which environ ("TERM=xterm", "LANG=C") describes.
//
// Once open, the Terminal owns conn, and closes it in Close. Closing must unblock Read, and be safe to do twice. A Write
// must not block for ever.
func Open(conn io.ReadWriteCloser, environ []string, width, height int) (*Terminal, error) {
	p, err := detect(environ)
	if err != nil {
		return nil, err
	}
	return open(stream{conn}, p, width, height, func() {
		if recover() != nil { // A panic ends this terminal, not a server's process.
			_ = conn.Close()
		}
	})
}

// stream is a device whose modes are the far end's business.
type stream struct{ io.ReadWriteCloser }

func (stream) Start() error  { return nil }
func (stream) Drain() error  { return errors.ErrUnsupported }
func (s stream) Stop() error { return s.Close() }

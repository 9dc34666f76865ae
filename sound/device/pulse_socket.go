//go:build linux && !alsa

package device

import (
	"cmp"
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"
)

// pulseCookie returns the user's key to the server. Most servers know their
// user by the socket, and then any key of the right length will do.
func pulseCookie() []byte {
	path := cmp.Or(os.Getenv("PULSE_COOKIE"), filepath.Join(os.Getenv("HOME"), ".config", "pulse", "cookie"))
	stored, _ := os.ReadFile(path)
	cookie := make([]byte, 256)
	copy(cookie, stored)
	return cookie
}

// watched is a connection whose failures end the session. The client ignores
// errors in writing, and tells of only some errors in reading.
type watched struct {
	conn net.Conn
	link
}

func (w watched) Read(p []byte) (int, error) {
	n, err := w.conn.Read(p)
	if err != nil {
		w.fail(errLost)
	}
	return n, err
}

func (w watched) Write(p []byte) (int, error) {
	_ = w.conn.SetWriteDeadline(time.Now().Add(w.timeout)) // If this fails, so will Write.
	n, err := w.conn.Write(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		w.fail(errStalled)
	} else if err != nil {
		w.fail(errLost)
	}
	return n, err
}

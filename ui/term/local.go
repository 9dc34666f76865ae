package term

import (
	"errors"
	"os"

	xterm "golang.org/x/term"
)

// ErrNoTerminal is returned by OpenLocal when standard input or output is a file or a pipe.
var ErrNoTerminal = errors.New("input and output must be a terminal (over SSH, use ssh -t)")

// OpenLocal takes over the process's own terminal, which environ (usually os.Environ()) describes. Each of its
// goroutines defers rescue, which may recover from a panic there.
func OpenLocal(environ []string, rescue func()) (*Terminal, error) {
	if !xterm.IsTerminal(int(os.Stdin.Fd())) || !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNoTerminal
	}
	p, err := detect(append(localDefaults(), environ...))
	if err != nil {
		return nil, err
	}
	return openLocal(p, rescue)
}

// localSize returns the size of the visible window, or 0x0 if it is unknown.
func localSize() (width, height int) {
	width, height, _ = xterm.GetSize(int(os.Stdout.Fd()))
	return width, height
}

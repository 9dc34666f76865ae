package sshd

import (
	"fmt"
	"io"
	"slices"
	"sync"

	"golang.org/x/crypto/ssh"

	"knell/internal/host/limit"
	"knell/internal/host/refusal"
	"knell/internal/play"
	"knell/ui/term"
)

var errNoTerminal = refusal.New("this needs a terminal: connect with `ssh -t`, or ask for `play --plain`")

// window is all that a client has said of its terminal.
type window struct {
	limits *limit.Limits

	mu            sync.Mutex
	allocated     bool
	environ       map[string]string
	width, height int
	clamped       bool
	terminal      *term.Terminal // once it has been taken over
}

// describe takes in a request, and reports whether it was one that is granted.
func (w *window) describe(request *ssh.Request, started bool) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	var size struct{ Columns, Rows, PixelsWide, PixelsHigh uint32 }
	switch {
	case request.Type == "window-change" && ssh.Unmarshal(request.Payload, &size) == nil:
		w.resize(size.Columns, size.Rows)
		return true
	case started:
		return false
	case request.Type == "pty-req":
		var pty struct {
			Term          string
			Columns, Rows uint32
			Rest          []byte `ssh:"rest"`
		}
		if w.allocated = ssh.Unmarshal(request.Payload, &pty) == nil; w.allocated {
			w.set("TERM", pty.Term)
			w.resize(pty.Columns, pty.Rows)
		}
		return w.allocated
	case request.Type == "env":
		var variable struct{ Name, Value string }
		return ssh.Unmarshal(request.Payload, &variable) == nil && w.set(variable.Name, variable.Value)
	default:
		return false
	}
}

// set keeps only the variables that say what a terminal can show.
func (w *window) set(name, value string) bool {
	const longest = 256
	if len(value) > longest || !slices.Contains([]string{"TERM", "COLORTERM", "NO_COLOR", "TMUX", "LANG", "LC_ALL", "LC_CTYPE"}, name) {
		return false
	}
	if w.environ == nil {
		w.environ = map[string]string{}
	}
	w.environ[name] = value
	return true
}

func (w *window) resize(columns, rows uint32) {
	w.width, w.height = int(min(columns, uint32(w.limits.Width))), int(min(rows, uint32(w.limits.Height)))
	w.clamped = w.clamped || uint32(w.width) < columns || uint32(w.height) < rows
	if w.terminal != nil {
		w.terminal.Resize(w.width, w.height)
	}
}

func (w *window) isTerminal() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.allocated
}

// screen takes over the client's terminal, unless that has been done.
func (s *session) screen() (play.Terminal, error) {
	w := &s.window
	if !w.isTerminal() {
		return nil, errNoTerminal
	}
	if w.terminal != nil { // Only this goroutine sets it.
		return w.terminal, nil
	}
	var environ []string
	for name, value := range w.environ { // It is fixed once a command starts.
		environ = append(environ, name+"="+value)
	}
	width, height := w.size()
	// This writes to the client, and so the lock cannot be held.
	terminal, err := term.Open(struct {
		io.ReadCloser
		io.Writer
	}{s.typed, s.out}, environ, width, height)
	if err != nil {
		return nil, refusal.New("%w; ask for `play --plain`", err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.terminal = terminal; w.width != width || w.height != height {
		terminal.Resize(w.width, w.height)
	}
	return terminal, nil
}

func (w *window) size() (width, height int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.width, w.height
}

// closeScreen hands the terminal back, if it was taken over.
func (w *window) closeScreen() {
	if w.terminal != nil {
		w.terminal.Close()
	}
}

// lastWords says so if the screen was smaller than the window.
func (w *window) lastWords() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.terminal == nil || !w.clamped {
		return nil
	}
	return []string{fmt.Sprintf("Your window was over the limit of %dx%d, so only that much was used.", w.limits.Width, w.limits.Height)}
}

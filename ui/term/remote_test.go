package term_test

import (
	"fmt"
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"knell/internal/ptytest"
	"knell/ui/term"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// line is a stream whose far end the test holds.
type line struct {
	*io.PipeReader
	keyboard *io.PipeWriter
	out      io.Writer
	writes   atomic.Int32
}

func newLine(out io.Writer) *line {
	l := &line{out: out}
	l.PipeReader, l.keyboard = io.Pipe()
	return l
}

func (l *line) Write(p []byte) (int, error) {
	l.writes.Add(1)
	return l.out.Write(p)
}

func (l *line) press(keys string) { _, _ = io.WriteString(l.keyboard, keys) }

// remote is an open terminal and its far end.
type remote struct {
	*term.Terminal
	*line
	screen *ptytest.Screen
}

func openRemote(t *testing.T, width, height int, environ ...string) remote {
	t.Helper()
	screen := ptytest.NewScreen(t, width, height)
	l := newLine(screen)
	terminal, err := term.Open(l, environ, width, height)
	require.NoError(t, err)
	t.Cleanup(terminal.Close)
	return remote{terminal, l, screen}
}

// next describes the next event.
func next(t *testing.T, terminal *term.Terminal) string {
	t.Helper()
	select {
	case event := <-terminal.Events():
		return describe(event)
	case <-time.After(ptytest.Patience):
		t.Fatal("no event came")
		return ""
	}
}

func describe(event tcell.Event) string {
	switch event := event.(type) {
	case *tcell.EventKey:
		if event.Key() == tcell.KeyRune && event.Modifiers() == 0 {
			return string(event.Rune())
		}
		return event.Name()
	case *tcell.EventMouse:
		x, y := event.Position()
		return fmt.Sprintf("mouse(%d,%d,%d)", x, y, event.Buttons())
	case *tcell.EventResize:
		width, height := event.Size()
		return fmt.Sprintf("resize(%d,%d)", width, height)
	default:
		return fmt.Sprintf("%T", event)
	}
}

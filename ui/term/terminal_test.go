package term_test

import (
	"io"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ui/canvas"
	"knell/ui/term"
)

func TestTheEnvironmentDecidesColoursAndGlyphs(t *testing.T) {
	for environ, want := range map[string]struct {
		depth   canvas.Depth
		unicode bool
	}{
		"":                                     {canvas.Colours256, true},
		"TERM=never-heard-of-it":               {canvas.Colours256, true},
		"TERM=xterm-256color LANG=en_GB.UTF-8": {canvas.Colours256, true},
		"TERM=xterm COLORTERM=truecolor":       {canvas.TrueColour, true},
		"TERM=xterm-kitty LANG=de_DE.utf8":     {canvas.TrueColour, true},
		"TERM=xterm LANG=C":                    {canvas.Colours16, false},
		"TERM=putty LANG=de_DE.ISO-8859-1":     {canvas.Colours16, false},
		"TERM=putty-256color LANG=en_US":       {canvas.Colours256, false},
		"TERM=linux COLORTERM=truecolor":       {canvas.Colours16, true},
		"TERM=vt100":                           {canvas.NoColour, false},
		"TERM=xterm-direct NO_COLOR=1":         {canvas.NoColour, true},
		"TERM=tmux-256color NO_COLOR=":         {canvas.Colours256, true},
		"LANG=C.UTF-8 LC_ALL=POSIX":            {canvas.Colours256, false},
		"LANG=C LC_CTYPE=UTF-8":                {canvas.Colours256, true},

		"TERM=screen.xterm-256color COLORTERM=truecolor":  {canvas.Colours256, true},
		"TERM=screen-256color COLORTERM=truecolor TMUX=x": {canvas.TrueColour, true},
	} {
		terminal, err := term.Open(newLine(io.Discard), strings.Fields(environ), 80, 24)
		require.NoError(t, err)
		assert.Equal(t, want.depth, terminal.Depth(), environ)
		assert.Equal(t, want.unicode, terminal.Unicode(), environ)
		terminal.Close()
	}
	_, err := term.Open(newLine(io.Discard), []string{"TERM=dumb"}, 80, 24)
	assert.ErrorIs(t, err, term.ErrDumbTerminal)
}

func TestNothingLeaksFromTheProcess(t *testing.T) {
	sent := func() string {
		r := openRemote(t, 10, 2, "COLORTERM=truecolor")
		c := canvas.New(r.Size())
		c.Text(0, 0, "█·", canvas.Style{Fg: canvas.RGB(1, 2, 3)})
		require.NoError(t, r.Show(c))
		r.Close()
		return string(r.screen.Raw())
	}
	want := sent()
	assert.Contains(t, want, "38;2;1;2;3m█·")
	for name, value := range map[string]string{
		"LC_ALL": "de_DE.ISO-8859-1", "LC_CTYPE": "C", "LANG": "C", "NO_COLOR": "1", "TERM": "dumb", "LINES": "65535",
		"COLUMNS": "65535", "TCELL_TRUECOLOR": "disable", "TCELL_ALTSCREEN": "disable",
	} {
		t.Setenv(name, value)
	}
	assert.Equal(t, want, sent())
}

func TestSizesAreClamped(t *testing.T) {
	terminal, err := term.Open(newLine(io.Discard), nil, 65535, 65535)
	require.NoError(t, err)
	defer terminal.Close()
	width, height := terminal.Size()
	assert.Equal(t, [2]int{term.MaxWidth, term.MaxHeight}, [2]int{width, height})

	terminal.Resize(0, 0)
	assert.Equal(t, "resize(80,24)", next(t, terminal))
	terminal.Resize(1<<30, 1)
	assert.Equal(t, "resize(400,1)", next(t, terminal))
}

func TestCloseRestoresTheTerminalEvenWithAFullQueue(t *testing.T) {
	r := openRemote(t, 80, 24)
	require.NoError(t, r.Show(canvas.New(80, 24)))
	assert.Subset(t, r.screen.ChangedModes(), map[int]bool{1049: true, 2004: true, 1003: true, 1006: true})
	go r.press(strings.Repeat("j", 5000))
	c := canvas.New(3, 3)
	for i := range 600 {
		r.Resize(1+i%2, 3)
		require.NoError(t, r.Show(c))
	}
	require.NoError(t, r.Bell())
	assert.Contains(t, string(r.screen.Raw()), "\a")

	r.Close()
	assert.Empty(t, r.screen.ChangedModes())
	writes := r.writes.Load()
	r.Resize(5, 5)
	require.NoError(t, r.Show(c))
	require.NoError(t, r.Bell())
	assert.Equal(t, writes, r.writes.Load())
}

func TestShowReportsAFailedWrite(t *testing.T) {
	near, far := net.Pipe()
	go func() {
		_, _ = far.Read(make([]byte, 1000))
		_ = far.Close()
	}()
	terminal, err := term.Open(near, nil, 80, 24)
	require.NoError(t, err)
	defer terminal.Close()
	assert.ErrorIs(t, terminal.Show(canvas.New(80, 24)), io.ErrClosedPipe)
}

func TestKeysComeBeforeTheEndOfInput(t *testing.T) {
	r := openRemote(t, 80, 24)
	r.press("ab")
	require.NoError(t, r.keyboard.Close())
	for _, want := range []string{"a", "b", "*tcell.EventError"} {
		assert.Equal(t, want, next(t, r.Terminal))
	}
}

func TestTheMouseIsOffOnlyInGNUScreen(t *testing.T) {
	const motion = 1003
	for _, c := range []struct {
		environ, answer string
		before          bool
	}{{"TERM=screen", "\x1b[>84;0;0c", false}, {"TERM=xterm", "\x1b[>83;40900;0c", true}} {
		r, frame := openRemote(t, 80, 24, c.environ), canvas.New(80, 24)
		require.NoError(t, r.Show(frame))
		assert.Equal(t, c.before, r.screen.ChangedModes()[motion], "by its name, %s", c.environ)
		r.press(c.answer)
		require.Equal(t, "resize(80,24)", next(t, r.Terminal))
		require.NoError(t, r.Show(frame))
		assert.Equal(t, !c.before, r.screen.ChangedModes()[motion], "by its answer, %q", c.answer)
	}
}

//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

// coloursUsed names the deepest kind of colour in a terminal's output.
func coloursUsed(raw []byte) string {
	for _, kind := range [][2]string{{"RGB", `38;2;\d+;\d+;\d+`}, {"256", `38;5;\d+`}, {"16", `(3|4|9|10)[0-7]`}} {
		if regexp.MustCompile(`\x1b\[(\d;)*` + kind[1] + `(;\d+)*m`).Match(raw) {
			return kind[0]
		}
	}
	return "none"
}

func TestEachTerminalAndLocale(t *testing.T) {
	t.Parallel()
	for environ, want := range map[string]struct {
		colours string
		unicode bool
	}{
		"COLORTERM=truecolor":     {"RGB", true},
		"TERM=xterm-256color":     {"256", true},
		"TERM=tmux-256color":      {"256", true},
		"TERM=xterm":              {"16", true},
		"TERM=screen":             {"16", true},
		"TERM=linux":              {"16", true},
		"TERM=putty":              {"16", true},
		"TERM=never-heard-of-it":  {"256", true},
		"TERM=":                   {"256", true},
		"TERM LANG":               {"256", true},
		"TERM=vt100 LANG":         {"none", false},
		"NO_COLOR=1":              {"none", true},
		"LANG=C":                  {"256", false},
		"LC_ALL=POSIX":            {"256", false},
		"LANG=de_DE.ISO-8859-1":   {"256", false},
		"RUNEWIDTH_EASTASIAN=1":   {"256", true},
		"LINES=9999 COLUMNS=9999": {"256", true},
	} {
		t.Run(environ, func(t *testing.T) {
			s := startRun(t, ptytest.Options{Env: strings.Fields(environ)})
			takeTurn(s, ".")
			s.Type(ptytest.CtrlC)
			assert.Zero(t, s.Wait())
			s.AssertRestored()
			assert.Equal(t, want.colours, coloursUsed(s.Raw()))
			assert.Equal(t, want.unicode, regexp.MustCompile(`[^[:ascii:]]`).Match(s.Raw()), "Unicode")
		})
	}
}

func TestAbsurdWindowSizesLoseNothing(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{})
	takeTurn(s, ".")
	awaitPlay(s)
	before := s.Text()
	for _, size := range [][2]int{{65535, 65535}, {1, 1}, {0, 0}} {
		sent := len(s.Raw())
		s.SetWindow(size[0], size[1])
		s.WaitUntil("the window is redrawn", func() bool { return strings.Contains(string(s.Raw()[sent:]), "\x1b[2J") })
	}
	s.WaitUntil("0x0 is taken for 80x24", func() bool { return s.Text() == before })
}

func TestAnIdleScreenSendsNothing(t *testing.T) {
	t.Parallel()
	s := launch(t, ptytest.Options{Args: []string{"--seed", "1"}})
	awaitPlay(s)
	takeTurn(s, ".")
	s.WaitQuiet(time.Second)
	sent := len(s.Raw())
	time.Sleep(1500 * time.Millisecond)
	assert.Len(t, s.Raw(), sent)
}

func TestWhereAmbiguousGlyphsAreWideTheGameIsDrawnInASCII(t *testing.T) {
	t.Parallel()
	ascii := startRun(t, ptytest.Options{Env: []string{"LANG=C"}})
	s := startRun(t, ptytest.Options{})
	assert.NotEqual(t, ascii.Text(), s.Text())
	s.Type("\x1b[2;21R") // How such a terminal answers the question in the first frame.
	s.WaitUntil("it looks as it does in the C locale", func() bool { return s.Text() == ascii.Text() })
	takeTurn(s, ".")
}

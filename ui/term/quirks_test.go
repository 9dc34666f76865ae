package term_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/ui/canvas"
)

func TestATerminalThatWidensAmbiguousGlyphsIsSentNone(t *testing.T) {
	r := openRemote(t, 20, 2)
	c := canvas.New(r.Size())
	c.Text(0, 0, "─│漢@", canvas.Style{})
	require.NoError(t, r.Show(c))
	require.Contains(t, string(r.screen.Raw()), "\x1b[6n")
	assert.Equal(t, "─│漢@", strings.TrimSpace(r.screen.Text()), "the question leaves no trace")

	r.press("\x1b[2;11Rk")
	require.Equal(t, "k", next(t, r.Terminal))
	assert.True(t, r.Unicode(), "ten glyphs took ten columns")

	r.press("\x1b[2;21R")
	require.Equal(t, "resize(20,2)", next(t, r.Terminal))
	assert.False(t, r.Unicode())
	require.NoError(t, r.Show(c))
	assert.Equal(t, "-|漢@", strings.TrimSpace(r.screen.Text()))
}

// The Linux console takes SGR 90-97 for bold, which only a reset ends.
func TestOnTheLinuxConsoleOnlyBrightColoursAreBright(t *testing.T) {
	r := openRemote(t, 6, 1, "TERM=linux")
	c := canvas.New(r.Size())
	for x, index := range []uint8{9, 1, 15, 7, 3, 11} {
		c.Set(x, 0, '#', canvas.Style{Fg: canvas.Palette(index)})
	}
	require.NoError(t, r.Show(c))

	var bright []bool
	bold := false
	for _, token := range regexp.MustCompile(`\x1b\[\d*m|#`).FindAllString(string(r.screen.Raw()), -1) {
		switch {
		case token == "#":
			bright = append(bright, bold)
		case token == "\x1b[m":
			bold = false
		case strings.HasPrefix(token, "\x1b[9"):
			bold = true
		}
	}
	assert.Equal(t, []bool{true, false, true, false, false, true}, bright)
}

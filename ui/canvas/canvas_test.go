package canvas_test

import (
	"image"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"

	"knell/ui/canvas"
)

func TestDrawingIsClipped(t *testing.T) {
	c := canvas.New(6, 3)
	assert.Equal(t, 8, c.Text(-2, 0, "0123456789", canvas.Style{}))
	whole := c.Clip(image.Rect(1, 1, 3, 9))
	c.Fill(image.Rect(-5, -5, 50, 50), '#', canvas.Style{})
	c.Set(4, 1, 'x', canvas.Style{})
	c.Clip(whole)
	c.Set(5, 2, '@', canvas.Style{Attr: canvas.Bold})

	assert.Equal(t, "234567\n ##\n ##  @", c.String())
	assert.Equal(t, canvas.Bold, c.At(5, 2).Attr)
	assert.Equal(t, canvas.Cell{Rune: ' '}, c.At(6, 2))
}

func TestOnlyPrintableCharactersAreStored(t *testing.T) {
	for text, want := range map[string]struct {
		stored string
		width  int
	}{
		"a\x1b[2J\n\x7f\u009b\u202e": {"a?[2J????", 9},
		"é·█Ж☼":                      {"é·█Ж☼", 5},
		"漢😀":                         {"漢😀", 4},
		"\u0301e\u0301":              {"?e\u0301", 2},
		"e\u0301\u0302\u0303":        {"e\u0301\u0302", 1},
		"👍🏽☼\ufe0f":                  {"👍☼", 3},
	} {
		c := canvas.New(30, 1)
		assert.Equal(t, want.width, c.Text(0, 0, text, canvas.Style{}), text)
		assert.Equal(t, want.width, canvas.Width(text), text)
		assert.Equal(t, want.stored, c.String())
	}
}

func TestAWideCharacterIsNeverHalved(t *testing.T) {
	c := canvas.New(7, 1)
	c.Text(0, 0, "漢字漢字", canvas.Style{})
	assert.Equal(t, "漢字漢", c.String())
	c.Set(1, 0, 'a', canvas.Style{})
	c.Fill(image.Rect(4, 0, 5, 1), 'b', canvas.Style{})
	assert.Equal(t, " a字b", c.String())
	assert.Equal(t, "a漢", canvas.Fit("a漢字", 4))
}

func TestResizeClearsAndHidesTheCursor(t *testing.T) {
	c := canvas.New(2, 1)
	c.Text(0, 0, "ab", canvas.Style{})
	c.SetCursor(1, 0)
	x, _, shown := c.Cursor()
	assert.True(t, shown)
	assert.Equal(t, 1, x)

	c.Resize(3, 2)
	_, _, shown = c.Cursor()
	assert.False(t, shown)
	assert.Equal(t, "\n", c.String())

	c.Resize(-1, 0)
	c.Set(0, 0, 'x', canvas.Style{})
	assert.Empty(t, c.String())
}

func TestEveryRuneThatIsKeptFillsOneColumn(t *testing.T) {
	c := canvas.New(1, 1)
	for r := range rune(0x3100) {
		if c.Set(0, 0, r, canvas.Style{}); c.At(0, 0).Rune == r {
			assert.Equal(t, 1, uniseg.StringWidth(string(r)), "%U", r)
		}
	}
}

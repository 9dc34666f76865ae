package term_test

import (
	"image"
	"image/color"
	"io"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/ui/canvas"
	"knell/ui/term"
)

func anyStyle(t *rapid.T) canvas.Style {
	colours := rapid.SampledFrom([]canvas.Colour{
		canvas.Default, canvas.Default, canvas.RGB(255, 255, 255), canvas.RGB(120, 20, 20), canvas.RGB(122, 20, 20),
		canvas.RGB(40, 90, 250), canvas.Palette(3), canvas.Palette(14),
	})
	return canvas.Style{Fg: colours.Draw(t, "fg"), Bg: colours.Draw(t, "bg"), Attr: canvas.Attr(rapid.IntRange(0, 15).Draw(t, "attr"))}
}

// seen is what an eye could tell of a cell.
type seen struct {
	text                          string
	fg, bg                        color.Color
	bold, dim, underline, reverse bool
}

func (s seen) normal() seen {
	if s.text == " " && !s.underline && !s.reverse {
		s = seen{text: " ", bg: s.bg}
	}
	for _, c := range []*color.Color{&s.fg, &s.bg} {
		if *c != nil {
			*c = color.RGBAModel.Convert(*c)
		}
	}
	return s
}

func drawn(cell canvas.Cell, depth canvas.Depth) seen {
	convert := func(c canvas.Colour) color.Color {
		if r, g, b, ok := c.RGB(); ok {
			return color.RGBA{r, g, b, 255}
		}
		if index, ok := c.Index(); ok {
			return ansi.IndexedColor(index)
		}
		return nil
	}
	s := cell.Reduce(depth)
	return seen{
		cell.Text(), convert(s.Fg), convert(s.Bg),
		s.Attr&canvas.Bold != 0, s.Attr&canvas.Dim != 0, s.Attr&canvas.Underline != 0, s.Attr&canvas.Reverse != 0,
	}.normal()
}

func emulated(cell uv.Cell) seen {
	s := cell.Style
	return seen{
		cell.Content, s.Fg, s.Bg, s.Attrs&uv.AttrBold != 0, s.Attrs&uv.AttrFaint != 0, s.Underline != 0, s.Attrs&uv.AttrReverse != 0,
	}.normal()
}

func TestTheWindowAlwaysMatchesTheCanvas(t *testing.T) {
	for _, env := range []string{"COLORTERM=truecolor", "TERM=xterm-256color", "TERM=linux", "NO_COLOR=1"} {
		t.Run(env, func(t *testing.T) {
			r := openRemote(t, 30, 12, env)
			c := canvas.New(r.Size())
			rapid.Check(t, func(t *rapid.T) {
				for range 8 {
					scribble(t, r, c)
					require.NoError(t, r.Show(c))
					for y := range c.Bounds().Dy() {
						for x, cell := range c.Row(y) {
							if want, got := drawn(cell, r.Depth()), emulated(r.screen.Cell(x, y)); want != got && cell.Rune != canvas.RightHalf {
								t.Fatalf("at %d,%d: drew %v, and the window shows %v", x, y, want, got)
							}
						}
					}
					x, y, shown := c.Cursor()
					at, visible := r.screen.Cursor()
					require.Equal(t, shown, visible)
					require.True(t, !shown || at == image.Pt(x, y), "cursor at %v", at)
				}
			})
		})
	}
}

func TestAFrameMayHaveAStyleForEveryCell(t *testing.T) {
	const width, height = 50, 20
	r, c := openRemote(t, width, height, "COLORTERM=truecolor"), canvas.New(width, height)
	for shift := range 2 {
		for i := range width * height {
			c.Set(i%width, i/width, '#', canvas.Style{Fg: canvas.RGB(uint8(i%width+shift), uint8(i/width), 200)})
		}
		require.NoError(t, r.Show(c))
		for i := range width * height {
			require.Equal(t, drawn(c.At(i%width, i/width), r.Depth()), emulated(r.screen.Cell(i%width, i/width)))
		}
	}
}

func scribble(t *rapid.T, r remote, c *canvas.Canvas) {
	place, across := rapid.IntRange(-1, 14), rapid.IntRange(-1, 54)
	if rapid.IntRange(0, 9).Draw(t, "resize") == 9 {
		width, height := 2+across.Draw(t, "width"), 2+place.Draw(t, "height")
		r.screen.Resize(width, height)
		r.Resize(width, height)
		c.Resize(width, height)
	}
	for range rapid.IntRange(0, 4).Draw(t, "strokes") {
		text := rapid.SampledFrom([]string{"@", " ", "a b", "█·─", "漢字", "a😀b", "m[H$<9>", "          "}).Draw(t, "text")
		c.Text(across.Draw(t, "x"), place.Draw(t, "y"), text, anyStyle(t))
	}
	c.SetCursor(across.Draw(t, "x"), place.Draw(t, "y"))
}

// room draws a hero at column x of a lit floor.
func room(c *canvas.Canvas, x int) {
	c.Clear()
	c.Fill(image.Rect(1, 1, 60, 20), '.', canvas.Style{Fg: canvas.RGB(128, 128, 128)})
	c.Set(x, 10, '@', canvas.Style{})
	c.SetCursor(x, 10)
}

func TestAFrameIsOneWriteOfWhatChangedAndNoChangeIsNone(t *testing.T) {
	r := openRemote(t, 80, 24)
	c := canvas.New(r.Size())
	room(c, 30)
	require.NoError(t, r.Show(c))
	writes, sent := r.writes.Load(), len(r.screen.Raw())

	c.Set(5, 5, '.', canvas.Style{Fg: canvas.RGB(129, 128, 128)}) // The same entry of the palette.
	c.Set(70, 5, ' ', canvas.Style{Fg: canvas.RGB(255, 0, 0)})
	require.NoError(t, r.Show(c))
	assert.Equal(t, writes, r.writes.Load())

	room(c, 31)
	require.NoError(t, r.Show(c))
	assert.Equal(t, writes+1, r.writes.Load())
	assert.Equal(t, ".@", ansi.Strip(string(r.screen.Raw()[sent:])))
}

func TestACanvasOfTheWrongSizeIsClippedOrPadded(t *testing.T) {
	r := openRemote(t, 4, 2)
	for _, c := range []struct {
		width, height int
		want          string
	}{{9, 9, "####\n####"}, {2, 1, "##"}} {
		frame := canvas.New(c.width, c.height)
		frame.Fill(frame.Bounds(), '#', canvas.Style{})
		require.NoError(t, r.Show(frame))
		assert.Equal(t, c.want, strings.TrimSpace(r.screen.Text()))
	}
}

func TestAnASCIITerminalGetsOnlyASCII(t *testing.T) {
	r := openRemote(t, 4, 1, "LANG=C")
	c := canvas.New(r.Size())
	c.Text(0, 0, "a─│é", canvas.Style{})
	require.NoError(t, r.Show(c))
	assert.Equal(t, "a-|?", r.screen.Text())
}

func BenchmarkShow(b *testing.B) {
	for name, stride := range map[string]int{"unchanged": 0, "step": 1} {
		b.Run(name, func(b *testing.B) {
			terminal, err := term.Open(newLine(io.Discard), nil, 80, 24)
			require.NoError(b, err)
			defer terminal.Close()
			c := canvas.New(terminal.Size())
			for x := 0; b.Loop(); x += stride {
				room(c, 1+x%50)
				_ = terminal.Show(c)
			}
		})
	}
}

func BenchmarkOpenToFirstFrame(b *testing.B) {
	c := canvas.New(80, 24)
	room(c, 30)
	for b.Loop() {
		terminal, err := term.Open(newLine(io.Discard), nil, 80, 24)
		require.NoError(b, err)
		require.NoError(b, terminal.Show(c))
		terminal.Close()
	}
}

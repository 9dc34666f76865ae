package canvas_test

import (
	"math"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"knell/ui/canvas"
)

func anyRGB(t *rapid.T, label string) canvas.Colour {
	return canvas.Hex | canvas.Colour(rapid.IntRange(0, 0xffffff).Draw(t, label))
}

func TestArithmeticFindsWhatASearchOfThePaletteWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colour := anyRGB(t, "colour")
		r, g, b, _ := colour.RGB()
		distance := func(index int) int32 {
			x, y, z := tcell.PaletteColor(index).RGB()
			x, y, z = x-int32(r), y-int32(g), z-int32(b)
			return x*x + y*y + z*z
		}
		best := int32(math.MaxInt32)
		for index := 16; index < 256; index++ {
			best = min(best, distance(index))
		}
		index, _ := colour.Reduce(canvas.Colours256).Index()
		assert.Equal(t, best, distance(int(index)))
	})
}

func TestDimColoursKeepTheirHueIn16(t *testing.T) {
	for rgb, want := range map[canvas.Colour]uint8{
		0x501010: 1, 0x204020: 2, 0x504818: 3, 0x202850: 12, 0x482050: 5, 0x184848: 6,
		0x383838: 8, 0xb0a8a0: 7, 0xffffff: 15, 0xff4040: 9, 0x000000: 0,
	} {
		assert.Equal(t, canvas.Palette(want), (canvas.Hex | rgb).Reduce(canvas.Colours16), "%06x", rgb)
	}
}

func TestTextNeverVanishesIntoItsBackgroundIn16(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		style := canvas.Style{Fg: anyRGB(t, "fg"), Bg: anyRGB(t, "bg")}.Reduce(canvas.Colours16)
		ground, _ := style.Bg.Index()
		assert.NotEqual(t, style.Fg, style.Bg)
		assert.Less(t, ground, uint8(8))
	})
}

func TestDefaultsAndAttributesSurviveEveryDepth(t *testing.T) {
	for depth := canvas.NoColour; depth <= canvas.TrueColour; depth++ {
		assert.Equal(t, canvas.Style{Attr: canvas.Bold}, canvas.Style{Attr: canvas.Bold}.Reduce(depth))
	}
	assert.Equal(t, canvas.Default, canvas.RGB(1, 2, 3).Reduce(canvas.NoColour))
}

func TestMix(t *testing.T) {
	assert.Equal(t, canvas.RGB(50, 75, 0), canvas.RGB(0, 100, 0).Mix(canvas.RGB(200, 0, 0), 25))
	assert.Equal(t, canvas.Default, canvas.Default.Mix(canvas.RGB(200, 0, 0), 25))
}

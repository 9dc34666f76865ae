package theme

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/words"
)

// contrast is the WCAG ratio of two RGB colours.
func contrast(a, b canvas.Colour) float64 {
	luminance := func(c canvas.Colour) float64 {
		r, g, b, _ := c.RGB()
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextAndEntitiesCanBeRead(t *testing.T) {
	for _, name := range Names() {
		theme := New(name, canvas.TrueColour, false)
		for tone := range words.Tones {
			for _, on := range []Surface{Page, Panel, Alarm} {
				style := theme.Text(tone, on)
				assert.Greater(t, contrast(style.Fg, style.Bg), 4.2, "%s: tone %d on %d", name, tone, on)
			}
		}
		for hue := range view.Hues {
			assert.Greater(t, contrast(theme.Hue(hue), theme.Land("foundry")[grid.Floor][Bright].Bg), 4.2, "%s: hue %d", name, hue)
		}
	}
}

func TestColourIsNeverTheOnlySignal(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		theme := New(Dark, canvas.NoColour, ascii)
		glyphs := map[rune]bool{theme.Glyph(MarkGlyph): true, HeardGlyph: true}
		for terrain := range grid.Terrains {
			glyphs[theme.Land("")[terrain][Lit].Rune] = true
		}
		for cloud := grid.Fire; cloud < grid.Clouds; cloud++ {
			glyphs[theme.Cloud(cloud).Rune] = true
		}
		assert.Len(t, glyphs, 2+int(grid.Terrains)+int(grid.Clouds)-2, "ascii %v: a hidden door alone looks like something else", ascii)
		assert.NotEqual(t, theme.Marked(true).Attr, theme.Marked(false).Attr)
		assert.NotEqual(t, theme.Land("")[grid.Floor][Lit].Attr, theme.Land("")[grid.Floor][Remembered].Attr)
	}
}

func TestNoTerrainVanishesInFewColours(t *testing.T) {
	for _, name := range Names() {
		for _, depth := range []canvas.Depth{canvas.Colours16, canvas.Colours256} {
			for _, region := range []string{"undercroft", "cisterns", "foundry", "clockworks", "choir", "belfry"} {
				for terrain, cells := range New(name, depth, false).Land(region) {
					for glow, cell := range cells {
						if style := cell.Reduce(depth); grid.Terrain(terrain) > grid.Wall {
							assert.NotEqual(t, style.Fg, style.Bg, "%s %d %s %s %d", name, depth, region, grid.Terrain(terrain), glow)
						}
					}
				}
			}
		}
	}
}

func TestTheRememberedMapCanBeReadIn16ColourSolarized(t *testing.T) {
	solarized := [16]canvas.Colour{
		0x073642, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682, 0x2aa198, 0xeee8d5,
		0x002b36, 0xcb4b16, 0x586e75, 0x657b83, 0x839496, 0x6c71c4, 0x93a1a1, 0xfdf6e3,
	}
	shown := func(c canvas.Colour) canvas.Colour {
		index, _ := c.Index()
		return hex | solarized[index]
	}
	for _, name := range Names() {
		for terrain, cells := range New(name, canvas.Colours16, false).Land("undercroft") {
			style := cells[Remembered].Reduce(canvas.Colours16)
			fg, bg := shown(style.Fg), shown(style.Bg)
			if style.Attr&canvas.Dim != 0 {
				fg = fg.Mix(bg, 50)
			}
			if grid.Terrain(terrain) != grid.Unknown {
				assert.Greater(t, contrast(fg, bg), 2.5, "%s: %s", name, grid.Terrain(terrain))
			}
		}
	}
}

// Package theme decides how things look: the colour of each tone and hue, each
// region's stone under each light, and the ASCII stand-in for each glyph.
//
// A theme paints its own background, so it reads the same on a dark terminal
// and a light one. It adapts to the terminal's depth, down to no colour at all,
// where attributes carry what colour did.
package theme

import (
	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/words"
)

// Name names a theme.
type Name string

// The themes.
const (
	Dark        Name = "dark"
	Light       Name = "light"
	ColourBlind Name = "colour-blind"
)

// Names lists the themes, the default first.
func Names() []Name { return []Name{Dark, Light, ColourBlind} }

// Surface is what text is drawn on.
type Surface uint8

// The surfaces.
const (
	Page     Surface = iota
	Panel            // bars, cards and dialogues
	Selected         // the chosen entry, and what is pointed at
	Alarm            // what threatens the hero now
	surfaces
)

// Theme is one look, fitted to one terminal.
type Theme struct {
	palette
	depth canvas.Depth
	ascii bool
	land  land
}

// New returns the named theme for a terminal of the given depth.
func New(name Name, depth canvas.Depth, ascii bool) *Theme {
	t := &Theme{palette: paletteOf(name), depth: depth, ascii: ascii}
	if t.pale && depth == canvas.Colours16 { // The page is grey there, and grey or olive words are lost on it.
		t.tones[words.Faint], t.tones[words.Accent], t.tones[words.Loot] = t.tones[words.Plain], t.hues[view.Blue], t.hues[view.Blue]
	}
	return t
}

// Shaded reports whether the terminal has colours enough for tints and shades.
func (t *Theme) Shaded() bool { return t.depth >= canvas.Colours256 }

// ASCII reports whether only ASCII may be drawn.
func (t *Theme) ASCII() bool { return t.ascii }

// Text returns the style of a tone on a surface.
func (t *Theme) Text(tone words.Tone, on Surface) canvas.Style {
	style := t.On(canvas.Style{Fg: t.tones[tone]}, on)
	switch {
	case on == Alarm:
	case t.depth == canvas.NoColour && tone == words.Faint && on != Selected:
		style.Attr |= canvas.Dim
	case tone == words.Strong && t.depth == canvas.Colours256: // Ending bold resends both colours.
	case tone == words.Strong || tone == words.Accent || t.depth == canvas.NoColour && tone == words.Bad:
		style.Attr |= canvas.Bold
	}
	return style
}

// On returns a style moved onto a surface.
func (t *Theme) On(style canvas.Style, on Surface) canvas.Style {
	style.Bg = t.grounds[on]
	if on == Alarm {
		style.Fg, style.Attr = t.onAlarm, canvas.Bold
	}
	if !t.Shaded() && on == Selected {
		return canvas.Style{Fg: t.tones[words.Strong], Bg: t.grounds[Page], Attr: canvas.Reverse}
	}
	if t.depth == canvas.NoColour && on == Alarm {
		style.Attr |= canvas.Reverse
	}
	return style
}

// Hue returns the colour of a hue.
func (t *Theme) Hue(h view.Hue) canvas.Colour { return t.hues[h] }

// Rule returns the style of lines and borders on a surface.
func (t *Theme) Rule(on Surface) canvas.Style { return canvas.Style{Fg: t.rule, Bg: t.grounds[on]} }

// Faded returns a colour as it is remembered.
func (t *Theme) Faded(c canvas.Colour) canvas.Colour {
	if t.pale && !t.Shaded() {
		return c
	}
	return c.Mix(t.grounds[Page], 45)
}

// Veiled returns a style as it looks behind a dialogue: faded, and grey.
func (t *Theme) Veiled(style canvas.Style) canvas.Style {
	page := t.grounds[Page]
	grey := func(c canvas.Colour) canvas.Colour {
		r, g, b, _ := c.RGB()
		level := uint8((int(r) + 2*int(g) + int(b)) / 4)
		return canvas.RGB(level, level, level).Mix(page, 62)
	}
	switch {
	case !t.Shaded():
		return canvas.Style{Fg: t.rule, Bg: page, Attr: canvas.Dim}
	case style.Bg == page:
		return canvas.Style{Fg: grey(style.Fg), Bg: page}
	default:
		return canvas.Style{Fg: grey(style.Fg), Bg: grey(style.Bg)}
	}
}

// Bronze returns the colour of bell metal, from 0 in shadow to 100 in full light.
func (t *Theme) Bronze(light int) canvas.Colour {
	if t.pale { // A full gleam is the colour of the page.
		light = light * 4 / 5
	}
	if t.depth == canvas.Colours256 { // A blend would wander through its pinks and greens.
		ramp := [...]uint8{235, 237, 94, 94, 136, 136, 178, 178, 221, 222, 230}
		return xterm(ramp[min(light, 100)/10])
	}
	const shadow, body, gleam = hex | 0x3a2410, hex | 0xc8882e, hex | 0xfff0b8
	if light < 60 {
		return shadow.Mix(body, light*100/60)
	}
	return body.Mix(gleam, (light-60)*100/40)
}

// Sprite returns how an entity is drawn, apart from its background.
func (t *Theme) Sprite(r view.Render) (rune, canvas.Colour) {
	if t.ascii && r.ASCII != 0 {
		return rune(r.ASCII), t.hues[r.Hue]
	}
	return r.Glyph, t.hues[r.Hue]
}

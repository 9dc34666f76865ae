package theme

import (
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/words"
)

var clouds = [grid.Clouds]look{
	grid.Fire:  {'▲', view.Orange, 50},
	grid.Steam: {'≡', view.White, 35},
	grid.Gas:   {'°', view.Green, 38},
	grid.Smoke: {'▓', view.Grey, 15},
	grid.Hush:  {'-', view.Violet, 28},
}

// Cloud returns how a cloud looks.
func (t *Theme) Cloud(c grid.Cloud) canvas.Cell {
	l := clouds[c]
	cell := canvas.Cell{Rune: t.cloudGlyph(c), Style: canvas.Style{Fg: t.hues[l.hue]}}
	cell.Bg = t.tinted(t.grounds[Page], cell.Fg, l.tint)
	if c == grid.Fire && t.Shaded() && !t.pale {
		cell.Fg, cell.Bg = t.hues[view.Yellow], hex|0xa84400
	}
	return cell
}

// Marked returns the style of a tile that something will strike: soon, if that
// is before the hero could finish another step.
func (t *Theme) Marked(soon bool) canvas.Style {
	if soon {
		return t.On(canvas.Style{}, Alarm)
	}
	style := canvas.Style{Fg: t.tones[words.Bad], Bg: t.grounds[Page].Mix(t.grounds[Alarm], 50), Attr: canvas.Bold}
	switch {
	case !t.Shaded():
		style = canvas.Style{Fg: t.tones[words.Warning], Bg: t.grounds[Page], Attr: canvas.Bold | canvas.Underline}
	case t.pale:
		style.Bg = t.grounds[Page].Mix(t.grounds[Alarm], 25)
	}
	return style
}

// Followed returns the style of ground on which a blow would follow the hero. It is fainter than a mark.
func (t *Theme) Followed() canvas.Style {
	style := t.Marked(false)
	if style.Attr &^= canvas.Bold; t.depth == canvas.TrueColour {
		style.Bg = style.Bg.Mix(t.grounds[Page], 40)
	}
	return style
}

// Wash returns a style with its ground tinted by a colour, to show an area.
func (t *Theme) Wash(style canvas.Style, with canvas.Colour) canvas.Style {
	if !t.Shaded() {
		return canvas.Style{Fg: with, Bg: t.grounds[Page], Attr: canvas.Reverse}
	}
	if style.Bg = t.tint(with); t.depth == canvas.TrueColour {
		style.Bg = t.grounds[Page].Mix(with, 42)
	}
	if style.Fg == t.onAlarm {
		style.Fg = t.tones[words.Strong]
	}
	style.Fg = style.Fg.Mix(t.tones[words.Strong], 50)
	return style
}

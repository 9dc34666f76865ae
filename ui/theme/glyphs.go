package theme

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"knell/levels/grid"
)

// Glyphs on the map that are neither terrain nor entities.
const (
	MarkGlyph  = '×'
	HeardGlyph = '?'
	HumGlyph   = '♫'
	// Every letter is an enemy, so a follower has none, and needs no colour to be known for a friend.
	FollowerGlyph = '☻'
	FollowerASCII = '8'
	CoverGlyph    = '○' // where a follower's blow will land
)

var standIns = map[rune]rune{
	'─': '-', '│': '|', '┌': '+', '┐': '+', '└': '+', '┘': '+', '┬': '+',
	'█': '#', '▒': '=', '░': '.', '▀': '"', '▄': '_', '■': '=',
	'×': '*', '►': '>', '◄': '<', '▲': '^', '▼': 'v', '≡': '=',
	'♦': '*', '◊': '.', '→': '>', HumGlyph: HeardGlyph, FollowerGlyph: FollowerASCII, CoverGlyph: '+',
}

// Glyph returns r, or its stand-in if only ASCII may be drawn.
func (t *Theme) Glyph(r rune) rune {
	if !t.ascii || r < utf8.RuneSelf {
		return r
	}
	if standIn, ok := standIns[r]; ok {
		return standIn
	}
	return '?'
}

// Glyphs returns text with the stand-ins for its glyphs, if only ASCII may be drawn. The letters of a player's own
// text stay, for the terminal to show if it can.
func (t *Theme) Glyphs(text string) string {
	if !t.ascii {
		return text
	}
	return strings.Map(func(r rune) rune { return cmp.Or(standIns[r], r) }, text)
}

func (t *Theme) terrainGlyph(terrain grid.Terrain) rune {
	switch {
	case !t.ascii:
		return terrains[terrain].glyph
	case terrain == grid.LockedDoor: // Its own symbol is fire's.
		return '1'
	default:
		return rune(terrain.Symbol())
	}
}

func (t *Theme) cloudGlyph(c grid.Cloud) rune {
	if t.ascii {
		return [grid.Clouds]rune{grid.Fire: '&', grid.Steam: '3', grid.Gas: '9', grid.Smoke: '7', grid.Hush: '5'}[c]
	}
	return clouds[c].glyph
}

package theme

import (
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/canvas"
	"knell/ui/words"
)

// Glow is how well a tile is lit.
type Glow uint8

// The bands of light. Few bands mean few cells to send as the hero walks.
const (
	Remembered Glow = iota
	Gloom
	Dim
	Lit
	Bright
	glows
)

// land is how each terrain looks in each light, in one region.
type land struct {
	region string
	ready  bool
	cells  [grid.Terrains][glows]canvas.Cell
}

// look is a glyph in a hue, on ground that is tinted by some percent of it.
type look struct {
	glyph rune
	hue   view.Hue
	tint  int
}

// Two hues stand for the region's own stone.
const (
	wallHue = view.Hues + iota
	floorHue
)

var terrains = [grid.Terrains]look{
	grid.Unknown:      {' ', floorHue, 0},
	grid.Wall:         {'#', wallHue, 0},
	grid.Floor:        {'·', floorHue, 0},
	grid.Pillar:       {'■', wallHue, 0},
	grid.Door:         {'+', view.Orange, 0},
	grid.OpenDoor:     {'\'', view.Orange, 0},
	grid.LockedDoor:   {'§', view.Yellow, 0},
	grid.Grate:        {'╫', view.Grey, 0},
	grid.Curtain:      {'║', view.Pink, 0},
	grid.Stairs:       {'>', view.White, 25},
	grid.SealedStairs: {'≥', view.Red, 25},
	grid.Shrine:       {'Ω', view.Cyan, 20},
	grid.Gravel:       {':', view.Brown, 0},
	grid.Glass:        {';', view.Cyan, 0},
	grid.Moss:         {'"', view.Green, 8},
	grid.Oil:          {',', view.Violet, 10},
	grid.Water:        {'~', view.Blue, 22},
	grid.DeepWater:    {'≈', view.Blue, 42},
	grid.Bridge:       {'=', view.Brown, 10},
	grid.Chasm:        {'░', view.Grey, 0},
	grid.Molten:       {'▒', view.Orange, 0},
	grid.BeltEast:     {'→', view.Grey, 10},
	grid.BeltSouth:    {'↓', view.Grey, 10},
	grid.BeltWest:     {'←', view.Grey, 10},
	grid.BeltNorth:    {'↑', view.Grey, 10},
}

// Land returns how each terrain looks in each light, in a region.
func (t *Theme) Land(region string) *[grid.Terrains][glows]canvas.Cell {
	if !t.land.ready || t.land.region != region {
		t.land.ready, t.land.region = true, region
		for terrain := range grid.Terrains {
			for glow := range glows {
				t.land.cells[terrain][glow] = t.terrain(stoneOf(region), terrain.Looks(), glow)
			}
		}
	}
	return &t.land.cells
}

func (t *Theme) terrain(s stone, terrain grid.Terrain, glow Glow) canvas.Cell {
	l, page := terrains[terrain], t.grounds[Page]
	if t.pale {
		const paper = hex | 0xffffff
		s.wall, s.floor, s.ground = s.wall.Mix(black, 15), s.floor.Mix(black, 45), paper
	}
	cell := canvas.Cell{Rune: t.terrainGlyph(terrain), Style: canvas.Style{Bg: page}}
	switch l.hue {
	case wallHue:
		cell.Fg = s.wall
	case floorHue:
		cell.Fg = s.floor
	default:
		cell.Fg = t.hues[l.hue]
	}
	landmark := terrain == grid.Stairs || terrain == grid.SealedStairs || terrain == grid.Shrine
	switch {
	case terrain == grid.Unknown:
		cell.Fg = canvas.Default
	case landmark:
		cell.Attr = canvas.Bold
		cell.Bg = t.tinted(page, cell.Fg, l.tint)
	case terrain == grid.Chasm:
		cell.Fg = t.rule
	case t.depth == canvas.Colours256:
		cell.Style = t.thrifty(s, terrain, cell.Fg, glow)
	case glow == Remembered:
		cell.Style = t.remembered(s, terrain, cell.Fg)
	case t.Shaded():
		cell.Style = t.lit(s, terrain, cell.Fg, glow)
	case terrain == grid.Floor: // The Foundry's would be the same red as its fires.
		cell.Fg = t.tones[words.Plain]
	}
	return cell
}

func (t *Theme) tinted(ground, with canvas.Colour, percent int) canvas.Colour {
	if !t.Shaded() {
		return ground
	}
	return ground.Mix(with, percent)
}

func (t *Theme) remembered(s stone, terrain grid.Terrain, colour canvas.Colour) canvas.Style {
	style := canvas.Style{Fg: t.memory, Bg: t.grounds[Page]}
	if t.Shaded() { // Most of a floor is remembered, and should still look like its region.
		style.Fg = t.memory.Mix(s.wall, 30)
	}
	switch {
	case t.depth == canvas.NoColour:
		style.Attr = canvas.Dim
	case terrain == grid.Wall && t.Shaded():
		style.Bg = style.Bg.Mix(style.Fg, 30)
		style.Fg = style.Bg.Mix(style.Fg, 55)
	case terrains[terrain].hue < view.Hues:
		style.Fg = t.Faded(colour)
	}
	return style
}

func (t *Theme) lit(s stone, terrain grid.Terrain, colour canvas.Colour, glow Glow) canvas.Style {
	page, shade := t.grounds[Page], [glows]int{Gloom: 52, Dim: 34, Lit: 16}[glow]
	style := canvas.Style{Fg: colour.Mix(page, shade), Bg: s.ground.Mix(colour, terrains[terrain].tint).Mix(page, shade)}
	switch terrain {
	case grid.Wall:
		style.Bg = colour.Mix(page, 14+shade*3/4)
		style.Fg = style.Bg.Mix(page, 30)
	case grid.Door, grid.LockedDoor:
		style = canvas.Style{Fg: hex | 0xffd787, Bg: (hex | 0xaf5f00).Mix(page, shade/2), Attr: canvas.Bold}
	case grid.Molten: // It must not outshine a marked tile.
		style = canvas.Style{Fg: hex | 0xff8700, Bg: hex | 0x5f0000}
	default:
	}
	return style
}

// thrifty lights a tile in 256 colours, the usual depth over SSH. Only the ground
// changes with the light, and walls not at all, which halves the bytes of a step.
func (t *Theme) thrifty(s stone, terrain grid.Terrain, colour canvas.Colour, glow Glow) canvas.Style {
	l, style := terrains[terrain], t.lit(s, terrain, colour, Lit)
	if l.hue >= view.Hues && (!t.pale || terrain == grid.Wall) {
		style.Fg = xterm(s.mortar)
	}
	switch {
	case terrain == grid.Wall && t.pale:
		style.Bg = xterm(251)
	case terrain == grid.Wall:
		style.Bg = xterm(238)
	case terrain.Solid() && l.hue < view.Hues || terrain == grid.Molten:
	case glow == Remembered:
		style.Bg = t.grounds[Page]
	case l.hue == view.Blue && !t.pale:
		style.Bg = xterm(17)
	case !t.pale:
		style.Bg = xterm([glows]uint8{Gloom: 233, Dim: 234, Lit: 235, Bright: 236}[glow])
	}
	return style
}

// Lantern reports whether light should fall off with distance from the hero.
// That redraws a ring of cells at each step, so it is kept for truecolor
// terminals, which are nearly always local.
func (t *Theme) Lantern() bool { return t.depth == canvas.TrueColour }

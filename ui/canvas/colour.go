package canvas

// Depth is how many colours a terminal can show. Deeper is greater.
type Depth uint8

// The depths of terminals.
const (
	NoColour Depth = iota
	Colours16
	Colours256
	TrueColour
)

// Colour is the terminal's default colour, an RGB value, or (once reduced) an index into the terminal's palette.
type Colour uint32

// Default is the terminal's own foreground or background.
const Default Colour = 0

// Hex marks a constant as an RGB colour: canvas.Hex | 0xffd700.
const Hex Colour = 1 << 24

const indexed Colour = 1 << 25

// RGB returns the colour with the given channels.
func RGB(r, g, b uint8) Colour { return Hex | Colour(r)<<16 | Colour(g)<<8 | Colour(b) }

// Palette returns an entry of the terminal's palette. The first 16 follow the player's own theme.
func Palette(index uint8) Colour { return indexed | Colour(index) }

// RGB returns the channels of an RGB colour.
func (c Colour) RGB() (r, g, b uint8, ok bool) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), c&Hex != 0
}

// Index returns the index of a palette colour.
func (c Colour) Index() (index uint8, ok bool) { return uint8(c), c&indexed != 0 }

// Mix moves c the given percentage of the way to other. Unless both are RGB colours it returns c.
func (c Colour) Mix(other Colour, percent int) Colour {
	if c&other&Hex == 0 {
		return c
	}
	percent = min(max(percent, 0), 100)
	mix := func(shift int) uint8 {
		return uint8((int(uint8(c>>shift))*(100-percent) + int(uint8(other>>shift))*percent) / 100)
	}
	return RGB(mix(16), mix(8), mix(0))
}

// Reduce returns the colour that stands for c as a foreground at the given depth.
func (c Colour) Reduce(depth Depth) Colour {
	r, g, b, isRGB := c.RGB()
	switch {
	case depth == NoColour:
		return Default
	case depth == TrueColour || !isRGB:
		return c
	case depth == Colours256:
		return Palette(nearest256(int(r), int(g), int(b)))
	default:
		return Palette(byHue(int(r), int(g), int(b)))
	}
}

// Reduce returns the style that stands for s at the given depth. With 16 colours it keeps to the eight backgrounds
// that every terminal has, drops faint tints, and never gives text the colour of its background.
func (s Style) Reduce(depth Depth) Style {
	reduced := Style{s.Fg.Reduce(depth), s.Bg.Reduce(depth), s.Attr}
	r, g, b, isRGB := s.Bg.RGB()
	if depth != Colours16 || !isRGB {
		return reduced
	}
	ground := groundByHue(int(r), int(g), int(b))
	reduced.Bg = Palette(ground)
	if reduced.Fg == reduced.Bg {
		reduced.Fg = Palette(ground | bright)
		if ground == white {
			reduced.Fg = Palette(black)
		}
	}
	if ground == black && reduced.Fg == Palette(black|bright) { // Solarized makes that grey a second background.
		reduced.Fg, reduced.Attr = Palette(white), reduced.Attr&^Bold|Dim
	}
	return reduced
}

// nearest256 picks from xterm's 6x6x6 cube and its ramp of 24 greys.
func nearest256(r, g, b int) uint8 {
	step := func(v int) int {
		if v < 115 {
			return min(v/48, 1)
		}
		return (v - 35) / 40
	}
	level := func(step int) int { return min(step, 1)*55 + step*40 }
	distance := func(x, y, z int) int { return (r-x)*(r-x) + (g-y)*(g-y) + (b-z)*(b-z) }

	sr, sg, sb := step(r), step(g), step(b)
	greyStep := min(max((r+g+b-9)/30, 0), 23)
	grey := 8 + 10*greyStep
	if distance(grey, grey, grey) < distance(level(sr), level(sg), level(sb)) {
		return uint8(232 + greyStep)
	}
	return uint8(16 + 36*sr + 6*sg + sb)
}

// The 16 colours are a bit for each channel and one for brightness.
const (
	black  = 0
	red    = 1
	green  = 2
	blue   = 4
	white  = red | green | blue
	bright = 8
)

// byHue keeps a colour's hue rather than its distance, by which every dim colour would be black or grey.
func byHue(r, g, b int) uint8 {
	top := max(r, g, b)
	switch h := hue(r, g, b); {
	case top < 40:
		return black
	case h == white && top < 140:
		return black | bright
	case h == white && top < 225:
		return white
	case top >= 200 || h == blue: // Dark blue cannot be read on black.
		return h | bright
	default:
		return h
	}
}

func groundByHue(r, g, b int) uint8 {
	top, h := max(r, g, b), hue(r, g, b)
	if top < 64 || h == white && top < 128 {
		return black
	}
	return h
}

// hue returns the channels that dominate a colour: all three for a grey.
func hue(r, g, b int) uint8 {
	top, bottom := max(r, g, b), min(r, g, b)
	if (top-bottom)*10 <= top*3 {
		return white
	}
	var channels uint8
	for i, v := range [...]int{r, g, b} {
		if (v-bottom)*2 > top-bottom {
			channels |= 1 << i
		}
	}
	return channels
}

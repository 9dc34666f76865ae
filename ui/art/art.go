// Package art draws the game's pictures, in bell metal. They are worked out
// from shapes rather than stored, so they suit any depth of colour.
package art

import (
	"image"
	"math"

	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// picture gives the light at a pixel, from 1 to 100, or 0 where there is nothing.
// A cell holds two pixels, one above the other.
type picture func(x, y int) int

func (p picture) draw(f *widget.Frame, at, cells image.Point) {
	page := f.Theme.Text(words.Plain, theme.Page)
	page.Fg, page.Attr = f.Theme.Hue(view.Yellow), 0
	colour := func(light int) canvas.Colour {
		if light == 0 {
			return page.Bg
		}
		return f.Theme.Bronze(light)
	}
	for y := range cells.Y {
		for x := range cells.X {
			switch top, bottom := p(x, 2*y), p(x, 2*y+1); {
			case top+bottom == 0:
			case f.Theme.Shaded() && !f.Theme.ASCII():
				f.Set(at.X+x, at.Y+y, '▀', canvas.Style{Fg: colour(top), Bg: colour(bottom)})
			default:
				f.Set(at.X+x, at.Y+y, f.Theme.Glyph(hatch(top, bottom)), page)
			}
		}
	}
}

// hatch shades a cell with a glyph, for want of colours.
func hatch(top, bottom int) rune {
	switch light := (top + bottom) / 2; {
	case top == 0:
		return '▄'
	case bottom == 0:
		return '▀'
	case light < 22:
		return '░'
	case light < 48:
		return '▒'
	default:
		return '█'
	}
}

// Name draws the game's name, 36 cells by 5.
func Name(f *widget.Frame, at image.Point) {
	letters := [...]string{
		"##   ## ##   ## ###### ##     ##    ",
		"##  ##  ###  ## ##     ##     ##    ",
		"## ##   ###  ## ##     ##     ##    ",
		"####    #### ## ##     ##     ##    ",
		"###     ## # ## #####  ##     ##    ",
		"####    ## #### ##     ##     ##    ",
		"## ##   ##  ### ##     ##     ##    ",
		"##  ##  ##  ### ##     ##     ##    ",
		"##   ## ##   ## ###### ###### ######",
		"                                    ",
	}
	picture(func(x, y int) int {
		if letters[y][x] == ' ' {
			return 0
		}
		return 92 - 5*y
	}).draw(f, at, image.Pt(len(letters[0]), len(letters)/2))
}

// Bell draws the Great Bell, 36 cells by 20.
func Bell(f *widget.Frame, at image.Point) { picture(bell).draw(f, at, image.Pt(36, 20)) }

// BrokenBell draws it split from crown to lip and without its clapper, 40 cells by 20.
func BrokenBell(f *widget.Frame, at image.Point) {
	picture(func(x, y int) int {
		const beam, mouth, drop = 6, 33, 5
		if y < beam {
			return bell(x-2, y)
		}
		split := func(y int) int { return 22 - y/8 + [...]int{0, 1, 2, 1, 0, -1}[y%6] }
		switch fallen := y - drop; {
		case x-2 < split(y) && y <= mouth:
			return bell(x-2, y)
		case fallen > beam && fallen <= mouth && x-4 > split(fallen):
			return bell(x-4, fallen) * 3 / 2
		default:
			return 0
		}
	}).draw(f, at, image.Pt(40, 20))
}

func bell(x, y int) int {
	const crown, lip = 6, 32
	dx := float64(x) - 17.5
	switch {
	case y < 2: // the beam
		return shade(dx/15, 26-12*y)
	case y < crown: // the loops that it hangs by
		if math.Abs(dx) > 1 && math.Abs(dx) < 2 && y > 2 && y < crown-1 {
			return 0
		}
		return shade(dx/3.6, 52)
	case y <= lip:
		return shade(dx/profile(float64(y-crown)/(lip-crown)), metal(x, y))
	case y == lip+1: // the dark of its mouth
		return shade(dx/15, 10)
	default: // the clapper
		dy := float64(y - lip - 4)
		return shade((dx-2)/math.Sqrt(max(7.5-dy*dy, 0.01)), 50)
	}
}

// profile is the bell's radius, from its crown at 0 to its lip at 1.
func profile(t float64) float64 {
	shoulder := min(t/0.17, 1)
	return 4 + 4.6*math.Sqrt(shoulder*(2-shoulder)) + 2*t + 7*math.Pow(t, 5)
}

// metal is how bright the bell is: it has raised bands, and a crack.
func metal(x, y int) int {
	crack := [...]int{21, 21, 22, 22, 21, 22, 23, 23, 24, 23, 23, 24, 25, 25}
	switch i := y - 19; {
	case i >= 0 && crack[i] == x:
		return 4
	case y == 12 || y == 26 || y == 31:
		return 100
	case y == 13 || y == 27 || y == 32:
		return 48
	default:
		return 82
	}
}

// shade lights a round thing from the left, at a point from -1 to 1 across it.
func shade(across float64, brightness int) int {
	if math.Abs(across) > 1 {
		return 0
	}
	facing := max(math.Cos(math.Asin(across)+0.5), 0)
	return max(int(float64(brightness)*(0.14+0.6*facing+0.3*math.Pow(facing, 14))), 1)
}

package view

// Hue is a named colour. A theme decides how each looks.
type Hue uint8

// The hues.
const (
	White Hue = iota
	Grey
	Brown
	Red
	Orange
	Yellow
	Green
	Teal
	Cyan
	Blue
	Violet
	Pink
	Hues // how many there are
)

// Layer orders what is drawn on one tile: the highest shows.
type Layer uint8

// The layers.
const (
	TrapLayer Layer = iota
	ItemLayer
	MonsterLayer
	HeroLayer
)

// Render is the component that says how an entity is drawn.
type Render struct {
	Glyph rune // of the WGL4 set
	ASCII byte // stands in for Glyph where that cannot be shown
	Hue   Hue
	Layer Layer
}

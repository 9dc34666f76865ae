package dungeon

import (
	"slices"

	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/widget"
)

// leap is how many tiles a run key moves a cursor.
const leap = 6

// cursor is a tile that keys and the mouse move about the map, with some
// likely tiles that Tab goes round.
type cursor struct {
	at    grid.Point
	stops []grid.Point
}

func (c *cursor) handle(in widget.Input) {
	step, run := in.Action.Direction()
	if run {
		step = step.Mul(leap)
	}
	switch i, n := slices.Index(c.stops, c.at), len(c.stops); {
	case in.Target.OnMap && (in.Gesture == widget.Hover || in.Gesture == widget.Click):
		c.at = grid.Point(in.Target.Tile)
	case n > 0 && (in.Key == keys.Tab || in.Key == "+" || in.Gesture == widget.WheelDown):
		c.at = c.stops[(i+1)%n]
	case n > 0 && (in.Key == keys.Backtab || in.Key == "-" || in.Gesture == widget.WheelUp):
		c.at = c.stops[(max(i, 0)+n-1)%n]
	default:
		c.at = grid.Pt(min(max(c.at.X+step.X, 0), grid.Width-1), min(max(c.at.Y+step.Y, 0), grid.Height-1))
	}
}

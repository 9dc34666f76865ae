package words

import (
	"strconv"

	"knell/levels/grid"
)

// Offset names a tile exactly, for a player who has no map to check it on:
// "3 east", "2 north-west", "4 east 1 north", or "here".
func Offset(from, to grid.Point) string {
	across, down := grid.Pt(to.X, from.Y), grid.Pt(from.X, to.Y)
	switch wide, tall := grid.Distance(from, across), grid.Distance(from, down); {
	case wide == 0 || tall == 0 || wide == tall:
		return Bearing(from, to)
	case wide > tall:
		return Bearing(from, across) + " " + Bearing(from, down)
	default:
		return Bearing(from, down) + " " + Bearing(from, across)
	}
}

// Some lists the first few items as List does, and counts the rest.
func Some(items []string, few int) string {
	if len(items) <= few+1 {
		return List(items)
	}
	return List(append(items[:few:few], strconv.Itoa(len(items)-few)+" more"))
}

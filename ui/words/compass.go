package words

import (
	"strconv"

	"knell/levels/grid"
)

// Direction is the point of the compass at which to lies, seen from from.
func Direction(from, to grid.Point) string {
	step := grid.Toward(from, to)
	return [3][3]string{
		{"north-west", "north", "north-east"},
		{"west", "here", "east"},
		{"south-west", "south", "south-east"},
	}[step.Y+1][step.X+1]
}

// Bearing gives distance and direction: "4 north-east", or "here".
func Bearing(from, to grid.Point) string {
	if from == to {
		return Direction(from, to)
	}
	return strconv.Itoa(grid.Distance(from, to)) + " " + Direction(from, to)
}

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

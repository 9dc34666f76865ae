package tactics

import (
	"knell/game/view"
	"knell/levels/grid"
)

func (s *setting) newArea() *grid.Set {
	s.areas = append(s.areas, grid.Set{})
	return &s.areas[len(s.areas)-1]
}

func (s *setting) areaOf(tiles []grid.Point) *grid.Set {
	area := s.newArea()
	for _, at := range tiles {
		area.Add(at)
	}
	return area
}

// area guesses the tiles that a move would mark. It sees no shadows behind pillars.
func (s *setting) area(move *view.Move, from, aim grid.Point) *grid.Set {
	if !move.Marks() {
		return nil
	}
	area := s.newArea()
	if move.Shape == view.Bolt || move.Shape == view.Line {
		for at := range grid.Ray(from, aim) {
			if grid.Distance(from, at) > max(move.Size, move.Range) || s.v.Map.Terrain(at).StopsMissiles() {
				break
			}
			area.Add(at)
		}
		return area
	}
	centre, radius := from, move.Size
	switch move.Shape {
	case view.Blast, view.Cross:
		centre = aim
	case view.Arc:
		radius, aim = 1, from.Add(grid.Toward(from, aim))
	default:
	}
	for at := range grid.Disc(centre, radius) {
		if covers(move, from, aim, at) {
			area.Add(at)
		}
	}
	return area
}

// covers reports whether a tile within a move's radius is part of its shape.
func covers(move *view.Move, from, aim, at grid.Point) bool {
	switch move.Shape {
	case view.Arc:
		return at != from && grid.Squared(at, aim) <= 1
	case view.Cone:
		step, heading := at.Sub(from), aim.Sub(from)
		along, across := step.X*heading.X+step.Y*heading.Y, step.X*heading.Y-step.Y*heading.X
		return along > 0 && max(across, -across) <= along
	case view.Ring:
		return at != from
	case view.Halo:
		return !grid.Within(from, at, move.Size-2)
	case view.Cross:
		return at.X == aim.X || at.Y == aim.Y
	default:
		return true
	}
}

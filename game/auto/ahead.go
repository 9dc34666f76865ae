package auto

import "knell/levels/grid"

// Ahead is the tile so many steps along the last route, or its end. It is zero if there is no route.
func (p *Pilot) Ahead(steps int) grid.Point {
	if len(p.route.tiles) == 0 {
		return grid.Point{}
	}
	return p.route.tiles[min(steps, len(p.route.tiles))-1]
}

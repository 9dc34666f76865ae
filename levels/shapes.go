package levels

import "knell/levels/grid"

// cell is one tile of a room that is being shaped.
type cell struct {
	x, y   int // from the top left corner
	w, h   int // the size of the room
	ex, ey int // from the nearer side, and from the nearer of top and bottom
}

func (b box) cell(p grid.Point) cell {
	x, y := p.X-b.x, p.Y-b.y
	return cell{x, y, b.w, b.h, min(x, b.w-1-x), min(y, b.h-1-y)}
}

// cx and cy count from the room's middle column and row.
func (c cell) cx() int { return (c.w-1)/2 - c.ex }
func (c cell) cy() int { return (c.h-1)/2 - c.ey }

// inOval reports whether c is in the ellipse that touches the room's sides,
// with its area scaled to the given percentage.
func (c cell) inOval(percent int) bool {
	dx, dy := (2*c.x+1-c.w)*c.h, (2*c.y+1-c.h)*c.w
	return 100*(dx*dx+dy*dy) <= percent*c.w*c.w*c.h*c.h
}

// shape gives the terrain of each tile of a room.
type shape func(cell) grid.Terrain

// floorBut is t where the condition holds, and plain floor elsewhere.
func floorBut(t grid.Terrain, where bool) grid.Terrain {
	if where {
		return t
	}
	return grid.Floor
}

func plain(cell) grid.Terrain       { return grid.Floor }
func oval(c cell) grid.Terrain      { return floorBut(grid.Wall, !c.inOval(100)) }
func chamfered(c cell) grid.Terrain { return floorBut(grid.Wall, c.ex+c.ey == 0) }
func cross(c cell) grid.Terrain     { return floorBut(grid.Wall, c.ex < c.w/4 && c.ey < c.h/3) }

// colonnade has a row of pillars along each long wall.
func colonnade(c cell) grid.Terrain { return floorBut(grid.Pillar, c.ey == 1 && c.ex%2 == 1) }

// niches has recesses along each long wall.
func niches(c cell) grid.Terrain { return floorBut(grid.Wall, c.ey == 0 && c.ex%2 == 0) }

// ringing is a walk two tiles wide round a block of some terrain.
func ringing(core grid.Terrain) shape {
	return func(c cell) grid.Terrain {
		if c.ex >= 2 && c.ey >= 2 {
			return core
		}
		return chamfered(c)
	}
}

// rotunda is an oval with some terrain in its middle.
func rotunda(core grid.Terrain) shape {
	return func(c cell) grid.Terrain {
		if c.inOval(14) {
			return core
		}
		return oval(c)
	}
}

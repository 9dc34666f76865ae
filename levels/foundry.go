package levels

import "knell/levels/grid"

// foundry is a few great halls, built round their molten metal.
func foundry() region {
	return region{
		layOut: layOutFoundry,
		dress:  dressFoundry,
		door:   grid.Door,
		loud:   []grid.Terrain{grid.Gravel},
		moss:   2,
		detour: 22,
	}
}

func layOutFoundry(d *draft, pieces []drawing) {
	hall := func(minH, maxH int, s shape) func(box) {
		return func(bay box) { d.dig(d.within(bay, 27, d.between(minH, maxH)), s) }
	}
	d.inTurn(d.plan(pieces, d.spare(40), 22),
		hall(11, 13, bellPit), hall(9, 11, mouldFloor), hall(9, 11, furnaceRow(d.oneIn(2))), hall(11, 13, pouringCross))
	d.pack([]roomKind{
		{9, 13, 5, 5, quenchRoom},
		{9, 11, 5, 5, ringing(grid.Molten)},
		{7, 11, 4, 4, plain},
		{5, 9, 3, 3, plain},
	}, 560)
}

// bellPit is a round casting pit, with its core standing in the melt and a
// trough at each end of the hall.
func bellPit(c cell) grid.Terrain {
	switch {
	case c.ex+2*c.ey < 4:
		return grid.Wall
	case c.inOval(3):
		return grid.Pillar
	case c.inOval(32):
		return grid.Molten
	case c.ex == 0 && c.cy() <= 1:
		return grid.Water
	default:
		return floorBut(grid.Pillar, c.ex == 3 && c.ey == 2)
	}
}

// mouldFloor is ranks of filled moulds, with a quench trough between them.
func mouldFloor(c cell) grid.Terrain {
	switch {
	case c.ex < 2 || c.ey == 0 || (c.cx()+2)%7 > 4:
		return grid.Floor
	case c.cy() == 0:
		return grid.Water
	default:
		return floorBut(grid.Molten, c.cy() == 2 || c.cy() == 3)
	}
}

// furnaceRow has furnaces along one wall, tapped into a runner that crosses the hall.
func furnaceRow(top bool) shape {
	return func(c cell) grid.Terrain {
		depth, bay := c.y, c.cx()%8
		if !top {
			depth = c.h - 1 - c.y
		}
		fromTap := min(bay, 8-bay)
		switch {
		case c.ex < 2:
			return grid.Floor
		case depth == 4 && fromTap == 4, depth == 3 && fromTap == 0:
			return grid.Bridge
		case depth == 4, depth < 4 && fromTap == 0, depth == 0 && fromTap == 1:
			return grid.Molten
		case depth < 2 && fromTap <= 2:
			return grid.Wall
		case depth == c.h-1 && fromTap <= 1:
			return grid.Water
		default:
			return floorBut(grid.Pillar, depth == c.h-3 && fromTap == 4)
		}
	}
}

// pouringCross is quartered by runners from a crucible in the middle.
func pouringCross(c cell) grid.Terrain {
	switch {
	case c.ex < 3 && c.ey < 2:
		return grid.Wall
	case c.cx()+2*c.cy() <= 4:
		return grid.Molten
	case c.cy() == 0 && c.ex == 3, c.cx() <= 1 && c.ey == 1:
		return grid.Bridge
	case c.cy() == 0 && c.ex > 0, c.cx() <= 1:
		return grid.Molten
	case c.ey == 0 && c.ex < 7:
		return grid.Water
	default:
		return floorBut(grid.Pillar, c.cy() == 2 && c.ex == 4)
	}
}

func quenchRoom(c cell) grid.Terrain { return floorBut(grid.Water, c.cy() == 0 && c.ex >= 2) }

// dressFoundry heaps slag by the melt, and stands kegs in spills of oil.
func dressFoundry(d *draft) {
	d.patches(d.floorWhere(d.beside(grid.Molten)), 2, grid.Gravel)
	byWall := d.beside(grid.Wall)
	stores := d.floorWhere(func(p grid.Point) bool { return byWall(p) && d.elbowRoom(p) == 5 })
	for i, p := range d.patches(stores, 4, grid.Oil) {
		if i < 3 {
			d.install(powderKeg, p, east())
		}
	}
}

package levels

import "knell/levels/grid"

// undercroft is many small rooms, with doors and short passages between them.
func undercroft() region {
	return region{
		layOut: layOutUndercroft,
		door:   grid.Door,
		loud:   []grid.Terrain{grid.Gravel, grid.Gravel, grid.Water},
		moss:   5,
		detour: 17,
	}
}

func layOutUndercroft(d *draft, pieces []drawing) {
	d.plan(pieces, 12, 9)
	d.pack([]roomKind{
		{11, 15, 7, 7, vault},
		{11, 13, 7, 7, rotunda(oneOf(d.rng, grid.Water, grid.Moss))},
		{9, 13, 5, 7, colonnade},
		{9, 11, 6, 6, ringing(grid.Wall)},
		{9, 13, 7, 7, cross},
		{9, 13, 5, 5, niches},
		{9, 11, 5, 7, oval},
		{7, 9, 5, 5, fourPosts},
		{8, 10, 5, 5, elbow(d.oneIn(2), d.oneIn(2))},
		{7, 9, 5, 5, cross},
		{6, 10, 4, 4, chamfered},
		{5, 9, 3, 3, plain},
		{3, 5, 5, 7, chamfered},
		{4, 6, 3, 3, plain},
	}, 590)
}

// vault is a hall with cut corners, whose roof stands on a grid of pillars.
func vault(c cell) grid.Terrain {
	if c.ex+c.ey < 2 {
		return grid.Wall
	}
	return floorBut(grid.Pillar, c.cy() == 1 && c.cx()%4 == 2 && c.ex > 1)
}

func fourPosts(c cell) grid.Terrain { return floorBut(grid.Pillar, c.ey == 1 && c.ex == c.w/4) }

// elbow is a room with one quarter left as rock.
func elbow(left, top bool) shape {
	return func(c cell) grid.Terrain {
		return floorBut(grid.Wall, (c.x < c.w/2) == left && (c.y < c.h/2) == top && c.cy() > 0)
	}
}

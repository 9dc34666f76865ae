package levels

import "knell/levels/grid"

// clockworks is narrow lanes and wheels, with belts, pistons and open shafts.
func clockworks() region {
	return region{
		layOut: layOutClockworks,
		dress:  dressClockworks,
		door:   grid.Door,
		loud:   []grid.Terrain{grid.Gravel},
		moss:   2,
		detour: 20,
	}
}

func layOutClockworks(d *draft, pieces []drawing) {
	d.inTurn(d.plan(pieces, d.spare(40), 21), d.buildLanes, d.buildCircuit, d.buildWheel, d.buildStampMill)
	d.pack([]roomKind{
		{9, 13, 5, 7, ringing(grid.Chasm)},
		{9, 15, 3, 3, beltRoom(oneOf(d.rng, grid.BeltEast, grid.BeltWest))},
		{7, 9, 5, 5, ringing(grid.Grate)},
		{3, 3, 5, 9, plain},
		{5, 7, 3, 3, plain},
	}, 550)
}

// buildLanes runs three belts side by side, in turn east and west, parted by
// rails. Pistons beat across the outer two.
func (d *draft) buildLanes(bay box) {
	b, flow := d.within(bay, 27, 13), oneOf(d.rng, -1, 1)
	station := func(c cell) bool { return c.ex > 1 && c.cx()%3 == 1 && (c.x < c.w/2) == (c.y < c.h/2) }
	d.dig(b, func(c cell) grid.Terrain {
		switch {
		case c.ey == 0 && station(c):
			return grid.Floor
		case c.ey == 0:
			return grid.Wall
		case c.ex < 2:
			return grid.Floor
		case c.cy() == 0:
			return belt(east().Mul(flow))
		case c.cy() == 4:
			return belt(east().Mul(-flow))
		case c.cy() != 2 || c.cx() == 0:
			return grid.Floor
		case c.cx() == 1 || c.ex == 2:
			return grid.Wall
		default:
			return grid.Grate
		}
	})
	for x := b.x; x < b.x+b.w; x++ {
		d.install(piston, grid.Pt(x, b.y), south())
		d.install(piston, grid.Pt(x, b.y+b.h-1), south().Mul(-1))
	}
}

// orbit is the belt that carries a tile round the ring that lies so far in from a room's sides.
func orbit(c cell, insetX, insetY int, clockwise bool) grid.Terrain {
	x, y, w, h := c.x-insetX, c.y-insetY, c.w-2*insetX, c.h-2*insetY
	if !clockwise {
		x = w - 1 - x
	}
	var step grid.Point
	switch {
	case y == 0 && x < w-1:
		step.X = 1
	case x == w-1 && y < h-1:
		step.Y = 1
	case x > 0:
		step.X = -1
	default:
		step.Y = -1
	}
	if !clockwise {
		step.X = -step.X
	}
	return belt(step)
}

// buildCircuit runs a belt round an open shaft, with a catwalk across it.
func (d *draft) buildCircuit(bay box) {
	clockwise := d.oneIn(2)
	d.dig(d.within(bay, 23, d.between(11, 13)), func(c cell) grid.Terrain {
		switch ring := min(c.ex, c.ey); {
		case ring == 1:
			return orbit(c, 1, 1, clockwise)
		case ring < 3:
			return grid.Floor
		case c.cy() == 0 || c.cx() == 0:
			return grid.Bridge
		case c.ex == 3 && c.ey == 3:
			return grid.Pillar
		default:
			return grid.Chasm
		}
	})
}

// buildWheel is a toothed round chamber, with a belt turning about its axle.
func (d *draft) buildWheel(bay box) {
	clockwise := d.oneIn(2)
	d.dig(d.within(bay, 23, 13), func(c cell) grid.Terrain {
		switch cx, cy := c.cx(), c.cy(); {
		case cx <= 1 && cy == 0:
			return grid.Pillar
		case cx <= 3 && cy <= 1:
			return grid.Chasm
		case cx <= 4 && cy <= 2:
			return orbit(c, c.w/2-4, c.h/2-2, clockwise)
		case c.inOval(62), cx <= 1, cy <= 1:
			return grid.Floor
		default:
			tooth := c.ex >= c.w/7 && c.ex < c.w/7+3 && (c.ey == 1 || c.ey == 2)
			return floorBut(grid.Wall, !tooth)
		}
	})
}

// buildStampMill feeds a belt under a row of crushers, with a walk on each side.
func (d *draft) buildStampMill(bay box) {
	b, flow := d.within(bay, 25, 9), oneOf(d.rng, grid.BeltEast, grid.BeltWest)
	const pitch = 6
	d.dig(b, func(c cell) grid.Terrain {
		switch {
		case c.ex < 2:
			return chamfered(c)
		case c.cy() == 0:
			return flow
		case c.cy() == 3 && c.cx()%pitch != pitch/2:
			return grid.Grate
		default:
			return grid.Floor
		}
	})
	for _, dx := range []int{-pitch, 0, pitch} {
		if max(dx, -dx)+3 <= b.w/2 {
			d.install(crusher, b.corner().Shift(b.w/2+dx, b.h/2), east())
		}
	}
}

func beltRoom(flow grid.Terrain) shape {
	return func(c cell) grid.Terrain { return floorBut(flow, c.ey == 1 && c.ex > 0) }
}

// dressClockworks lays belts along the longer passages.
func dressClockworks(d *draft) {
	const shortest = 4
	passage := func(p grid.Point) bool { return d.editable(p) && d.is(p, grid.Floor) && d.framed(p, south()) }
	for _, p := range d.floorWhere(passage) {
		run := box{p.X, p.Y, 0, 1}
		for passage(p.Shift(run.w, 0)) {
			run.w++
		}
		if run.w >= shortest {
			flow := oneOf(d.rng, grid.BeltEast, grid.BeltWest)
			for q := range run.tiles() {
				d.set(q, flow)
			}
		}
	}
}

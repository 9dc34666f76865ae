package levels

import "knell/levels/grid"

// cisterns is caves, cut by a channel of deep water and by chasms.
func cisterns() region {
	return region{
		layOut: layOutCisterns,
		dress:  dressCisterns,
		door:   grid.Floor,
		loud:   []grid.Terrain{grid.Water, grid.Water, grid.Gravel},
		moss:   4,
		detour: 20,
	}
}

func layOutCisterns(d *draft, pieces []drawing) {
	bays := d.plan(pieces, 24, 18)
	d.hollowCaves()
	shuffle(d.rng, bays)
	d.runChannel()
	d.inTurn(bays[:min(len(bays), 2)], d.openRift,
		func(bay box) { d.dig(d.within(bay, d.between(13, 17), 7), reservoir) },
		func(bay box) { d.dig(d.within(bay, d.between(15, 19), 9), sinkhole) })
}

// hollowCaves smooths noise into caves: each tile follows most of those round it.
func (d *draft) hollowCaves() {
	const rounds = 3
	openPercent := 53
	if d.spec.Boss {
		openPercent = 46
	}
	var open, next [grid.Area]uint8
	for p := range interior().tiles() {
		i := grid.Index(p)
		switch {
		case !d.editable(p):
		case p.X%2 == 0 && d.editable(p.Sub(east())):
			// Noise two tiles wide makes caves that look round on a terminal.
			open[i] = open[i-1]
		case d.rng.IntN(100) < openPercent:
			open[i] = 1
		}
	}
	for range rounds {
		for p := range interior().tiles() {
			i, n := grid.Index(p), uint8(0)
			for row := i - grid.Width; row <= i+grid.Width; row += grid.Width {
				n += open[row-1] + open[row] + open[row+1]
			}
			next[i] = n / 5
		}
		open = next
	}
	for p := range interior().tiles() {
		if open[grid.Index(p)] != 0 {
			d.set(p, grid.Floor)
		}
	}
}

// reservoir is a built tank, its roof on pillars that stand in the shallows.
func reservoir(c cell) grid.Terrain {
	switch {
	case c.ex == 0 || c.ey == 0:
		return chamfered(c)
	case c.cx()%4 == 2 && c.ey%2 == 0:
		return grid.Pillar
	default:
		return grid.Water
	}
}

// sinkhole is a round cave whose middle has fallen in.
func sinkhole(c cell) grid.Terrain {
	if c.inOval(38) {
		return grid.Chasm
	}
	return oval(c)
}

// runChannel winds a river along the floor. It takes the easiest way over unseen
// hills, and so bends round the set pieces.
func (d *draft) runChannel() {
	const hillW, hillH = 6, 3
	var hills [grid.Width/hillW + 1][grid.Height/hillH + 1]int
	for x := range hills {
		for y := range hills[x] {
			hills[x][y] = oneOf(d.rng, 1, 2, 6, 14)
		}
	}
	length := d.between(40, 64)
	x := d.between(2, grid.Width-3-length)
	source, mouth := grid.Pt(x, d.between(3, 15)), grid.Pt(x+length, d.between(3, 15))
	d.measure(func(p grid.Point) int {
		if !d.editable(p.Shift(0, -2)) || !d.editable(p.Shift(0, 2)) || d.fixed.Has(p) {
			return 30
		}
		return hills[p.X/hillW][p.Y/hillH]
	}, source)
	course := d.field.PathTo(mouth)
	// The banks shelve only where the channel passes through a cave.
	for _, p := range course {
		for q := range (box{p.X - 1, p.Y - 1, 4, 4}).tiles() {
			if d.is(q, grid.Floor) && (q.Y < p.Y) == (p.X/9%2 == 0) {
				d.set(q, grid.Water)
			}
		}
	}
	ford := d.between(5, len(course)-10)
	for i, p := range course {
		depth := grid.DeepWater
		if i >= ford && i < ford+5 {
			depth = grid.Water
		}
		for q := range (box{p.X, p.Y, 2, 2}).tiles() {
			d.set(q, depth)
		}
	}
}

// openRift tears a chasm down a bay, widest in the middle, with a ledge on each side.
func (d *draft) openRift(bay box) {
	x, lean := bay.x+bay.w/2, oneOf(d.rng, -1, 1)
	top, bottom := d.between(1, 5), d.between(13, 17)
	for y := top; y <= bottom; y++ {
		w := 2 + min(y-top, bottom-y, 3)
		rift := box{x - w/2, y, w, 1}
		for p := range rift.grown(2, 0).tiles() {
			if d.is(p, grid.Wall) {
				d.set(p, grid.Floor)
			}
		}
		for p := range rift.tiles() {
			if !d.is(p, grid.DeepWater) {
				d.set(p, grid.Chasm)
			}
		}
		x += lean * d.between(-1, 2)
	}
}

// dressCisterns roughens the tunnels, and grows moss along the banks.
func dressCisterns(d *draft) {
	for _, p := range d.floorWhere(d.inDoorway) {
		// Bulges a few tiles long, on alternate sides, make a straight tunnel wind.
		if q := p.Add(grid.Directions[4+(p.X/3+p.Y/2)%4]); d.is(q, grid.Wall) {
			d.set(q, grid.Floor)
		}
	}
	d.patches(d.floorWhere(d.beside(grid.Water)), 3, grid.Moss)
}

package levels

import "knell/levels/grid"

// choir is a sunken church, the same on both sides of its nave, and half in darkness.
func choir() region {
	return region{
		layOut: layOutChoir,
		dress:  dressChoir,
		door:   grid.Curtain,
		loud:   []grid.Terrain{grid.Glass},
		moss:   2,
		detour: 20,
	}
}

func layOutChoir(d *draft, pieces []drawing) {
	for _, bay := range d.plan(pieces, d.spare(42), 60) {
		b := d.within(bay, d.between(35, 43), bay.h)
		ch := church{
			facesWest: d.oneIn(2), aisle: d.between(3, 4), pitch: oneOf(d.rng, 8, 8, 10),
			crossing: min(oneOf(d.rng, 12, 14, 20), b.w/2-1), screen: oneOf(d.rng, grid.Grate, grid.Curtain),
			passage: oneOf(d.rng, grid.Curtain, grid.Floor),
		}
		d.dig(b, ch.tile)
	}
	d.pack([]roomKind{
		{11, 13, 7, 7, ringing(grid.Wall)},
		{9, 13, 5, 7, colonnade},
		{9, 11, 7, 7, rotunda(grid.Water)},
		{7, 9, 5, 5, cross},
		{7, 9, 5, 5, oval},
		{5, 7, 3, 3, chamfered},
	}, 600)
}

// church is the plan of a cruciform church, measured from the tip of its apse.
type church struct {
	facesWest bool
	aisle     int          // rows from the middle of the nave to the edge of its aisles
	pitch     int          // columns from one side chapel to the next
	crossing  int          // the middle column of the transept
	screen    grid.Terrain // parts the chancel from the crossing
	passage   grid.Terrain // leads from one chapel to the next
}

const transeptHalf = 3

func (ch church) tile(c cell) grid.Terrain {
	along := c.x
	if !ch.facesWest {
		along = c.w - 1 - c.x
	}
	past := along - ch.crossing
	switch fromCrossing := max(past, -past); {
	case fromCrossing <= transeptHalf:
		return ch.transept(fromCrossing, c.cy())
	case past == -transeptHalf-1 && c.cy() > 0 && c.cy() < ch.aisle:
		return ch.screen
	case past < 0:
		return ch.chancel(along, c.cy())
	default:
		return ch.nave(past-transeptHalf-1, c.w-1-along, c.cy())
	}
}

// transept ends in windows, whose glass lies on the floor.
func (ch church) transept(dx, dy int) grid.Terrain {
	switch {
	case dx+dy > 9:
		return grid.Wall
	case dx == 2 && (dy == 2 || dy == 5):
		return grid.Pillar
	default:
		return floorBut(grid.Glass, dy >= 7 && dx+8-dy <= 2)
	}
}

// chancel has a rounded end, and a walk behind the altar.
func (ch church) chancel(along, dy int) grid.Terrain {
	switch {
	case dy > ch.aisle+1 || dy > along+1 || dy > ch.aisle && (along < 5 || along > ch.crossing-transeptHalf-3):
		return grid.Wall
	case along == 3 && dy <= 1:
		return grid.Wall
	default:
		return floorBut(grid.Pillar, dy == 2 && along > 3 && along%2 == 1)
	}
}

// nave has two rows of pillars, and curtained chapels beyond its aisles, each
// of which leads to the next.
func (ch church) nave(along, left, dy int) grid.Terrain {
	bay, depth := along%ch.pitch, dy-ch.aisle
	switch {
	case depth <= 0:
		return floorBut(grid.Pillar, dy == 2 && along%3 == 2 && left > 0)
	case depth > 4 || bay+left < ch.pitch-1:
		return grid.Wall
	case depth == 1 && bay == ch.pitch/2:
		return grid.Curtain
	case depth == 3 && bay == 0:
		return ch.passage
	default:
		return floorBut(grid.Wall, depth == 1 || bay == 0 || depth == 4 && (bay == 1 || bay == ch.pitch-1))
	}
}

// dressChoir lets darkness fall in three great pools.
func dressChoir(d *draft) {
	const pools = 3
	for i := range pools {
		w, h := d.between(15, 23), d.between(9, 17)
		pool := d.within(box{1 + i*26, 1, 26, grid.Height - 2}, w, h)
		for p := range pool.tiles() {
			if d.editable(p) && !d.is(p, grid.Wall) && pool.cell(p).inOval(110) {
				d.Map[grid.Index(p)].Dark = true
			}
		}
	}
}

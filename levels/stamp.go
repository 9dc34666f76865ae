package levels

import "knell/levels/grid"

// turn is one of the eight ways to lay a drawing down.
type turn struct{ transpose, flipX, flipY bool }

func (t turn) step(s grid.Point) grid.Point {
	if t.transpose {
		s.X, s.Y = s.Y, s.X
	}
	if t.flipX {
		s.X = -s.X
	}
	if t.flipY {
		s.Y = -s.Y
	}
	return s
}

// size is of the drawing as it is turned, walls included.
func (dr *drawing) size() (w, h int) {
	if dr.turn.transpose {
		return len(dr.rows), len(dr.rows[0])
	}
	return len(dr.rows[0]), len(dr.rows)
}

// locate finds a character of the drawing on the floor, given its top left corner.
func (dr *drawing) locate(corner grid.Point, x, y int) grid.Point {
	w, h := dr.size()
	if dr.turn.flipX {
		corner.X += w - 1
	}
	if dr.turn.flipY {
		corner.Y += h - 1
	}
	return corner.Add(dr.turn.step(grid.Pt(x, y)))
}

// entrance is a place in a set piece's wall where a way in may be opened.
type entrance struct{ at, outside grid.Point }

// entrances lists those that do not face the floor's outer wall.
func (dr *drawing) entrances(corner grid.Point) []entrance {
	var found []entrance
	for y, row := range dr.rows {
		for x := range len(row) {
			if row[x] != entranceSymbol {
				continue
			}
			out := south()
			switch {
			case x == 0:
				out = east().Mul(-1)
			case x == len(row)-1:
				out = east()
			case y == 0:
				out = south().Mul(-1)
			}
			if e := (entrance{dr.locate(corner, x, y), dr.locate(corner, x+out.X, y+out.Y)}); grid.Interior(e.outside) {
				found = append(found, e)
			}
		}
	}
	return found
}

// flip picks at random among the flips that leave the most entrances usable.
func (d *draft) flip(dr *drawing, corner grid.Point) {
	best, most := dr.turn, -1
	for _, i := range d.rng.Perm(4) {
		dr.turn.flipX, dr.turn.flipY = i&1 != 0, i&2 != 0
		if n := len(dr.entrances(corner)); n > most {
			best, most = dr.turn, n
		}
	}
	dr.turn = best
}

// stamp draws a set piece on solid rock, and fixes it and its walls there.
func (d *draft) stamp(dr drawing, corner grid.Point) {
	first := len(d.Spots)
	for y, row := range dr.rows {
		for x := range len(row) {
			if row[x] == '#' || row[x] == entranceSymbol {
				continue
			}
			p := dr.locate(corner, x, y)
			dr.check(d.draw(p, row[x], dr.legend))
			tile := &d.Map[grid.Index(p)]
			tile.Dark = tile.Dark || dr.dark
			if step := tile.Terrain.Conveys(); step != (grid.Point{}) {
				tile.Terrain = belt(dr.turn.step(step))
			}
			walled := tileBox(p).grown(1, 1)
			d.taken.add(walled)
			for q := range walled.tiles() {
				d.fixed.Add(q)
			}
		}
	}
	for i := first; i < len(d.Spots); i++ {
		spot := &d.Spots[i]
		spot.Facing = dr.turn.step(spot.Facing)
		if spot.Group != 0 {
			// Monsters and items of one piece are two groups, apart from any other piece's.
			spot.Group = 2*len(d.Pieces) + int(spot.Role)
		}
	}
	d.Pieces = append(d.Pieces, dr.id)
	d.entrances = append(d.entrances, dr.entrances(corner))
}

// belt is the terrain that conveys along a straight step.
func belt(step grid.Point) grid.Terrain {
	t := grid.BeltEast
	for t < grid.BeltNorth && t.Conveys() != step {
		t++
	}
	return t
}

package levels

import (
	"slices"

	"knell/levels/grid"
)

const (
	maxPieces     = 6
	maxTurnedSide = 11 // a piece any wider is never stood on end
)

// choose picks the floor's set pieces, with the arena, if any, first.
func (d *draft) choose(catalogue []source) []drawing {
	var chosen []drawing
	wanted, arenaWanted := min(d.spec.Pieces, maxPieces), d.spec.Boss
	for _, i := range d.rng.Perm(len(catalogue)) {
		switch s := catalogue[i]; {
		case s.arena && arenaWanted:
			chosen, arenaWanted = slices.Insert(chosen, 0, s.mustRead()), false
		case !s.arena && wanted > 0 && !slices.Contains(d.spec.Exclude, s.id):
			dr := s.mustRead()
			dr.turn.transpose = len(dr.rows[0]) <= maxTurnedSide && d.oneIn(3)
			chosen = append(chosen, dr)
			wanted--
		}
	}
	return chosen
}

// strip is a full-height slice of the floor: one set piece, two with a way
// between them, or a bay, which has none and is the generator's to fill.
type strip struct {
	pieces []drawing
	w      int
}

// plan shares the floor's width between the set pieces, which it stamps, and
// the bays, which it returns. Pieces are stacked, or else left out, until the
// bays have spare columns between them; each gets about bayWidth. An arena
// goes at one end.
func (d *draft) plan(pieces []drawing, spare, bayWidth int) []box {
	strips := stack(pieces, d.bounds.w-spare)
	left := d.bounds.w - widthOf(strips)
	for n := max((left+bayWidth/2)/bayWidth, 1); n > 0; n-- {
		w := left / n
		if n > 1 {
			w += d.between(-w/5, w/5)
		}
		strips, left = append(strips, strip{w: w}), left-w
	}
	if d.spec.Boss {
		shuffle(d.rng, strips[1:])
	} else {
		shuffle(d.rng, strips)
	}
	if d.oneIn(2) {
		slices.Reverse(strips)
	}
	var bays []box
	x := d.bounds.x
	for _, s := range strips {
		if len(s.pieces) == 0 {
			bays = append(bays, box{x, 0, s.w, grid.Height}.grown(-1, -1))
		}
		d.fillStrip(s, x)
		x += s.w
	}
	return bays
}

// stack gives each piece a strip, doubling them up to fit within the width.
func stack(pieces []drawing, width int) []strip {
	strips := make([]strip, len(pieces))
	for i, dr := range pieces {
		w, _ := dr.size()
		strips[i] = strip{[]drawing{dr}, w + 1}
	}
	for widthOf(strips) > width && len(strips) > 1 {
		i := len(strips) - 1
		for i > 0 && len(strips[i].pieces) > 1 {
			i--
		}
		single := strips[i]
		if single.pieces[0].arena {
			strips = strips[:len(strips)-1]
			continue
		}
		strips = slices.Delete(strips, i, i+1)
		if j := slices.IndexFunc(strips, func(s strip) bool { return len(s.pieces) == 1 && !s.pieces[0].arena }); j >= 0 {
			strips[j] = pair(strips[j].pieces[0], single.pieces[0])
		}
	}
	return strips
}

// pair lays two pieces flat, as they are drawn, so that one fits above the other.
func pair(a, b drawing) strip {
	a.turn.transpose, b.turn.transpose = false, false
	return strip{[]drawing{a, b}, max(len(a.rows[0]), len(b.rows[0])) + 1}
}

func widthOf(strips []strip) (w int) {
	for _, s := range strips {
		w += s.w
	}
	return w
}

func (d *draft) fillStrip(s strip, x int) {
	top := d.oneIn(2)
	for _, dr := range s.pieces {
		w, h := dr.size()
		corner := grid.Pt(x+d.between(0, s.w-w-1), 0)
		if x+s.w == d.bounds.x+d.bounds.w {
			corner.X++
		}
		if len(s.pieces) == 1 && d.oneIn(3) {
			corner.Y = d.between(2, (grid.Height-h)/2)
		}
		if top = !top; !top {
			corner.Y = grid.Height - h - corner.Y
		}
		d.flip(&dr, corner)
		d.stamp(dr, corner)
	}
}

// spare is the width that a region would like for its bays, less what an arena costs them.
func (d *draft) spare(width int) int {
	if d.spec.Boss {
		return min(width, 24)
	}
	return width
}

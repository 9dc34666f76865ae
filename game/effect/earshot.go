package effect

import (
	"knell/game/world"
	"knell/levels/grid"
)

// earshot spreads a noise through the floor, but only as far as it must to
// settle an answer that is in doubt.
type earshot struct {
	w      *world.World
	from   grid.Point
	spread int // the tiles out to which the Field holds it
}

// distance is how many open tiles away p seems, if it is within a limit.
func (e *earshot) distance(p grid.Point, limit int) (int, bool) {
	if limit >= e.spread {
		e.w.Field.Fill(e.w.Map.NoiseCost, limit*grid.NoiseUnit, e.from)
		e.spread = limit + 1
	}
	cost, ok := e.w.Field.At(p)
	tiles := (cost + grid.NoiseUnit - 1) / grid.NoiseUnit
	return tiles, ok && tiles <= limit
}

func (e *earshot) reaches(p grid.Point, within int) bool {
	// Over water, the best there is, a noise goes NoiseUnit times as far.
	if grid.Distance(e.from, p) > within*grid.NoiseUnit {
		return false
	}
	if e.carriesStraight(p, within) {
		return true
	}
	_, ok := e.distance(p, within)
	return ok
}

// carriesStraight reports whether the straight way to p is short enough, as it is in most fights.
func (e *earshot) carriesStraight(to grid.Point, within int) bool {
	left := within * grid.NoiseUnit
	for p := range grid.Ray(e.from, to) {
		cost := e.w.Map.NoiseCost(p)
		if left -= cost; cost == grid.Blocked || left < 0 {
			return false
		}
		if p == to {
			return true
		}
	}
	return false
}

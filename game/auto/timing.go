package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

const (
	lookAhead = 6 // turns
	harmCost  = 1000
)

// timing is scratch space for the search through space and time.
type timing struct {
	strikes     []Strike
	marked      grid.Set
	ways, later []way
	places      [2*lookAhead + 5][2*lookAhead + 5]uint8 // one more than the place in later of the way to each tile
}

// way is where some turns have led.
type way struct {
	at, first grid.Point
	now, cost int
	arrived   bool // it has been to the end of the route, and now has only to stay safe
}

// timeStep picks the tile to take next, which is the hero's own for a wait. It
// is the route's next, unless the hero is in a cloud or something is going to land near by.
func (p *Pilot) timeStep(v *view.View) grid.Point {
	t, tiles := &p.timing, p.route.tiles
	t.strikes = p.Forecast(t.strikes[:0], v, lookAhead*max(v.Hero.Pace, view.StepTicks), lookAhead)
	t.marked = grid.Set{}
	for i := range t.strikes {
		t.strikes[i].Tiles = withDoors(v, t.strikes[i].Tiles)
		for _, at := range t.strikes[i].Tiles {
			t.marked.Add(at)
		}
	}
	risky := func(at grid.Point) bool {
		carried := at.Add(v.Map.Terrain(at).Conveys())
		return t.marked.Has(at) || carried != at && (t.marked.Has(carried) || p.barred.Has(carried))
	}
	safeHere := !t.marked.Has(v.Hero.At) && !v.Map.At(v.Hero.At).Cloud.Harmful()
	if safeHere && !p.barred.Has(tiles[0]) && !slices.ContainsFunc(tiles[:min(len(tiles), 2)], risky) {
		return tiles[0]
	}

	end := tiles[min(len(tiles)-1, lookAhead+1)]
	p.field.Fill(func(at grid.Point) int { return p.price(v, at, true) }, 4*obstacle, end)
	t.ways = append(t.ways[:0], way{at: v.Hero.At})
	for range lookAhead {
		p.extendWays(v, end)
	}
	best := slices.MinFunc(t.ways, func(a, b way) int { return p.outlook(a) - p.outlook(b) })
	return best.first
}

// withDoors adds the closed doors beside a blow's tiles, which it may cover once they are open.
func withDoors(v *view.View, tiles []grid.Point) []grid.Point {
	all := slices.Clip(tiles) // the View's own list must not grow
	for _, at := range tiles {
		for _, step := range grid.Directions[:4] {
			if t := v.Map.Terrain(at.Add(step)); t == grid.Door || t == grid.LockedDoor {
				all = append(all, at.Add(step))
			}
		}
	}
	return all
}

// outlook is a way's cost, with that of the rest of the route.
func (p *Pilot) outlook(w way) int {
	left, reached := p.field.At(w.at)
	switch {
	case w.arrived:
		return w.cost
	case !reached:
		return w.cost + harmCost/2
	}
	return w.cost + 2*left
}

// extendWays adds a turn to every way, and keeps the best to each tile.
func (p *Pilot) extendWays(v *view.View, end grid.Point) {
	t := &p.timing
	t.later = t.later[:0]
	clear(t.places[:])
	for _, w := range t.ways {
		for i := range len(grid.Directions) + 1 {
			to := w.at
			if i < len(grid.Directions) {
				to = to.Add(grid.Directions[i])
			}
			if to == w.at || p.price(v, to, false) != grid.Blocked {
				p.keep(v, p.extend(v, w, to, end))
			}
		}
	}
	t.ways, t.later = t.later, t.ways
}

func (p *Pilot) keep(v *view.View, w way) {
	t := &p.timing
	from := w.at.Sub(v.Hero.At).Shift(len(t.places)/2, len(t.places)/2)
	if uint(from.X) >= uint(len(t.places)) || uint(from.Y) >= uint(len(t.places)) {
		return
	}
	switch place := &t.places[from.Y][from.X]; {
	case *place == 0:
		t.later = append(t.later, w)
		*place = uint8(len(t.later))
	case p.outlook(w) < p.outlook(t.later[*place-1]):
		t.later[*place-1] = w
	}
}

func (p *Pilot) extend(v *view.View, w way, to, end grid.Point) way {
	if w.now == 0 {
		w.first = to
	}
	if !w.arrived {
		w.cost += stepCost
	}
	if to != w.at {
		w.cost++ // of equal ways, the one that stands still is the quieter
	}
	if t := v.Map.Terrain(to); !t.Walkable() {
		p.stay(v, &w, view.DoorTicks)
	}
	ticks := v.Hero.Pace
	if to == w.at {
		ticks = view.StepTicks
	}
	w.at, w.arrived = to, w.arrived || to == end
	p.stay(v, &w, ticks)
	return w
}

// stay lets time pass on a way's tile, or wherever a belt takes it.
func (p *Pilot) stay(v *view.View, w *way, ticks int) {
	until := w.now + ticks
	if p.foul.Has(w.at) {
		w.cost += harmCost
	}
	if step := v.Map.Terrain(w.at).Conveys(); step != (grid.Point{}) {
		beat, known := p.nextBeat(v)
		for beat < w.now {
			beat += view.BeatTicks
		}
		if to := w.at.Add(step); known && beat < until && v.Map.Terrain(to).Walkable() {
			p.suffer(w, beat)
			if w.at = to; p.barred.Has(to) {
				w.cost += harmCost
			}
		}
	}
	p.suffer(w, until)
}

func (p *Pilot) suffer(w *way, until int) {
	if p.timing.marked.Has(w.at) {
		for i := range p.timing.strikes {
			if s := &p.timing.strikes[i]; s.In >= w.now && s.In < until && slices.Contains(s.Tiles, w.at) {
				w.cost += 2*harmCost - s.In // a later blow leaves more time to find a way out
			}
		}
	}
	w.now = until
}

package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// patience is how many turns a route may go without getting any shorter.
const patience = 40

// Goal says whether a tile is one to head for.
type Goal func(grid.Point) bool

// route is the way to a goal. It is kept while its price stays the same, which
// saves a search at most turns.
type route struct {
	tiles  []grid.Point
	prices []int
	forced bool // something bars it

	goal              grid.Point
	shortest, stalled int
}

// Head gives the next command on the safe way to the nearest goal, whatever
// monsters are about. If there is only a barred way, it leads to within sight of
// what bars it, and waits if that is a cloud. It stops with Arrived, NoWay, NoSafeWay or Held.
func (p *Pilot) Head(v *view.View, goal Goal) (view.Command, Stop) {
	p.survey(v)
	hero, r := v.Hero.At, &p.route
	switch {
	case goal(hero):
		return because(Arrived)
	case v.Hero.Statuses.Has(view.Rooted):
		return because(Held)
	case !p.follow(v, goal) && !p.plan(v, goal):
		return because(NoWay)
	}
	stop := p.bar(v)
	if p.Braves(stop.Who.ID) && stop.Risk.Verb != view.NoVerb {
		return stop.Risk, Stop{}
	}
	if stop.Who.ID != 0 {
		r.tiles = nil
		return view.Command{}, stop
	}
	if r.stalls() {
		p.abandoned.Add(r.goal)
		return view.Command{}, p.barredAt(v, r.tiles[0])
	}
	if stop.Reason != Going && !p.foul.Has(hero) && v.MarkAt(hero) == nil {
		return view.Command{Verb: view.Wait}, Stop{} // clouds clear
	}
	if to := p.timeStep(v); to != hero {
		return view.Command{Verb: view.Step, At: to}, Stop{}
	}
	return view.Command{Verb: view.Wait}, Stop{}
}

// follow moves along the route that there is, if it is still good.
func (p *Pilot) follow(v *view.View, goal Goal) bool {
	r := &p.route
	if len(r.tiles) > 0 && r.tiles[0] == v.Hero.At {
		r.tiles, r.prices = r.tiles[1:], r.prices[1:]
	}
	if len(r.tiles) == 0 || grid.Distance(r.tiles[0], v.Hero.At) != 1 || !goal(r.goal) || p.abandoned.Has(r.goal) {
		return false
	}
	for i, at := range r.tiles {
		if p.price(v, at, r.forced) != r.prices[i] {
			return false
		}
	}
	return true
}

// plan keeps to the last goal while it can, since two goals that each look
// nearer from the other's side would make a loop.
func (p *Pilot) plan(v *view.View, goal Goal) bool {
	p.listenForSleepers(v, true)
	last := p.route.goal
	if len(p.route.tiles) > 0 && goal(last) && p.search(v, func(at grid.Point) bool { return at == last }, false) {
		return true
	}
	return p.search(v, goal, false) || p.search(v, goal, true)
}

func (p *Pilot) search(v *view.View, goal Goal, force bool) bool {
	r, hero := &p.route, v.Hero.At
	end, least := hero, 0
	for at, cost := range p.field.Spread(func(at grid.Point) int { return p.price(v, at, force) }, hero) {
		if end != hero && cost > least {
			break
		}
		// Of goals that cost the same, the one straight ahead is what a player expects.
		if (end == hero || grid.Squared(hero, at) < grid.Squared(hero, end)) && goal(at) && !p.abandoned.Has(at) {
			end, least = at, cost
		}
	}
	if end == hero {
		return false
	}
	r.tiles, r.forced = p.field.PathTo(end), force
	r.prices = make([]int, len(r.tiles))
	for i, tile := range r.tiles {
		r.prices[i] = p.price(v, tile, force)
	}
	if end != r.goal {
		r.goal, r.shortest = end, grid.Area
	}
	return true
}

func (r *route) stalls() bool {
	if r.stalled++; len(r.tiles) < r.shortest {
		r.shortest, r.stalled = len(r.tiles), 0
	}
	return r.stalled > patience
}

// bar names what bars the route, once the hero has come near enough to see it.
func (p *Pilot) bar(v *view.View) Stop {
	const near = 3
	i := slices.IndexFunc(p.route.tiles, p.barred.Has)
	if i < 0 {
		return Stop{}
	}
	at := p.route.tiles[i]
	// A plate is harmless from beside it, and may be lifted from there.
	plate := v.MonsterAt(at) == nil && !p.foul.Has(at)
	if i > 0 && (i >= near || plate || !v.Visible.Has(at) || p.swept.Has(v.Hero.At)) {
		return Stop{}
	}
	return p.barredAt(v, at)
}

func (p *Pilot) barredAt(v *view.View, at grid.Point) Stop {
	stop := Stop{Reason: NoSafeWay, At: at}
	if monster := v.MonsterAt(at); monster != nil {
		stop.Who = whoIs(monster)
		return stop
	}
	if grid.Distance(at, v.Hero.At) == 1 {
		stop.Risk = view.Command{Verb: view.Step, At: at}
	}
	if p.foul.Has(at) {
		return stop
	}
	if trap := p.trapThatHears(v, at); trap != nil {
		return SettingOff(trap, stop.Risk)
	}
	trap := v.TrapAt(at)
	if i := slices.IndexFunc(v.Traps, func(t view.Trap) bool { return slices.Contains(t.Tiles, at) }); trap == nil && i >= 0 {
		trap = &v.Traps[i]
	}
	if trap != nil {
		stop.Who = trapWho(trap)
	}
	return stop
}

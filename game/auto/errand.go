package auto

import (
	"knell/game/view"
	"knell/levels/grid"
)

// Errand is a chore of many turns.
type Errand struct {
	kind  errandKind
	to    grid.Point // where to travel, or the step to run by
	from  grid.Point // the tile of the last turn
	turns int
}

type errandKind uint8

const (
	idle errandKind = iota
	exploring
	travelling
	descending
	running
)

// Explore uncovers the floor, picks up what is Wanted, and spends keys on locked
// doors. It refuses while an enemy is in view.
func Explore() Errand { return Errand{kind: exploring} }

// Travel goes to a tile, or as near to it as the hero is known to be able to.
// Like Descend and Run, it takes only one step while an enemy is in view.
func Travel(to grid.Point) Errand { return Errand{kind: travelling, to: to} }

// Descend goes to the stairs, and down them.
func Descend() Errand { return Errand{kind: descending} }

// Run goes in one of the grid.Directions, and round the bends of a passage,
// until there is something to decide.
func Run(direction grid.Point) Errand { return Errand{kind: running, to: direction} }

// Start begins an errand, in place of any other.
func (p *Pilot) Start(errand Errand) {
	p.errand, p.news, p.route = errand, Stop{}, route{}
	if errand.kind != exploring {
		p.abandoned = grid.Set{}
	}
}

// Next gives the errand's next command, or else the Stop that ends it.
func (p *Pilot) Next(v *view.View) (view.Command, Stop) {
	command, stop := p.next(v)
	if stop.Reason == Going && command.Verb == view.Step && p.Enemy(v) == nil {
		stop = p.warn(v)
	}
	p.errand.turns++
	p.errand.from = v.Hero.At
	if stop.Reason != Going || command.Verb == view.Descend {
		p.errand = Errand{}
	}
	return command, stop
}

func (p *Pilot) next(v *view.View) (view.Command, Stop) {
	if p.errand.kind == idle {
		return because(Arrived)
	}
	if p.news.Reason != Going {
		return view.Command{}, p.news
	}
	if p.errand.turns > 0 || p.errand.kind == exploring {
		if enemy := p.Enemy(v); enemy != nil {
			return view.Command{}, stopFor(EnemyInView, whoIs(enemy))
		}
	}
	switch p.errand.kind {
	case exploring:
		return p.explore(v)
	case travelling:
		return p.travel(v)
	case descending:
		return p.Downstairs(v)
	default:
		return p.run(v)
	}
}

func (p *Pilot) explore(v *view.View) (view.Command, Stop) {
	command, stop := p.Head(v, p.Unexplored(v))
	if stop.Reason != NoWay {
		return command, stop
	}
	// The hero is not left standing under a hammer.
	if command, stop = p.Head(v, func(at grid.Point) bool { return !p.swept.Has(at) }); stop.Reason == Going {
		return command, stop
	}
	return because(NothingLeft)
}

// Unexplored is the goal of exploring: Wanted loot, and the edge of the known.
func (p *Pilot) Unexplored(v *view.View) Goal {
	var loot grid.Set
	for i := range v.Items {
		if v.Items[i].Wanted {
			loot.Add(v.Items[i].At)
		}
	}
	return func(at grid.Point) bool { return at != v.Hero.At && loot.Has(at) || p.Frontier(v, at) }
}

// Frontier reports whether going to a tile would uncover more of the floor.
func (p *Pilot) Frontier(v *view.View, at grid.Point) bool {
	for _, step := range &grid.Directions {
		if v.Map[grid.Index(at.Add(step))].Terrain == grid.Unknown && grid.Interior(at.Add(step)) {
			return !p.trodden.Has(at)
		}
	}
	return false
}

// Downstairs is Head for the stairs, and Descend on them.
func (p *Pilot) Downstairs(v *view.View) (view.Command, Stop) {
	stairs, open := v.Map.Find(grid.Stairs)
	if !open {
		var seen bool
		if stairs, seen = v.Map.Find(grid.SealedStairs); !seen {
			return because(NoStairs)
		}
	}
	command, stop := p.Head(v, func(at grid.Point) bool { return at == stairs })
	switch {
	case stop.Reason != Arrived:
		return command, stop
	case !open:
		return command, Stop{Reason: Sealed, At: stairs}
	}
	return view.Command{Verb: view.Descend}, Stop{}
}

func (p *Pilot) travel(v *view.View) (view.Command, Stop) {
	if p.errand.turns == 0 {
		wanted := p.errand.to
		if p.errand.to = p.nearestTo(v, wanted); p.errand.to == v.Hero.At && grid.Distance(wanted, v.Hero.At) > 1 {
			return because(NoWay)
		}
	}
	return p.Head(v, func(at grid.Point) bool { return at == p.errand.to })
}

// nearestTo is the tile, of those that the hero could stand on, nearest to a place.
func (p *Pilot) nearestTo(v *view.View, place grid.Point) grid.Point {
	p.survey(v)
	best := v.Hero.At
	for at := range p.field.Spread(func(at grid.Point) int { return p.price(v, at, true) }, best) {
		if !p.barred.Has(at) && grid.Squared(at, place) < grid.Squared(best, place) {
			best = at
		}
	}
	return best
}

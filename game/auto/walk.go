package auto

import (
	"knell/game/view"
	"knell/levels/grid"
)

// Walk is many turns of going somewhere. The zero Walk is none.
type Walk struct {
	kind  walkKind
	to    grid.Point // where to travel, or the step to run by
	from  grid.Point // the tile of the last turn
	turns int
	short bool // it can only get near to where it was sent

	overruled Stop // the refusal that it goes in spite of, if any
}

type walkKind uint8

const (
	idle walkKind = iota
	exploring
	travelling
	descending
	running
)

// Explore uncovers the floor and picks up what is Wanted. It stops once on each Decision,
// once beside each locked door that the hero has a key for, and once short of each mark of clamour.
// It refuses while an enemy is in view.
func Explore() Walk { return Walk{kind: exploring} }

// Travel goes to a tile, or as near to it as the hero is known to be able to.
// Like Descend and Run, it takes only one step while an enemy is in view.
func Travel(to grid.Point) Walk { return Walk{kind: travelling, to: to} }

// Descend goes to the stairs, and down them.
func Descend() Walk { return Walk{kind: descending} }

// Run goes in one of the grid.Directions, and round the bends of a passage,
// until there is something to decide.
func Run(direction grid.Point) Walk { return Walk{kind: running, to: direction} }

// Start begins a walk, in place of any other.
func (p *Pilot) Start(walk Walk) {
	p.walk, p.news, p.route = walk, Stop{}, route{}
	if walk.kind != idle {
		p.surveyed = false
	}
	if walk.kind != exploring {
		p.abandoned = grid.Set{}
	}
}

// Next gives the walk's next command, or else the Stop that ends it.
func (p *Pilot) Next(v *view.View) (view.Command, Stop) {
	command, stop := p.next(v)
	if stop.Reason == Going && command.Verb == view.Step && p.Enemy(v) == nil {
		if stop = p.warn(v, command); stop.Reason == Going {
			stop = p.warnOfMark(&v.Clamour, command)
		}
	}
	p.walk.turns++
	p.walk.from = v.Hero.At
	if stop.Reason != Going || command.Verb == view.Descend {
		p.Halt()
	}
	return command, stop
}

// Walking reports whether a walk is under way.
func (p *Pilot) Walking() bool { return p.walk.kind != idle }

// Halt ends the walk.
func (p *Pilot) Halt() {
	// The prices of an explore leave locked doors shut.
	p.surveyed = p.surveyed && p.walk.kind != exploring
	p.halted, p.walk = p.walk, Walk{}
}

func (p *Pilot) next(v *view.View) (view.Command, Stop) {
	if p.walk.kind == idle {
		return because(Arrived)
	}
	if p.news.Reason != Going {
		return view.Command{}, p.news
	}
	if first := p.walk.overruled.Risk; p.walk.turns == 0 && first.Verb != view.NoVerb {
		return first, Stop{}
	}
	if p.walk.turns > 0 || p.walk.kind == exploring && p.walk.overruled.Reason == Going {
		if enemy := p.Enemy(v); enemy != nil {
			return view.Command{}, stopFor(EnemyInView, whoIs(enemy))
		}
	}
	switch p.walk.kind {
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
	command, stop := p.Head(v, p.undecided(v))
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
	if p.walk.turns == 0 {
		wanted := p.walk.to
		if p.walk.to = p.nearestTo(v, wanted); p.walk.to == v.Hero.At && grid.Distance(wanted, v.Hero.At) > 1 {
			return because(NoWay)
		}
		p.walk.short = p.walk.short || p.walk.to != wanted
	}
	command, stop := p.Head(v, func(at grid.Point) bool { return at == p.walk.to })
	if stop.Reason == Arrived && p.walk.short {
		return because(NoNearer)
	}
	return command, stop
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

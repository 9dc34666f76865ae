package tactics

import (
	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// Skills says which parts of the game a Planner makes use of.
type Skills struct {
	Traps   bool // it lays traps, sets them off, and lures monsters over them
	Edits   bool // it plays the instruments that edit the timeline
	Stealth bool // it minds its noise, and strikes the unaware
	// TrapKinds tell it what a trap that is laid will do.
	TrapKinds []*view.TrapKind
}

// Fight is what a Planner is asked about.
type Fight struct {
	Quarry   []view.ID // the monsters to be killed
	Forecast []auto.Strike
	// Intent is what the hero would do if there were no danger. It wins unless
	// something else is better by Resolve percent of full health.
	Intent  view.Command
	Resolve int
}

// Planner chooses commands in fights. It lasts for a run.
type Planner struct {
	Skills Skills

	depth   int
	known   []acquaintance
	setting setting
	present scene
	trial   scene
	stances []stance

	best  view.Command
	least int
}

// Choose returns the command whose imagined outcome is best.
func (p *Planner) Choose(v *view.View, fight *Fight) view.Command {
	p.read(v, fight)
	s := &p.present
	p.stances = append(p.stances[:0], stance{})
	if s.siege {
		p.stances = append(p.stances, stance{shuns: true})
	}
	p.best, p.least = wait, 2*death

	p.try(fight.Intent, -s.share(fight.Resolve)-1)
	p.tryBlows(fight.Intent)
	p.tryFootwork(fight.Intent)
	p.tryLures()
	for slot := range v.Hero.Pack {
		p.tryItem(slot)
	}
	return p.best
}

// try imagines a command that has a price, in each stance.
func (p *Planner) try(c view.Command, price int) {
	for _, st := range p.stances {
		p.tryIn(st, c, price)
	}
}

func (p *Planner) tryIn(st stance, c view.Command, price int) {
	areas := len(p.setting.areas)
	p.trial = p.present
	p.trial.spent = price
	p.trial.act(c)
	if cost := p.trial.playOut(st); cost < p.least {
		p.best, p.least = c, cost
	}
	p.setting.areas = p.setting.areas[:areas]
}

func (p *Planner) tryBlows(tried view.Command) {
	s := &p.present
	for _, b := range s.bodies[1:s.bodyCount] {
		blow := view.Command{Verb: view.Attack, At: b.at}
		if blow != tried && (b.quarry || b.mind == view.Hunting) && s.v.Map.Reaches(s.v.Hero.At, b.at, s.v.Hero.Blow.Range) {
			p.try(blow, 0)
		}
	}
}

func (p *Planner) tryFootwork(tried view.Command) {
	s := &p.present
	for _, step := range &grid.Directions {
		c := view.Command{Verb: view.Step, At: s.v.Hero.At.Add(step)}
		if c != tried && s.free(hero, c.At) && !s.v.Hero.Statuses.Has(view.Rooted) {
			p.try(c, 0)
		}
	}
	p.try(wait, 0)
	if next := s.nextJob(); len(s.v.Timeline) > 0 && next < view.StepTicks-1 && s.v.Timeline[0].In == next {
		p.try(view.Command{Verb: view.Listen}, 0)
	}
}

// tryLures imagines standing on the far side of whatever would hurt a pursuer.
func (p *Planner) tryLures() {
	s := &p.present
	target, _ := s.pickTarget()
	if target == nobody || s.bodies[target].fixed {
		return
	}
	pursuer := &s.bodies[target]
	lure := func(bait grid.Point, beyond int) {
		st := stance{post: bait.Add(grid.Toward(pursuer.at, bait).Mul(beyond))}
		if grid.Distance(st.post, s.v.Hero.At) <= s.horizon/view.StepTicks && s.footing(hero, st.post) {
			p.tryIn(st, s.habit(st), 0)
		}
	}
	if pursuer.answers(view.OnSoaked) {
		for _, pool := range s.pools() {
			lure(pool, 1)
			lure(pool, 2)
		}
	}
	if !s.skills.Traps {
		return
	}
	for _, sn := range s.snares[:s.snareCount] {
		if lure(sn.at, 1); !sn.byWeight || sn.move.Size > 0 {
			lure(sn.at, 2)
		}
	}
	for i := range s.strikes[:s.strikeCount] {
		if st := &s.strikes[i]; st.trap {
			lure(st.aim, 2)
		}
	}
}

// pools lists the nearest shallow water in each quarter round the hero.
func (s *scene) pools() (pools []grid.Point) {
	var nearest [4]grid.Point
	from := s.v.Hero.At
	for at := range grid.Disc(from, view.MonsterSight) {
		quarter := 0
		if at.X > from.X {
			quarter++
		}
		if at.Y > from.Y {
			quarter += 2
		}
		if s.v.Map.Terrain(at) == grid.Water && (nearest[quarter] == grid.Point{} || grid.Squared(at, from) < grid.Squared(nearest[quarter], from)) {
			nearest[quarter] = at
		}
	}
	for _, at := range nearest {
		if at != (grid.Point{}) {
			pools = append(pools, at)
		}
	}
	return pools
}

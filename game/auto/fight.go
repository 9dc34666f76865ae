package auto

import (
	"cmp"
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Fight strikes a monster, or takes a step towards it. With nil it takes the nearest, and
// those that are awake come first. It refuses at a quarter of full health or less, and
// when a marked blow would land on the hero first.
func (p *Pilot) Fight(v *view.View, quarry *view.Monster) (view.Command, Stop) {
	if len(v.Monsters) == 0 {
		return because(NoEnemy)
	}
	p.Start(Walk{})
	p.Halt()
	quarry = cmp.Or(quarry, p.Enemy(v), &v.Monsters[0])
	command, stop := p.Engage(v, quarry)
	switch mark := v.MarkAt(v.Hero.At); {
	case v.Hero.Health*4 <= v.Hero.Max:
		return view.Command{}, Stop{Reason: LowHealth, Risk: command}
	case command.Verb != view.Attack || mark == nil || mark.In >= v.Hero.BlowTicks:
	case mark.Who.ID != quarry.ID || quarry.Takes.Min < quarry.Health:
		return view.Command{}, Stop{Reason: Threatened, Who: mark.Who, At: mark.Who.At, Risk: command}
	}
	return command, stop
}

// Engage strikes a monster if the hero's weapon reaches it, and otherwise heads
// for where it would.
func (p *Pilot) Engage(v *view.View, m *view.Monster) (view.Command, Stop) {
	command, stop := p.Head(v, func(at grid.Point) bool { return at != m.At && v.Map.Reaches(at, m.At, v.Hero.Blow.Range) })
	if stop.Reason == Arrived {
		return view.Command{Verb: view.Attack, At: m.At}, Stop{}
	}
	return command, stop
}

// Enemy is the nearest monster in sight that is awake and could get at the hero,
// or nil. One that is caged, stranded or rooted to the spot counts only while it
// is about to strike, and the player has not overruled that.
func (p *Pilot) Enemy(v *view.View) *view.Monster {
	for i := range v.Monsters {
		m := &v.Monsters[i]
		striking := func(job view.Job) bool { return job.Threat && job.Who.ID == m.ID }
		if m.Mind != view.Asleep && !p.ignores(v, m) && (slices.ContainsFunc(v.Timeline, striking) || p.CanCome(v, m)) {
			return m
		}
	}
	return nil
}

// CanCome reports whether a monster is beside the hero, or has a known way there.
func (p *Pilot) CanCome(v *view.View, m *view.Monster) bool {
	const furthest = 24 // steps
	if grid.Distance(m.At, v.Hero.At) == 1 || m.Kind.Traits.Has(view.Immobile) {
		return grid.Distance(m.At, v.Hero.At) == 1
	}
	var cost [grid.Terrains]int
	for t := range grid.Terrains {
		if m.Kind.Traits.Inhabit(t) || t == grid.Door && !m.Kind.Traits.Has(view.Handless) {
			cost[t] = 1
		}
	}
	for at, steps := range p.field.Spread(func(at grid.Point) int { return cost[v.Map.Terrain(at)] }, m.At) {
		if grid.Distance(at, v.Hero.At) <= 1 || steps > furthest {
			return steps <= furthest
		}
	}
	return false
}

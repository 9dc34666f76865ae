package search

import (
	"slices"

	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
)

// present is the future in which nothing has happened yet.
func (p *Planner) present() *future {
	f := &p.future
	p.fight.Start.CopyTo(&f.Fork)
	f.me = f.Hero()
	return f
}

// pursuer returns the monster that the hero would go for, if it can come to the hero.
func (p *Planner) pursuer() (game.Body, bool) {
	target, _ := p.present().pickTarget()
	if target == nil || target.Kind.Traits.Has(view.Immobile) || target.Kind.Traits.Has(view.Bashful) {
		return game.Body{}, false
	}
	return *target, true
}

// tryLures imagines standing on the far side of whatever would hurt a pursuer.
func (p *Planner) tryLures() {
	pursuer, ok := p.pursuer()
	if !ok {
		return
	}
	v := p.fight.View
	lure := func(bait grid.Point, beyond int) {
		st := stance{post: bait.Add(grid.Toward(pursuer.At, bait).Mul(beyond))}
		if grid.Distance(st.post, p.hero.At) <= p.horizon/view.StepTicks && v.Map.Terrain(st.post).Walkable() {
			p.tryIn(st, p.present().habit(st), 0)
		}
	}
	if slices.ContainsFunc(pursuer.Kind.Moves, func(m view.Move) bool { return m.On == view.OnSoaked }) {
		for _, pool := range pools(v) {
			if pool != (grid.Point{}) {
				lure(pool, 1)
				lure(pool, 2)
			}
		}
	}
	for i := range v.Traps {
		trap := &v.Traps[i]
		if !p.Skills.Traps || !trap.Armed && !trap.Kind.KeepsTime() {
			continue
		}
		if !trap.Kind.KeepsTime() {
			lure(trap.At, 1)
		}
		if !trap.Kind.SetOffBy(view.ByWeight) || trap.Kind.Moves[0].Size > 0 {
			lure(trap.At, 2)
		}
	}
}

// pools finds the nearest shallow water, if there is any, in each quarter round the hero.
func pools(v *view.View) (nearest [4]grid.Point) {
	from := v.Hero.At
	for at := range grid.Disc(from, view.MonsterSight) {
		quarter := 0
		if at.X > from.X {
			quarter++
		}
		if at.Y > from.Y {
			quarter += 2
		}
		if v.Map.Terrain(at) == grid.Water && (nearest[quarter] == grid.Point{} || grid.Squared(at, from) < grid.Squared(nearest[quarter], from)) {
			nearest[quarter] = at
		}
	}
	return nearest
}

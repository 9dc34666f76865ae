package auto

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// What a tile costs a route.
const (
	stepCost    = 2
	laneCost    = 3  // a machine or a pendulum sweeps it
	trembleCost = 8  // a trap that a noise sets off would strike it
	wakingCost  = 20 // a step on it would wake a sleeper
	dreadCost   = 6  // it is within earshot of a horror
	obstacle    = grid.MaxCost
)

// ground is the price of each tile at this turn.
type ground struct {
	surveyed bool
	footing  [grid.Terrains]uint8
	extra    [grid.Area]uint8
	barred   grid.Set // by a plate, a cloud or a monster
	swept    grid.Set // by a trap that keeps time
}

func (p *Pilot) survey(v *view.View) {
	if p.surveyed {
		return
	}
	p.ground = ground{surveyed: true, barred: p.foul}
	for t := range grid.Terrains {
		if t.Passable() || t == grid.LockedDoor && v.Hero.Keys > 0 && p.walk.kind != exploring {
			p.footing[t] = stepCost
			if !p.Heedless {
				p.footing[t] += uint8(max(t.Loudness()-grid.Floor.Loudness(), 0))
			}
		}
	}
	if v.Map.At(v.Hero.At).Cloud.Harmful() {
		// The way out of a cloud may be through more of it.
		p.barred = grid.Set{}
		p.surcharge(slices.Collect(p.foul.All()), obstacle/2)
	}
	p.surveyTraps(v)
	p.surveyHorrors(v)
	for i := range v.Monsters {
		p.barred.Add(v.Monsters[i].At)
	}
	for _, who := range p.still {
		p.barred.Add(who.At)
	}
	p.listenForSleepers(v, false)
}

// surveyHorrors gives a wide berth to whatever is better avoided than fought.
func (p *Pilot) surveyHorrors(v *view.View) {
	const berth = 7
	shun := func(kind *view.MonsterKind, at grid.Point) {
		if kind == nil || !kind.Traits.Has(view.Dreadful) {
			return
		}
		for near := range grid.Disc(at, berth) {
			p.extra[grid.Index(near)] = max(p.extra[grid.Index(near)], uint8(dreadCost+2*(berth-grid.Distance(at, near))))
		}
	}
	for i := range v.Monsters {
		shun(v.Monsters[i].Kind, v.Monsters[i].At)
	}
	for _, heard := range v.Heard {
		shun(heard.Kind, heard.At)
	}
}

func (p *Pilot) surveyTraps(v *view.View) {
	light := HeroHas(v, view.LightFoot)
	for i := range v.Traps {
		switch trap := &v.Traps[i]; {
		case keepsTime(trap):
			p.surcharge(trap.Tiles, laneCost)
			for _, at := range trap.Tiles {
				p.swept.Add(at)
			}
		case trap.Kind.SetOffBy(view.ByWeight) && !light && (trap.Armed || trap.Kind.Reset > 0):
			// One that resets is barred even while it is spent, or routes would flap.
			if trap.Armed || grid.Distance(trap.At, v.Hero.At) > 1 {
				p.barred.Add(trap.At)
			}
		case trap.Kind.SetOffBy(view.ByNoise) && trap.Armed:
			p.surcharge(trap.Tiles, trembleCost)
			p.barDepths(v, trap)
			p.addTrapEarshot(v, trap, &p.barred)
		}
	}
}

// barDepths bars those tiles under a trap where a step might be loud enough to
// set it off, and the fuse is too short to get clear.
func (p *Pilot) barDepths(v *view.View, trap *view.Trap) {
	var deep grid.Set
	for _, at := range trap.Tiles {
		deep.Add(at)
	}
	for range trap.Kind.Moves[0].Windup / v.Hero.Pace {
		var deeper grid.Set
		for at := range deep.All() {
			wayOut := func(step grid.Point) bool { return !deep.Has(at.Add(step)) && v.Map.Terrain(at.Add(step)).Walkable() }
			if !slices.ContainsFunc(grid.Directions[:], wayOut) {
				deeper.Add(at)
			}
		}
		deep = deeper
	}
	for at := range deep.All() {
		// Water carries a noise NoiseUnit times as far.
		carry := v.Map.Terrain(at).Loudness() + StepNoise(v) - view.TrapHearing
		if v.Map.Terrain(at).Wet() {
			carry *= grid.NoiseUnit
		}
		if grid.Distance(at, trap.At) <= carry {
			p.barred.Add(at)
		}
	}
}

func (p *Pilot) surcharge(tiles []grid.Point, cost uint8) {
	for _, at := range tiles {
		p.extra[grid.Index(at)] = max(p.extra[grid.Index(at)], cost)
	}
}

// price is the cost of a tile. One that is barred can be crossed only by force.
func (p *Pilot) price(v *view.View, at grid.Point, force bool) int {
	i := grid.Index(at)
	cost := int(p.footing[v.Map[i].Terrain])
	switch {
	case cost == 0:
		return grid.Blocked
	case p.waking.Has(at) && !p.barred.Has(at):
		return cost + int(p.extra[i]) + wakingCost
	case !p.barred.Has(at):
		return cost + int(p.extra[i])
	case force:
		return obstacle
	}
	return grid.Blocked
}

// HeroHas reports whether the hero's gear or relics lend a trait.
func HeroHas(v *view.View, trait view.Trait) bool {
	for i := range v.Hero.Pack {
		if item := &v.Hero.Pack[i]; item.InUse && item.Kind.Traits.Has(trait) {
			return true
		}
	}
	return slices.ContainsFunc(v.Hero.Relics, func(relic *view.ItemKind) bool { return relic.Traits.Has(trait) })
}

// Swept reports whether a machine or a pendulum strikes a tile from time to time.
func (p *Pilot) Swept(v *view.View, at grid.Point) bool {
	p.survey(v)
	return p.swept.Has(at)
}

package ai

import (
	"slices"

	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// What a tile costs a monster, over the 1 of any step.
const (
	queueCost  = 4  // an ally is on it
	flankCost  = 40 // the same, to a monster that would rather go round
	dangerCost = 20

	furthest = 90 // the cost beyond which a place is not worth going to
)

func (b *brain) mobile() bool {
	frozen := b.is(view.Bashful) && b.Seen(b.id)
	return effect.CanStep(b.World, b.id) && !frozen
}

func (b *brain) step(to grid.Point) view.Command { return view.Command{Verb: view.Step, At: to} }

// headFor takes a step towards goal. It reports false if the monster is there
// already, or has no way to get any nearer.
func (b *brain) headFor(goal grid.Point) (view.Command, bool) {
	if b.at == goal || b.is(view.Immobile) {
		return wait, false
	}
	if !b.mobile() {
		return wait, true
	}
	if b.is(view.Erratic) && b.Rand.IntN(2) == 0 {
		if to := b.at.Add(grid.Directions[b.Rand.IntN(len(grid.Directions))]); b.Free(b.id, to) {
			return b.step(to), true
		}
	}
	to, ok := b.nextOnRoute(goal)
	switch {
	case !ok:
		return b.closeIn(goal)
	case to == b.HeroAt():
		// It has walked into someone that it could not see.
		effect.Alert(b.World, b.id, to)
		return wait, true
	case b.CreatureAt(to) != ecs.None:
		// An idler does not queue for a place; a hunter does.
		return wait, b.target != ecs.None || to != goal && b.mind.State == view.Hunting
	case b.careful() && effect.Marked(b.World, to):
		return wait, true
	}
	return b.step(to), true
}

// nextOnRoute follows the route that the monster has, or works out a new one.
func (b *brain) nextOnRoute(goal grid.Point) (grid.Point, bool) {
	route := &b.mind.Route
	next := func() grid.Point { return b.at.Add(grid.Directions[route.Steps[route.Left-1]]) }
	if stale := route.Left == 0 || route.To != goal || route.From != b.at || b.pricer()(next()) != 1; stale && !b.plan(goal) {
		return b.at, false
	}
	route.From = next()
	route.Left--
	return route.From, true
}

func (b *brain) plan(goal grid.Point) bool {
	route := &b.mind.Route
	*route = world.Route{To: goal, From: b.at}
	found := false
	for p, cost := range b.Field.Spread(b.pricer(), goal) {
		if found = p == b.at; found || cost > furthest {
			break
		}
	}
	for p := b.at; found && p != goal && route.Left < len(route.Steps); route.Left++ {
		next, _ := b.Field.Downhill(p)
		route.Steps[route.Left] = uint8(slices.Index(grid.Directions[:], next.Sub(p)))
		p = next
	}
	slices.Reverse(route.Steps[:route.Left])
	return found && (route.Left > 1 || b.pricer()(goal) != grid.Blocked || goal == b.HeroAt() && !b.is(view.Aquatic))
}

// pricer returns what each tile costs this monster.
func (b *brain) pricer() grid.Cost {
	var passable [grid.Terrains]bool
	for t := range grid.Terrains {
		passable[t] = b.kind.Traits.Inhabit(t)
	}
	passable[grid.Door] = !b.is(view.Handless) && !b.is(view.Aquatic)
	crowd, careful, hardy := queueCost, b.careful() && !b.is(view.Flying), b.is(view.Fireproof)
	if b.is(view.Flanking) && b.mind.State == view.Hunting {
		crowd = flankCost
	}
	return func(p grid.Point) int {
		tile, other := b.Map[grid.Index(p)], b.CreatureAt(p)
		switch {
		case p == b.at:
			return 1
		case !passable[tile.Terrain]:
			return grid.Blocked
		case other != ecs.None && other != b.Hero:
			return 1 + crowd
		case tile.Cloud.Harmful() && !hardy, careful && b.armedAt(p):
			return 1 + dangerCost
		}
		return 1
	}
}

func (b *brain) armedAt(p grid.Point) bool {
	id := b.Occupant(p, world.Sunk)
	return id != ecs.None && b.Traps.Get(id).Armed
}

// closeIn gets as near as it can to a goal that it has no way to.
func (b *brain) closeIn(goal grid.Point) (view.Command, bool) {
	to, ok := b.bestStep(func(p grid.Point) int { return grid.Squared(b.at, goal) - grid.Squared(p, goal) })
	if !ok {
		return wait, false
	}
	return b.step(to), b.mind.State == view.Hunting
}

// backAway steps further from a place, towards open ground.
func (b *brain) backAway(from grid.Point) (view.Command, bool) {
	to, ok := b.bestStep(func(p grid.Point) int {
		gain := grid.Squared(p, from) - grid.Squared(b.at, from)
		if gain <= 0 || grid.Distance(b.at, from) > world.HeroSight {
			return 0
		}
		for _, step := range grid.Directions {
			if b.Footing(b.id, b.Map.Terrain(p.Add(step))) {
				gain += 2
			}
		}
		return gain
	})
	if !ok {
		return wait, false
	}
	return b.step(to), true
}

// bestStep finds the free, safe neighbour with the highest score above zero.
func (b *brain) bestStep(score func(grid.Point) int) (grid.Point, bool) {
	best, highest := b.at, 0
	if !b.mobile() {
		return best, false
	}
	for _, step := range grid.Directions {
		p := b.at.Add(step)
		if !b.Free(b.id, p) || b.Map.At(p).Cloud.Harmful() || b.careful() && effect.Marked(b.World, p) {
			continue
		}
		if s := score(p); s > highest {
			best, highest = p, s
		}
	}
	return best, highest > 0
}

package ai

import (
	"slices"

	"knell/ecs"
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

// nextOnRoute follows the route that the monster has, or works out a new one.
func (b *brain) nextOnRoute(goal grid.Point) (grid.Point, bool) {
	route, price := &b.mind.Route, b.prices()
	next := func() grid.Point { return b.at.Add(grid.Directions[route.Steps[route.Left-1]]) }
	if stale := route.Left == 0 || route.To != goal || route.From != b.at || price.of(next()) != 1; stale && !b.plan(goal, price.of) {
		return b.at, false
	}
	route.From = next()
	route.Left--
	return route.From, true
}

// plan sets the route to the first steps of the cheapest way to goal, and reports
// whether there is one.
func (b *brain) plan(goal grid.Point, price grid.Cost) bool {
	route := &b.mind.Route
	*route = world.Route{To: goal, From: b.at}
	found := false
	for p, cost := range b.Field.Spread(price, goal) {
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
	return found && (route.Left > 1 || price(goal) != grid.Blocked || goal == b.HeroAt() && !b.is(view.Aquatic))
}

// prices is what each tile costs one monster.
type prices struct {
	*brain
	passable       [grid.Terrains]bool
	crowd          int
	careful, hardy bool
}

func (b *brain) prices() prices {
	c := prices{brain: b, crowd: queueCost, careful: b.careful() && !b.is(view.Flying), hardy: b.is(view.Fireproof)}
	for t := range grid.Terrains {
		c.passable[t] = b.kind.Traits.Inhabit(t)
	}
	c.passable[grid.Door] = !b.is(view.Handless) && !b.is(view.Aquatic)
	if b.is(view.Flanking) && b.mind.State == view.Hunting {
		c.crowd = flankCost
	}
	return c
}

func (c *prices) of(p grid.Point) int {
	tile, other := c.Map[grid.Index(p)], c.CreatureAt(p)
	switch {
	case p == c.at:
		return 1
	case !c.passable[tile.Terrain]:
		return grid.Blocked
	case other != ecs.None && (other != c.Hero || c.Follows(c.id)):
		return 1 + c.crowd
	case tile.Cloud.Harmful() && !c.hardy, c.careful && c.armedAt(p):
		return 1 + dangerCost
	}
	return 1
}

func (b *brain) armedAt(p grid.Point) bool {
	id := b.Occupant(p, world.Sunk)
	return id != ecs.None && b.Traps.Get(id).Armed
}

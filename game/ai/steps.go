package ai

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/levels/grid"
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
	case b.CreatureAt(to) != ecs.None && !effect.Barges(b.World, b.id, to):
		// An idler does not queue for a place; a hunter does.
		return wait, b.target != ecs.None || to != goal && b.mind.State == view.Hunting
	case b.careful() && effect.Marked(b.World, to):
		return wait, true
	}
	return b.step(to), true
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
		if gain <= 0 || grid.Distance(b.at, from) > view.HeroSight {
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

package ai

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/levels/grid"
)

// leash is how far from the hero an enemy can be for a follower to go after it.
const leash = 5

// serve is a follower's turn. It fights only what is already hunting, so that it never spoils an ambush.
func (b *brain) serve() view.Command {
	b.mind.Chase, b.mind.Goal = 0, b.HeroAt()
	for other := range b.Near(b.id, b.HeroAt(), leash) {
		if !b.Follows(other) && b.Seen(other) && b.Minds.Get(other).State == view.Hunting && !b.Has(other, view.Dreadful) && b.nearer(other) {
			b.target, b.mind.Goal = other, b.At(other)
		}
	}
	if command, ok := b.saveItself(); ok {
		return command
	}
	if b.target == ecs.None {
		return b.follow()
	}
	if command, ok := b.chooseMove(); ok {
		return command
	}
	return b.engage()
}

// nearer reports whether a creature is a better target than the present one.
func (b *brain) nearer(other ecs.ID) bool {
	at := b.At(other)
	return (b.target == ecs.None || grid.Distance(b.at, at) < grid.Distance(b.at, b.At(b.target))) && effect.Clear(b.World, b.at, at)
}

// follow keeps close by the hero, and out of any cloud.
func (b *brain) follow() view.Command {
	if grid.Distance(b.at, b.HeroAt()) >= heels {
		command, _ := b.headFor(b.HeroAt())
		return command
	}
	if b.Map.At(b.at).Cloud.Harmful() {
		if to, ok := b.bestStep(func(grid.Point) int { return 1 }); ok {
			return b.step(to)
		}
	}
	return wait
}

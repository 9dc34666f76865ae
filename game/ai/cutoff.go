package ai

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/levels/grid"
)

// What a tile under a blow is worth to a monster that is aiming it.
const (
	targetWorth = 8 // its target stands there, and nothing else threatens that
	escapeWorth = 2 // its target could step there, and nothing else threatens that
	doubleWorth = 1 // its target stands there, under another blow
	fellowWorth = -5
)

// cutOff aims a blow that marks tiles. Alone, a monster strikes at its target. In company it
// keeps clear of its fellows and, once the target's tile is marked, covers the ways out.
func (b *brain) cutOff(index int, straight grid.Point) grid.Point {
	move := &b.kind.Moves[index]
	swings := move.Windup > 0 && move.Marks() && move.Shape != view.Ring && move.Shape != view.Halo
	if !swings || b.Follows(b.id) || b.target == ecs.None || straight != b.At(b.target) || b.is(view.Reckless) || b.is(view.Blind) || !b.inCompany() {
		return straight
	}
	marks := effect.Marks(b.World, straight)
	best := straight
	most, crowded := b.worth(index, straight, &marks)
	if !crowded && !marks.Has(straight) {
		return straight
	}
	for _, step := range grid.Directions {
		aim := straight.Add(step)
		if aim == b.at || !b.Map.Terrain(aim).Walkable() || !b.Map.Reaches(b.at, aim, move.Range) {
			continue
		}
		if worth, _ := b.worth(index, aim, &marks); worth > most {
			best, most = aim, worth
		}
	}
	return best
}

func (b *brain) inCompany() bool {
	for range b.Near(b.id, b.At(b.target), view.MonsterSight) {
		return true
	}
	return false
}

// worth weighs one aim of a move, and reports whether it would strike a fellow.
func (b *brain) worth(index int, aim grid.Point, marks *grid.Set) (worth int, crowded bool) {
	target := b.At(b.target)
	for _, p := range effect.Tiles(b.World, b.MonsterCast(b.id, index, aim)) {
		switch there := b.CreatureAt(p); {
		case p == target && marks.Has(p):
			worth += doubleWorth
		case p == target:
			worth += targetWorth
		case there != ecs.None && there != b.id:
			worth, crowded = worth+fellowWorth, true
		case there == ecs.None && grid.Distance(p, target) == 1 && !marks.Has(p) && b.Map.Terrain(p).Walkable():
			worth += escapeWorth
		}
	}
	return worth, crowded
}

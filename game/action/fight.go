package action

import (
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// cast starts a move, and takes the time that follows it.
func (a actor) cast(c world.Cast) Result {
	result := a.time(c.Move().Time)
	effect.Begin(a.World, c)
	return result
}

func (a actor) attack(c view.Command) Result {
	blow, at := a.Blow(c.At), c.At
	if at == a.At(a.id) || !grid.InBounds(at) || !a.Map.Reaches(a.At(a.id), at, blow.Move().Range) {
		return refuse(view.OutOfReach)
	}
	if a.wasted(blow, blow.Target) {
		return refuse(view.Immune)
	}
	return a.cast(blow)
}

// useMove is a monster's use of one of its own moves, or of the lunge that all
// pursuers have.
func (a actor) useMove(c view.Command) Result {
	kind, index := a.Monster(a.id), c.Slot
	if kind == nil {
		return refuse(view.Nonsense)
	}
	if index != content.LungeIndex {
		moves := kind.Moves
		if index < 0 || index >= len(moves) || moves[index].On != "" || !effect.Ready(a.World, a.id, index) {
			return refuse(view.Nonsense)
		}
		effect.StartCooldown(a.World, a.id, index, &moves[index])
	}
	return a.cast(a.MonsterCast(a.id, index, c.At))
}

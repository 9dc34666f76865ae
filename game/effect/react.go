package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// React sets off those moves of a monster that wait for a cue.
func React(w *world.World, id ecs.ID, cue view.Cue, aim grid.Point) {
	for _, c := range reactions(w, id, cue, aim) {
		if w.Alive(id) {
			Begin(w, c)
		}
	}
}

// reactions lists the casts that a cue calls for, and starts their cooldowns.
func reactions(w *world.World, id ecs.ID, cue view.Cue, aim grid.Point) (casts []world.Cast) {
	if species := w.Species.Get(id); species != nil {
		moves := species.Kind().Moves
		for i := range moves {
			if move := &moves[i]; move.On == cue && w.HurtEnough(id, move.When) && Ready(w, id, i) {
				StartCooldown(w, id, i, move)
				casts = w.Casts.Append(casts, w.MonsterCast(id, i, aim))
			}
		}
	}
	return casts
}

// Ready reports whether a creature's move has cooled down. The hero's always have.
func Ready(w *world.World, id ecs.ID, index int) bool {
	mind := w.Minds.Get(id)
	return mind == nil || mind.Ready[index] <= w.Now()
}

// StartCooldown notes that a monster has used one of its moves.
func StartCooldown(w *world.World, id ecs.ID, index int, move *view.Move) {
	if mind := w.Minds.Get(id); mind != nil {
		mind.Ready[index] = w.Now() + move.Cooldown
	}
}

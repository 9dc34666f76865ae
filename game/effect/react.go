package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// React sets off those moves of a creature, or of its gear, that wait for a cue.
func React(w *world.World, id ecs.ID, cue view.Cue, aim grid.Point) {
	for _, c := range reactions(w, id, cue, aim) {
		if w.Alive(id) {
			Begin(w, c)
		}
	}
}

// reactions lists the casts that a cue calls for, and starts their cooldowns.
func reactions(w *world.World, id ecs.ID, cue view.Cue, aim grid.Point) []world.Cast {
	var casts []world.Cast
	for ref, kind := range w.Sources(id) {
		for i := range kind.Moves {
			move := &kind.Moves[i]
			if move.On != cue || !w.HurtEnough(id, move.When) || !Ready(w, id, i) {
				continue
			}
			StartCooldown(w, id, i, move)
			ref.Index = int8(i)
			casts = append(casts, w.CastAt(id, ref, aim))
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

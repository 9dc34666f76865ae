package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
)

// restrains reports whether an effect is an answer's, and keeps a monster from its next blow.
func restrains(w *world.World, c world.Cast, e *view.Effect) bool {
	holds := e.Op == view.Delay || e.Op == view.Rewind || e.Op == view.Push || e.Op == view.Pull || e.Status == view.Rooted
	return holds && c.Owner == w.Hero && c.Move().On != ""
}

// shrugsOff reports whether a monster has been kept at bay too long for an answer to restrain it
// again before it has landed a blow. Answers cost nothing, so they could otherwise hold it for ever.
func shrugsOff(w *world.World, c world.Cast, e *view.Effect, id ecs.ID) bool {
	mind := w.Minds.Get(id)
	return mind != nil && mind.Baulked() && restrains(w, c, e)
}

// restrain leaves out those who shrug an effect off, and tries the patience of the rest.
func restrain(w *world.World, c world.Cast, e *view.Effect, struck []ecs.ID) []ecs.ID {
	if !restrains(w, c, e) {
		return struck
	}
	held := w.IDs.New(len(struck))
	for _, id := range struck {
		if shrugsOff(w, c, e, id) {
			continue
		}
		if held = append(held, id); w.Minds.Has(id) {
			w.Minds.Get(id).Chase++
		}
	}
	return held
}

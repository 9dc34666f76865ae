package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

const pulseTicks = 10

// The harm of one pulse, on the first floor.
const (
	scaldHarm = 2
	blastHarm = 8
)

// wantPulse makes sure that a pulse is coming. The job repeats only while
// there is a cloud or a status for it to work on.
func wantPulse(w *world.World) {
	if w.FloorJob(view.PulseJob) == nil {
		w.Schedule(pulseTicks, world.Job{Kind: view.PulseJob})
	}
}

func pulse(w *world.World) {
	for _, id := range w.IDs.Of(w.Health.Owners()...) {
		if expose(w, id); w.Alive(id) {
			endure(w, id)
		}
	}
	// Listed first, so that what spreads in this pulse does not spread again in it.
	clouded := *w.Clouded()
	for p := range clouded.All() {
		billow(w, p)
	}
}

// expose lets a creature's tile act on it, short of harm.
func expose(w *world.World, id ecs.ID) {
	if !w.Alive(id) {
		return
	}
	at := w.At(id)
	switch tile := w.Map.At(at); {
	case tile.Cloud == grid.Fire:
		afflict(w, id, view.Burning, 3*pulseTicks)
	case tile.Cloud == grid.Gas:
		afflict(w, id, view.Poisoned, 5*pulseTicks)
	case tile.Cloud == grid.Steam || tile.Terrain.Wet() && !w.Has(id, view.Flying):
		relieve(w, id, view.Burning)
		React(w, id, view.OnSoaked, at)
	}
}

// endure is one pulse of a creature's statuses, and of the steam that it is in.
func endure(w *world.World, id ecs.ID) {
	at := w.At(id)
	if Pulsing(w, id) {
		wantPulse(w)
	}
	for status := range w.StatusesOf(id).All() {
		if share := status.Kind().Heals; share > 0 {
			Heal(w, id, w.Health.Get(id).Max*share/100)
		}
	}
	hurt := func(applies bool, harm int, cause string) {
		if applies && w.Alive(id) {
			suffer(w, id, content.Peril(w.Depth, harm), blame{cause: cause})
		}
	}
	hurt(w.Map.At(at).Cloud == grid.Steam && !w.Has(id, view.Fireproof), scaldHarm, grid.Steam.String())
	for status := range w.StatusesOf(id).All() {
		hurt(status.Kind().Harms > 0, status.Kind().Harms, status.String())
	}
	if w.Is(id, view.Burning) && catches(w.Map.At(at)) {
		fill(w, at, grid.Fire, blazePulses)
	}
}

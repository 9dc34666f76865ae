package effect

import (
	"slices"

	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// StartClocks sets a new floor's Bell, and its machines if it has any, going.
func StartClocks(w *world.World) {
	w.ScheduleToll()
	belts := slices.ContainsFunc(w.Map[:], func(t grid.Tile) bool { return t.Terrain.Belt() })
	if belts || slices.ContainsFunc(w.Traps.Values(), func(t world.Trap) bool { return isMachine(t.Kind) }) {
		w.Schedule(view.BeatTicks, world.Job{Kind: view.BeatJob})
	}
	if Pulsing(w, w.Hero) {
		wantPulse(w)
	}
}

func beat(w *world.World) {
	w.Schedule(view.BeatTicks, world.Job{Kind: view.BeatJob})
	for _, id := range w.IDs.Of(w.Health.Owners()...) {
		if !w.Alive(id) || w.Has(id, view.Flying) || w.Has(id, view.Immobile) {
			continue
		}
		at := w.At(id)
		if to := at.Add(w.Map.Terrain(at).Conveys()); to != at && w.Free(id, to) {
			makeNoise(w, noise{source: id, at: at, loudness: 2, sound: "belt", routine: true})
			carry(w, id, to, view.Convey)
		}
	}
	triggerAll(w, view.ByBeat)
}

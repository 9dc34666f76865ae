package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

func tollNow(w *world.World, _ world.Cast, _ *view.Effect, _ []grid.Point) { toll(w) }

// toll rings the Bell, and starts its beat again from now.
func toll(w *world.World) {
	w.Timer.CancelFunc(func(job world.Job) bool { return job.Kind == view.TollJob || job.Kind == view.QuietJob })
	w.ScheduleToll()
	w.Schedule(view.DrownTicks*(1+w.Stacks(view.Lingering)), world.Job{Kind: view.QuietJob})
	w.Drowned, w.Decoys = true, 0
	w.Tell(view.Event{Kind: view.Tolled})
	if w.Depth == content.Floors {
		Play(w, "toll-great")
	} else {
		Play(w, "toll")
	}

	Raise(w, view.OnToll, ecs.None)
	triggerAll(w, view.ByToll)
	if meter := w.Meter(); meter.Past(view.WardenMark) && meter.Level >= meter.Marks[view.WardenMark] {
		sendWarden(w)
	}
	if !w.Has(w.Hero, view.Patient) {
		Clamour(w, view.TollClamour)
	}
	for _, id := range w.IDs.Of(w.Species.Owners()...) {
		switch {
		case !w.Alive(id):
		case w.Has(id, view.Relentless):
			Alert(w, id, w.HeroAt())
		case w.Has(id, view.Tollbound):
			investigate(w, id, noise{at: w.At(id)})
			w.Minds.Get(id).Wakeful = w.Now() + wakefulTicks
		}
		if w.Alive(id) {
			React(w, id, view.OnToll, w.At(id))
		}
	}
}

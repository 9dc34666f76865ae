package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// patienceTolls is how much later the wardens come for a Patient hero.
const patienceTolls = 6

// TollLimit is the toll at which the wardens come.
func TollLimit(w *world.World) int {
	limit := w.Plan().TollLimit
	if w.Has(w.Hero, view.Patient) {
		limit += patienceTolls
	}
	return limit
}

func tollNow(w *world.World, _ world.Cast, _ *view.Effect, _ []grid.Point) { toll(w) }

// toll rings the Bell, and starts its beat again from now.
func toll(w *world.World) {
	w.Timer.CancelFunc(func(job world.Job) bool { return job.Kind == view.TollJob || job.Kind == view.QuietJob })
	w.ScheduleToll()
	w.Schedule(view.DrownTicks, world.Job{Kind: view.QuietJob})
	w.Tolls++
	w.Drowned, w.Decoys = true, 0
	w.Tell(view.Event{Kind: view.Tolled, Amount: w.Tolls})
	if w.Depth == content.Floors {
		Play(w, "toll-great")
	} else {
		Play(w, "toll")
	}

	triggerAll(w, view.ByToll)
	sendWardens(w, w.Tolls-TollLimit(w)+1)
	for _, id := range w.IDs.Of(w.Health.Owners()...) {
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

// sendWardens brings wardens in at a walking distance from the hero.
func sendWardens(w *world.World, count int) {
	const distance = 16
	species, ok := content.ChooseMonster(w.Depth, content.Warden, w.Rand)
	if count <= 0 || !ok {
		return
	}
	gate := w.WalkFrom(w.HeroAt(), func(p grid.Point, steps int) bool { return steps >= distance && !w.Visible().Has(p) })
	for range count {
		bringIn(w, species, ecs.None, gate)
	}
	w.Tell(view.Event{Kind: view.WardensCame, Amount: count})
	Play(w, "wardens")
}

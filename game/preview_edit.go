package game

import (
	"math"
	"slices"

	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/sched"
)

// viewOf is the View of a fork, with lists of its own, since the fork's are soon used again.
func viewOf(w *world.World) *view.View {
	v := &view.View{}
	viewer{w, v}.fill()
	for i := range v.Timeline {
		job := &v.Timeline[i]
		job.Tiles, job.Covers = slices.Clone(job.Tiles), slices.Clone(job.Covers)
	}
	for i := range v.Traps {
		v.Traps[i].Tiles = slices.Clone(v.Traps[i].Tiles)
	}
	return v
}

// editedBlows lists the wind-ups and fuses that an edit has just changed or made.
func editedBlows(w *world.World, c view.Command, issued sched.Handle) (blows []sched.Handle) {
	edited := w.Timer.Find(sched.Handle(c.Job))
	for entry := range w.Timer.All() {
		changed := entry.Handle > issued || entry == edited ||
			c.Edit == view.SwapEdit && view.JobID(entry.Handle) == c.Other ||
			c.Edit == view.ChordEdit && edited != nil && entry.At == edited.At
		if changed && entry.Job.Strikes() {
			blows = append(blows, entry.Handle)
		}
	}
	return blows
}

// noteBlows adds whom some blows would harm, by running on until they have landed with nobody taking a turn.
// So it shows the monster that follows its own miss in, under the echo.
func (g *Game) noteBlows(p *view.Preview, from *world.World, blows []sched.Handle) {
	if len(blows) == 0 {
		return
	}
	if g.ahead == nil {
		g.ahead = world.Spare(1)
	}
	w := g.ahead
	from.CopyTo(w)
	w.Recycle()
	w.Trial, w.Unscathed = from.Trial, true // The hero's death would hide the rest.
	pending := func(blow sched.Handle) bool { return w.Timer.Find(blow) != nil }
	for entry := range w.Timer.Flush(math.MaxInt) {
		if w.Events = w.Events[:0]; entry.Job.Kind != view.TurnJob {
			effect.Run(w, entry.Job)
			effect.Answer(w)
		}
		for i := range w.Events {
			if event := &w.Events[i]; slices.Contains(blows, entry.Handle) && (event.Kind == view.Harmed || event.Kind == view.Ambushed) {
				noteHit(p, event)
			}
		}
		if !slices.ContainsFunc(blows, pending) {
			return
		}
	}
}

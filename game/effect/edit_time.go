package effect

import (
	"math"
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
	"knell/sched"
)

// This file has the edits that change when a job runs.

func timed(_ *world.World, job *world.Job) bool { return job.Kind != view.PulseJob }

func delay(w *world.World, e edit) { e.shift(w, e.entry.Handle, e.entry.At+e.Amount.Min) }

func hasten(w *world.World, e edit) {
	job := &w.Timer.Find(e.entry.Handle).Job
	job.Braced = job.Braced || e.doer == w.Hero && job.Strikes()
	e.shift(w, e.entry.Handle, e.entry.At-e.Amount.Min)
}

func synchronise(w *world.World, e edit) { e.shift(w, e.entry.Handle, w.Now()+e.Amount.Min) }

func swap(w *world.World, e edit) {
	first, second := e.entry, *w.Timer.Find(e.other)
	e.shift(w, first.Handle, min(second.At, latest(first)))
	e.shift(w, second.Handle, min(first.At, latest(second)))
}

// latest is the tick to which a swap can put a job off. A monster waits only so
// long, or one swap with a distant toll would take it out of the fight.
func latest(entry world.Entry) int {
	const patience = 20
	if entry.Job.Kind == view.TurnJob || entry.Job.Kind == view.WindupJob {
		return entry.At + patience
	}
	return math.MaxInt
}

// inChord reports whether a job is a blow in sight that is free to join a chord.
func inChord(w *world.World, job *world.Job) bool {
	return job.Strikes() && !job.Fixed && grid.Distance(job.Aim, w.HeroAt()) <= view.HeroSight && Looms(w, job)
}

func leadsChord(w *world.World, job *world.Job) bool {
	return inChord(w, job) && w.FindJob(func(other *world.Job) bool { return other != job && inChord(w, other) }) != nil
}

func chord(w *world.World, e edit) {
	const most = 4
	notes := append(make([]sched.Handle, 0, most), e.entry.Handle)
	for entry := range w.Timer.All() {
		if len(notes) < most && !slices.Contains(notes, entry.Handle) && inChord(w, &entry.Job) {
			notes = append(notes, entry.Handle)
		}
	}
	for _, note := range notes {
		if entry := w.Timer.Find(note); entry != nil {
			entry.Job.Force = view.Scale(entry.Job.Force, 100+e.Amount.Min*(len(notes)-1))
			entry.Job.Jarring = true
			e.shift(w, note, e.entry.At)
		}
	}
}

// jar gives a monster whose blow has landed in a chord half of that blow's harm.
func jar(w *world.World, c world.Cast) {
	if harm := Expected(w, c, ecs.None).Min / 2; harm > 0 && w.Minds.Has(c.Owner) {
		suffer(w, c.Owner, harm, blame{cause: view.Jarred})
	}
}

func cancellable(_ *world.World, job *world.Job) bool {
	return job.Strikes() || job.Kind == view.TurnJob || job.Kind == view.StatusJob || job.Kind == view.TollJob
}

func cancel(w *world.World, e edit) {
	e.tell(w, &e.entry.Job, 0)
	withdraw(w, e.entry, e.entry.At-w.Now())
	e.provoke(w, &e.entry.Job)
}

// withdraw takes a job off the timeline. Whoever was waiting for it starts afresh after a delay.
func withdraw(w *world.World, entry world.Entry, delay int) {
	job := &entry.Job
	if job.Kind == view.WindupJob && !job.Loose {
		abort(w, entry, delay)
		return
	}
	w.Timer.Cancel(entry.Handle)
	switch {
	case job.Loose:
	case job.Kind == view.StatusJob:
		relieve(w, job.Owner, job.Status)
	case job.Kind == view.TollJob:
		w.Schedule(delay+w.TollEvery(), world.Job{Kind: view.TollJob})
	case job.Kind == view.FuseJob:
		spend(w, job.Owner)
		sweepUp(w, job.Owner)
	default: // a turn is skipped, not lost
		w.ScheduleTurn(job.Owner, delay+2*w.Pace(job.Owner))
	}
}

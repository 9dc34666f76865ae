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

// CanEdit says why the hero cannot do an edit to a job, if there is a reason.
func CanEdit(w *world.World, op view.Op, handle sched.Handle) view.Refusal {
	switch entry := w.Timer.Find(handle); {
	case entry == nil || !Known(w, &entry.Job):
		return view.NoSuchJob
	case entry.Job.Fixed:
		return view.JobFixed
	case !ops[op].edits(entry.Job.Kind):
		return view.CannotEdit
	}
	return ""
}

func (o *op) edits(kind view.JobKind) bool {
	if o.jobs == nil {
		return kind != view.PulseJob
	}
	return slices.Contains(o.jobs, kind)
}

// Edit does an edit to a job that allows it. Only a Swap uses the other job.
func Edit(w *world.World, doer ecs.ID, e *view.Effect, handle, other sched.Handle) {
	ops[e.Op].job(w, doer, e, *w.Timer.Find(handle), other)
}

func delay(w *world.World, doer ecs.ID, e *view.Effect, entry world.Entry, _ sched.Handle) {
	shift(w, doer, e.Op, entry.Handle, entry.At+e.Amount.Min)
}

func hasten(w *world.World, doer ecs.ID, e *view.Effect, entry world.Entry, _ sched.Handle) {
	shift(w, doer, e.Op, entry.Handle, entry.At-e.Amount.Min)
}

func synchronise(w *world.World, doer ecs.ID, e *view.Effect, entry world.Entry, _ sched.Handle) {
	shift(w, doer, e.Op, entry.Handle, w.Now()+e.Amount.Min)
}

func swap(w *world.World, doer ecs.ID, e *view.Effect, entry world.Entry, other sched.Handle) {
	second := *w.Timer.Find(other)
	shift(w, doer, e.Op, entry.Handle, min(second.At, latest(entry)))
	shift(w, doer, e.Op, other, min(entry.At, latest(second)))
}

func repeat(w *world.World, doer ecs.ID, e *view.Effect, entry world.Entry, _ sched.Handle) {
	again := entry.Job
	again.Loose, again.Fixed = true, true
	w.Schedule(entry.At-w.Now()+e.Amount.Min, again)
	shift(w, doer, e.Op, entry.Handle, entry.At)
}

// latest is the tick to which a swap can put a job off. A monster waits only so
// long, or one swap with a distant toll would take it out of the fight.
func latest(entry world.Entry) int {
	const patience = 60
	if entry.Job.Kind == view.TurnJob || entry.Job.Kind == view.WindupJob {
		return entry.At + patience
	}
	return math.MaxInt
}

// shift moves a job, and fixes it.
func shift(w *world.World, doer ecs.ID, op view.Op, handle sched.Handle, to int) {
	entry := w.Timer.Find(handle)
	if entry == nil {
		return
	}
	entry.Job.Fixed = doer != w.Hero || !w.Has(doer, view.Unfixing)
	job := entry.Job
	tellEdit(w, doer, op, &job, max(to, w.Now())-entry.At)
	w.Timer.Reschedule(handle, to)
	if doer == w.Hero {
		React(w, job.Owner, view.OnEdited, job.From)
	}
}

func cancel(w *world.World, doer ecs.ID, e *view.Effect, entry world.Entry, _ sched.Handle) {
	job := entry.Job
	tellEdit(w, doer, e.Op, &job, 0)
	switch {
	case job.Kind == view.StatusJob:
		relieve(w, job.Owner, job.Status)
	case job.Loose:
		w.Timer.Cancel(entry.Handle)
	case job.Kind == view.WindupJob:
		interrupt(w, job.Owner)
	case job.Kind == view.FuseJob:
		w.Timer.Cancel(entry.Handle)
		spend(w, job.Owner)
	default: // a turn is skipped, not lost
		w.Timer.Cancel(entry.Handle)
		w.ScheduleTurn(job.Owner, entry.At-w.Now()+w.Pace(job.Owner))
	}
	React(w, job.Owner, view.OnEdited, job.From)
}

// editWithin does an edit to the next act of each creature and trap in a shape.
func editWithin(w *world.World, doer ecs.ID, e *view.Effect, tiles []grid.Point, struck []ecs.ID) {
	editNext := func(id ecs.ID) {
		if entry := w.NextAct(id); entry != nil && !entry.Job.Fixed && ops[e.Op].edits(entry.Job.Kind) {
			Edit(w, doer, e, entry.Handle, entry.Handle)
		}
	}
	for _, id := range struck {
		editNext(id)
	}
	for _, p := range tiles {
		if trap := w.Occupant(p, world.Sunk); trap != ecs.None {
			editNext(trap)
		}
	}
}

func tellEdit(w *world.World, doer ecs.ID, op view.Op, job *world.Job, moved int) {
	if doer == w.Hero || w.Seen(job.Owner) {
		w.Tell(view.Event{Kind: view.Edited, Who: w.Who(doer), Whom: w.Who(job.Owner), Op: op, Job: job.Kind, Status: job.Status, Amount: moved})
	}
}

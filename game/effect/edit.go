package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
	"knell/sched"
)

// edit is one change to the timeline, whoever makes it.
type edit struct {
	*view.Effect
	doer   ecs.ID
	entry  world.Entry
	other  sched.Handle // of a Swap
	answer bool         // it is one of the hero's, which leaves the job open to an edit that the hero chooses
	aim    grid.Point   // of a Turn or a Prepare
}

// heroEntry stands for the hero's present turn, which is not on the timer.
func heroEntry(w *world.World) *world.Entry {
	return &world.Entry{At: w.Now(), Job: world.Job{Kind: view.TurnJob, Cast: world.Cast{Owner: w.Hero}}}
}

// EditsOf is those of the hero's verbs that work on a job, or on the hero if it is nil.
func EditsOf(w *world.World, job *world.Job) (set view.EditSet) {
	verbs := w.Pack().Verbs()
	for verb := range view.EditVerbs {
		if verbs.Has(verb) && allows(w, verb.Kind().Effect.Op, job) {
			set = set.With(verb)
		}
	}
	return set
}

func allows(w *world.World, op view.Op, job *world.Job) bool {
	rule := ops[op]
	if job == nil {
		return rule.onHero != nil && rule.onHero(w)
	}
	return !job.Fixed && rule.accepts != nil && rule.accepts(w, job)
}

// CanEdit says why the hero cannot do a verb to a job, if there is a reason. The zero Handle is the hero.
func CanEdit(w *world.World, verb view.EditVerb, handle sched.Handle) view.Refusal {
	var job *world.Job
	if handle != 0 {
		entry := w.Timer.Find(handle)
		// A fork has only the jobs that are known, though its own map may not show why.
		if entry == nil || w.Trial == nil && !Known(w, &entry.Job) {
			return view.NoSuchJob
		}
		job = &entry.Job
	}
	switch {
	case job != nil && job.Fixed:
		return view.JobFixed
	case verb == view.HoldEdit && w.Pack().Holds():
		return view.HandFull
	case !allows(w, verb.Kind().Effect.Op, job):
		return view.CannotEdit
	}
	return ""
}

// Edit does an edit of the hero's that CanEdit allows.
func Edit(w *world.World, c view.Command) {
	entry := w.Timer.Find(sched.Handle(c.Job))
	if entry == nil {
		entry = heroEntry(w)
	}
	e := edit{Effect: &c.Edit.Kind().Effect, doer: w.Hero, entry: *entry, other: sched.Handle(c.Other), aim: c.At}
	rule := ops[e.Op]
	Play(w, rule.sound)
	about := entry.Job.Owner
	if !isEnemy(w, about) {
		about = ecs.None
	}
	if Raise(w, view.OnEdit, about); w.Pack().Beats == 0 {
		Raise(w, view.OnLastBeat, about)
	}
	rule.job(w, e)
}

// editWithin does an edit to the next act of each creature and trap in a shape.
func editWithin(w *world.World, c world.Cast, e *view.Effect, tiles []grid.Point, struck []ecs.ID) {
	editNext := func(id ecs.ID) {
		if entry := w.NextAct(id); editable(w, e.Op, entry) {
			if c.Owner == w.Hero {
				Raise(w, view.OnEdit, id)
			}
			ops[e.Op].job(w, edit{Effect: e, doer: c.Owner, entry: *entry, other: entry.Handle, answer: c.Owner == w.Hero && c.Move().On != "", aim: c.Aim})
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

// Editable reports whether a move would edit what a creature is winding up.
func Editable(w *world.World, move *view.Move, id ecs.ID) bool {
	return editable(w, move.Effects[0].Op, w.Windup(id))
}

func editable(w *world.World, op view.Op, entry *world.Entry) bool {
	return entry != nil && allows(w, op, &entry.Job)
}

// shift moves a job to a tick, and fixes it.
func (e *edit) shift(w *world.World, handle sched.Handle, to int) {
	entry := w.Timer.Find(handle)
	if entry == nil {
		return
	}
	// The timeline keeps its word: no monster brings a blow ahead of a turn that the hero had before it.
	if turn := w.NextAct(w.Hero); e.doer != w.Hero && turn != nil && entry.Job.Strikes() {
		to = max(to, min(turn.At, entry.At))
	}
	moved := max(to, w.Now()) - entry.At
	entry.Job.Fixed = e.doer != w.Hero || !e.answer && !w.Has(e.doer, view.Unfixing)
	if e.doer == w.Hero && entry.Job.Kind == view.WindupJob {
		entry.Job.Early = max(entry.Job.Early-moved, 0)
	}
	job := entry.Job
	w.Timer.Reschedule(handle, to)
	e.tell(w, &job, moved)
	e.provoke(w, &job)
}

func (e *edit) tell(w *world.World, job *world.Job, moved int) {
	if e.doer != w.Hero && !w.Seen(job.Owner) {
		return
	}
	event := view.Event{Kind: view.Edited, Who: w.Who(e.doer), Whom: w.Who(job.Owner), Op: e.Op, Job: job.Kind, Status: job.Status, Amount: moved}
	if job.Strikes() && (w.Seen(job.Owner) || Looms(w, job)) {
		event.Move = job.Move()
	}
	w.Tell(event)
}

// provoke lets a job's owner answer the hero's edit of it.
func (e *edit) provoke(w *world.World, job *world.Job) {
	if e.doer == w.Hero && job.Owner != w.Hero {
		React(w, job.Owner, view.OnEdited, job.From)
	}
}

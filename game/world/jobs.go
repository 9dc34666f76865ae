package world

import (
	"knell/ecs"
	"knell/game/view"
	"knell/sched"
)

// Job is something that will happen. It is data, so that it can be saved, shown
// on the timeline and edited.
type Job struct {
	Kind    view.JobKind
	Cast                // for a wind-up or a fuse; other jobs set at most its Owner
	Status  view.Status // that ends
	Loose   bool        // it lands whatever becomes of its owner, who does not wait for it
	Jarring bool        // it is in a chord, which jars its doer
	Over    bool        // it began over the hero, who earns a beat by stepping out
	Early   int         // the ticks by which the hero has hastened it, which its doer does not gain
	Fixed   bool        // it has been edited
}

// Strikes reports whether the job lands a move.
func (j *Job) Strikes() bool { return j.Kind == view.WindupJob || j.Kind == view.FuseJob }

// Awaited reports whether the job's owner does nothing else until it has run.
func (j *Job) Awaited() bool { return !j.Loose && (j.Kind == view.TurnJob || j.Strikes()) }

// Entry is a Job in its place on the timer.
type Entry = sched.Entry[int, Job]

// Of jobs on one tick the player's turn is first. Monsters' turns come next, so
// that one which steps onto a marked tile just in time is struck.
const (
	playerPriority = iota
	monsterPriority
	otherPriority
)

// Schedule puts a job on the timer.
func (w *World) Schedule(delay int, job Job) sched.Handle {
	priority := otherPriority
	if job.Kind == view.TurnJob {
		priority = monsterPriority
		if w.Input.Get(job.Owner).Controller == ByPlayer {
			priority = playerPriority
		}
	}
	return w.Timer.Push(delay, priority, job)
}

// ScheduleTurn gives an actor its next turn.
func (w *World) ScheduleTurn(id ecs.ID, delay int) sched.Handle {
	return w.Schedule(delay, Job{Kind: view.TurnJob, Cast: Cast{Owner: id}})
}

// TollEvery is the time from one toll to the next.
func (w *World) TollEvery() int {
	ticks := w.Plan().TollEvery
	for range w.Stacks(view.Urgent) {
		ticks = ticks * 2 / 3
	}
	return ticks
}

// ScheduleToll sets the Bell to toll a whole interval from now.
func (w *World) ScheduleToll() { w.Schedule(w.TollEvery(), Job{Kind: view.TollJob}) }

// FindJob returns the next job that matches, or nil.
func (w *World) FindJob(matches func(*Job) bool) *Entry {
	for entry := range w.Timer.All() {
		if matches(&entry.Job) {
			return entry
		}
	}
	return nil
}

// FloorJob returns the next job of a kind, or nil.
func (w *World) FloorJob(kind view.JobKind) *Entry {
	return w.FindJob(func(job *Job) bool { return job.Kind == kind })
}

// NextAct returns what a creature or trap is waiting for: its turn, its wind-up
// or its fuse. It is nil for a sleeper, and for whoever is acting now.
func (w *World) NextAct(id ecs.ID) *Entry {
	return w.FindJob(func(job *Job) bool { return job.Owner == id && job.Awaited() })
}

// Windup returns the wind-up that a monster is in the middle of, or nil.
func (w *World) Windup(id ecs.ID) *Entry {
	if entry := w.NextAct(id); entry != nil && entry.Job.Kind == view.WindupJob {
		return entry
	}
	return nil
}

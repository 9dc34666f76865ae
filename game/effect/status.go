package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
)

func inflict(w *world.World, _ world.Cast, e *view.Effect, id ecs.ID) {
	afflict(w, id, e.Status, e.Amount.Min)
}

// afflict gives a creature a status, or makes one that it has last longer.
func afflict(w *world.World, id ecs.ID, status view.Status, ticks int) {
	if immune(w, id, status) {
		return
	}
	if end := StatusEnd(w, id, status); end != nil {
		w.Timer.Reschedule(end.Handle, max(end.At, w.Now()+ticks))
		return
	}
	// Told first, or a monster that hides would do so unannounced.
	w.TellOf(id, view.Event{Kind: view.Afflicted, Whom: w.Who(id), At: w.At(id), Status: status, Amount: ticks})
	setStatuses(w, id, w.Statuses.Get(id).With(status))
	w.Schedule(ticks, world.Job{Kind: view.StatusJob, Cast: world.Cast{Owner: id}, Status: status})
	kind := status.Kind()
	if kind.Cue != "" {
		Raise(w, kind.Cue, id)
	}
	switch {
	case status.Pulses():
		wantPulse(w)
	case kind.Mental:
		interrupt(w, id)
	case kind.Gags:
		gag(w, id)
	}
	if status == view.Turned && w.Alive(id) {
		winOver(w, id)
	}
}

// gag cuts short a wind-up that needs a voice.
func gag(w *world.World, id ecs.ID) {
	if entry := w.Windup(id); entry != nil && Vocal(entry.Job.Move()) {
		interrupt(w, id)
	}
}

func immune(w *world.World, id ecs.ID, status view.Status) bool {
	kind := status.Kind()
	return kind.Proof != "" && w.Has(id, kind.Proof) ||
		kind.Mental && (w.Side(id) == world.Heroes || w.Has(id, view.Warded)) ||
		status == view.Turned && !canTurn(w, id) ||
		status == view.Burning && w.Map.Terrain(w.At(id)).Wet()
}

// relieve ends a status, if the creature has it.
func relieve(w *world.World, id ecs.ID, status view.Status) {
	if !w.Is(id, status) {
		return
	}
	if status == view.Fleeting {
		fade(w, id)
		return
	}
	if end := StatusEnd(w, id, status); end != nil {
		w.Timer.Cancel(end.Handle)
	}
	setStatuses(w, id, w.Statuses.Get(id).Without(status))
	w.TellOf(id, view.Event{Kind: view.Recovered, Whom: w.Who(id), At: w.At(id), Status: status})
	if status == view.Turned {
		defect(w, id)
	}
}

func cure(w *world.World, _ world.Cast, _ *view.Effect, id ecs.ID) {
	for status := range w.StatusesOf(id).All() {
		if status.Bad() {
			relieve(w, id, status)
		}
	}
}

func setStatuses(w *world.World, id ecs.ID, statuses view.StatusSet) {
	*w.Statuses.Get(id) = statuses
	if id == w.Hero {
		w.ViewpointChanged()
	}
}

// StatusEnd returns the job that ends a creature's status, or nil.
func StatusEnd(w *world.World, id ecs.ID, status view.Status) *world.Entry {
	return w.FindJob(func(job *world.Job) bool { return job.Owner == id && job.Status == status })
}

// Pulsing reports whether a creature has a status that acts at each pulse.
func Pulsing(w *world.World, id ecs.ID) bool {
	for status := range w.StatusesOf(id).All() {
		if status.Pulses() {
			return true
		}
	}
	return false
}

package effect

import (
	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
)

// afflict gives a creature a status, or makes one that it has last longer.
func afflict(w *world.World, id ecs.ID, status view.Status, ticks int) {
	if immune(w, id, status) {
		return
	}
	if end := statusEnd(w, id, status); end != nil {
		w.Timer.Reschedule(end.Handle, max(end.At, w.Now()+ticks))
		return
	}
	// Told first, or a monster that hides would do so unannounced.
	w.TellOf(id, view.Event{Kind: view.Afflicted, Whom: w.Who(id), At: w.At(id), Status: status, Amount: ticks})
	setStatuses(w, id, w.Statuses.Get(id).With(status))
	w.Schedule(ticks, world.Job{Kind: view.StatusJob, Cast: world.Cast{Owner: id}, Status: status})
	switch {
	case pulsing.Has(status):
		wantPulse(w)
	case status == view.Afraid || status == view.Maddened:
		interrupt(w, id)
	case status == view.Muffled:
		gag(w, id)
	}
}

// gag cuts short a wind-up that needs a voice.
func gag(w *world.World, id ecs.ID) {
	if entry := w.Windup(id); entry != nil && Vocal(entry.Job.Move()) {
		interrupt(w, id)
	}
}

// Vocal reports whether a move is made of sound, so that silence stops it.
func Vocal(move *view.Move) bool {
	return move.Fragile || move.Does(view.Alarm) || move.Does(view.Peal)
}

func immune(w *world.World, id ecs.ID, status view.Status) bool {
	switch status {
	case view.Burning:
		return w.Has(id, view.Fireproof) || w.Map.Terrain(w.At(id)).Wet()
	case view.Poisoned:
		return w.Has(id, view.Bloodless)
	case view.Afraid, view.Maddened:
		return id == w.Hero || w.Has(id, view.Warded)
	default:
		return false
	}
}

// relieve ends a status, if the creature has it.
func relieve(w *world.World, id ecs.ID, status view.Status) {
	if !w.Is(id, status) {
		return
	}
	if end := statusEnd(w, id, status); end != nil {
		w.Timer.Cancel(end.Handle)
	}
	setStatuses(w, id, w.Statuses.Get(id).Without(status))
	w.TellOf(id, view.Event{Kind: view.Recovered, Whom: w.Who(id), At: w.At(id), Status: status})
}

func cure(w *world.World, id ecs.ID) {
	for status := range view.Statuses {
		if status.Bad() {
			relieve(w, id, status)
		}
	}
}

func setStatuses(w *world.World, id ecs.ID, statuses view.StatusSet) {
	*w.Statuses.Get(id) = statuses
	if id == w.Hero {
		w.SightChanged()
	}
}

func statusEnd(w *world.World, id ecs.ID, status view.Status) *world.Entry {
	return w.FindJob(func(job *world.Job) bool { return job.Owner == id && job.Status == status })
}

// pulsing is the statuses that act at each pulse.
const pulsing view.StatusSet = 1<<view.Burning | 1<<view.Poisoned | 1<<view.Mending

// Pulsing reports whether a creature has a status that acts at each pulse.
func Pulsing(w *world.World, id ecs.ID) bool {
	statuses := w.Statuses.Get(id)
	return statuses != nil && *statuses&pulsing != 0
}

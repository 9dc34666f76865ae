package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Run does a job that has come due. Turns are not for this package to run.
func Run(w *world.World, job world.Job) {
	switch job.Kind {
	case view.WindupJob:
		landWindup(w, job)
	case view.FuseJob:
		discharge(w, job)
	case view.StatusJob:
		relieve(w, job.Owner, job.Status)
	case view.TollJob:
		toll(w)
	case view.QuietJob:
		w.Drowned = false
	case view.PulseJob:
		pulse(w)
	case view.BeatJob:
		beat(w)
	case view.ResetJob:
		rearm(w, ecs.None, job.Owner)
	default:
		panic("effect: cannot run a job of kind " + job.Kind.String())
	}
}

// Known reports whether a job belongs on the hero's timeline.
func Known(w *world.World, job *world.Job) bool {
	switch job.Kind {
	case view.TurnJob:
		return w.Hostile(job.Owner, w.Hero) && (w.Seen(job.Owner) || w.Audible(job.Owner))
	case view.WindupJob, view.FuseJob:
		return w.Seen(job.Owner) && job.Kind == view.WindupJob || w.Audible(job.Owner) || Looms(w, job)
	case view.StatusJob:
		return w.Seen(job.Owner)
	case view.PulseJob:
		return Pulsing(w, w.Hero) || inSight(w, func(t grid.Tile) bool { return t.Cloud.Harmful() })
	case view.BeatJob:
		return inSight(w, func(t grid.Tile) bool { return t.Terrain.Belt() }) || machineInSight(w)
	case view.ResetJob:
		return w.Seen(job.Owner) && w.Traps.Get(job.Owner).Spotted && !isMachine(w.Traps.Get(job.Owner).Kind)
	default:
		return true
	}
}

// Looms reports whether the hero sees a job's marks, or is its target.
func Looms(w *world.World, job *world.Job) bool {
	move := job.Move()
	if !job.Marks() {
		return move.Shape == view.Single && job.Target == w.Hero
	}
	near := grid.Distance(job.Aim, w.HeroAt()) <= world.Vicinity+move.Size
	return near && slices.ContainsFunc(Tiles(w, job.Cast), w.Visible().Has)
}

func inSight(w *world.World, matches func(grid.Tile) bool) bool {
	for p := range w.Visible().All() {
		if matches(w.Map.At(p)) {
			return true
		}
	}
	return false
}

func machineInSight(w *world.World) bool {
	for id, trap := range w.Traps.All() {
		if trap.Spotted && isMachine(trap.Kind) && w.Seen(id) {
			return true
		}
	}
	return false
}

package save

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// successors maps the ID of something retired to that of what stands in for it in
// old saves. What is retired and not listed here is left out of them.
var successors = map[string]string{
	"spur-whistle": "metronome", "pitch-pipe": "tuning-fork", "hand-gong": "damper", "barrel-organ": "echo-horn",
}

// mend restores what the rules rely on, after changes of content have left gaps.
// It does nothing to a world that is sound.
func mend(w *world.World) {
	busy := map[ecs.ID]bool{}
	ending := map[ecs.ID]view.StatusSet{}
	w.Timer.CancelFunc(func(job world.Job) bool {
		switch {
		case !belongs(w, &job):
			return true
		case job.Kind == view.StatusJob:
			twice := ending[job.Owner].Has(job.Status)
			ending[job.Owner] = ending[job.Owner].With(job.Status)
			return twice
		case job.Awaited():
			twice := busy[job.Owner]
			busy[job.Owner] = true
			return twice
		}
		return false
	})
	for entry := range w.Timer.All() {
		if job := &entry.Job; job.Strikes() && job.Force == 0 { // Format 1 did not keep it.
			job.Force = w.ForceOf(job.Owner)
		}
	}
	w.GearChanged()
	w.Pack().Beats = min(w.Pack().Beats, w.MaxBeats())
	if w.Outcome != view.Playing {
		return
	}
	for _, id := range slices.Clone(w.Health.Owners()) {
		*w.Statuses.Get(id) = ending[id]
		mendCreature(w, id, busy[id])
	}
	for id, trap := range w.Traps.All() {
		trap.Armed = !trap.Spent && !busy[id]
	}
	if w.FloorJob(view.TollJob) == nil {
		w.ScheduleToll()
	}
	unseal(w)
}

// belongs reports whether a job's owner is one that could be waiting for it.
func belongs(w *world.World, job *world.Job) bool {
	mind, trap := w.Minds.Get(job.Owner), w.Traps.Get(job.Owner)
	awake, gone := mind != nil && mind.State != view.Asleep, !w.Alive(job.Owner)
	ofTrap := job.Ref.Table == content.OfTrap
	switch job.Kind {
	case view.TurnJob:
		return !job.Loose && (awake || job.Owner == w.Hero && w.Outcome != view.Playing)
	case view.WindupJob:
		return !ofTrap && (awake || job.Loose && (gone || w.Health.Has(job.Owner)))
	case view.FuseJob:
		return ofTrap && (trap != nil && (job.Loose || !trap.Spent) || gone && job.Loose)
	case view.StatusJob:
		return w.Health.Has(job.Owner) && job.Status != view.NoStatus && !job.Loose
	case view.ResetJob:
		return trap != nil && !job.Loose
	default:
		return job.Owner == ecs.None
	}
}

func mendCreature(w *world.World, id ecs.ID, busy bool) {
	health := w.Health.Get(id)
	health.Now = min(max(health.Now, 1), health.Max)
	if mind := w.Minds.Get(id); mind != nil && mind.State != view.Asleep && !busy && id != w.Acting() {
		w.ScheduleTurn(id, w.Pace(id))
	}
	if w.Bears(w.Map.Terrain(w.At(id)), id) {
		return
	}
	if place, ok := w.Nearest(w.At(id), func(p grid.Point) bool { return w.Free(id, p) }); ok {
		w.Put(id, place)
	} else if id != w.Hero {
		w.Remove(id)
	}
}

// unseal opens stairs whose keeper is gone.
func unseal(w *world.World) {
	kept := slices.ContainsFunc(w.Species.Owners(), func(id ecs.ID) bool { return w.Has(id, view.Sealing) })
	if stairs, sealed := w.Map.Find(grid.SealedStairs); sealed && !kept {
		w.SetTerrain(stairs, grid.Stairs)
	}
}

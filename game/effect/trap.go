package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// Trigger sets off the trap at p, if there is one that answers to this trigger.
func Trigger(w *world.World, p grid.Point, by view.Trigger) {
	id := w.Occupant(p, world.Sunk)
	if trap := w.Traps.Get(id); trap != nil && trap.Kind.Kind().SetOffBy(by) {
		spring(w, id)
	}
}

func triggerAll(w *world.World, by view.Trigger) {
	for _, id := range w.Traps.Owners() {
		Trigger(w, w.At(id), by)
	}
}

func isMachine(kind content.TrapID) bool { return kind.Kind().SetOffBy(view.ByBeat) }

func makeshift(kind content.TrapID) bool { return kind.Kind().Traits.Has(view.Makeshift) }

func springAt(w *world.World, _ world.Cast, _ *view.Effect, p grid.Point) {
	spring(w, w.Occupant(p, world.Sunk))
}

// spring lights a trap's fuse, if it is armed.
func spring(w *world.World, id ecs.ID) {
	trap := w.Traps.Get(id)
	if trap == nil || !trap.Armed {
		return
	}
	c := w.TrapCast(id)
	trap.Armed = false
	fuse := c.Move().Windup
	if w.Has(w.Hero, view.QuickFuse) && !slices.Contains(Tiles(w, c), w.HeroAt()) {
		fuse >>= w.Stacks(view.QuickFuse)
	}
	w.Schedule(fuse, world.Job{Kind: view.FuseJob, Cast: c})

	if marks := w.InSight(Tiles(w, c)); len(marks) > 0 {
		// A known machine's beat is news only to a hero who is in its way.
		news := !isMachine(trap.Kind) || !trap.Spotted || slices.Contains(marks, w.HeroAt())
		if w.Spot(id); news {
			w.Tell(view.Event{Kind: view.Triggered, Who: w.Who(id), At: c.Aim, Move: c.Move(), Amount: fuse, Tiles: marks})
		}
	}
	if !isMachine(trap.Kind) && !makeshift(trap.Kind) {
		for _, sound := range []view.Sound{"fuse", "click"} {
			makeNoise(w, noise{source: id, at: c.Aim, loudness: 3, sound: sound, routine: true})
		}
	}
}

// discharge is the end of a trap's fuse. It sets off the traps that it strikes.
func discharge(w *world.World, job world.Job) {
	if job.Loose {
		stopHiss(w, job.Owner)
	} else {
		spend(w, job.Owner)
	}
	for _, p := range Tiles(w, job.Cast) {
		Trigger(w, p, view.ByTrap)
	}
	land(w, job.Cast)
	sweepUp(w, job.Owner)
}

// spend leaves a trap whose fuse has ended, or been cut, to reset if it can.
func spend(w *world.World, id ecs.ID) {
	trap := w.Traps.Get(id)
	trap.Spent = true
	reset := trap.Kind.Kind().Reset
	if (reset == 0 || reset > view.ResetTicks) && w.Has(w.Hero, view.Resetting) && w.Seen(id) {
		reset = view.ResetTicks
	}
	if reset > 0 {
		w.Schedule(reset, world.Job{Kind: view.ResetJob, Cast: world.Cast{Owner: id}})
	}
	stopHiss(w, id)
}

// sweepUp takes a makeshift trap away once it is spent.
func sweepUp(w *world.World, id ecs.ID) {
	if trap := w.Traps.Get(id); trap != nil && trap.Spent && makeshift(trap.Kind) {
		w.Remove(id)
	}
}

// stopHiss ends the sound of a fuse that the hero knew of, if it was the last.
func stopHiss(w *world.World, id ecs.ID) {
	if trap := w.Traps.Get(id); trap == nil || isMachine(trap.Kind) || makeshift(trap.Kind) || w.Who(id).ID == 0 {
		return
	}
	hissing := w.FindJob(func(job *world.Job) bool {
		return job.Kind == view.FuseJob && !isMachine(content.TrapID(job.Ref.Kind)) && Known(w, job)
	})
	if hissing == nil && grid.Distance(w.At(id), w.HeroAt()) <= world.Vicinity {
		w.Tell(view.Event{Kind: view.SoundStopped, Sound: "fuse"})
	}
}

func rearmAt(w *world.World, c world.Cast, _ *view.Effect, p grid.Point) {
	rearm(w, c.Owner, w.Occupant(p, world.Sunk))
}

// rearm arms a spent trap. With no doer, it has reset by itself.
func rearm(w *world.World, doer, id ecs.ID) {
	trap := w.Traps.Get(id)
	if trap == nil || !trap.Spent {
		return
	}
	trap.Spent, trap.Armed = false, true
	w.Timer.CancelFunc(func(job world.Job) bool { return job.Kind == view.ResetJob && job.Owner == id })
	if doer != ecs.None {
		tellLaid(w, doer, id)
	}
}

func layTrap(w *world.World, c world.Cast, e *view.Effect, _ []grid.Point) {
	kind, _ := content.FindTrap(e.Kind)
	if w.TrapFits(c.Aim) {
		tellLaid(w, c.Owner, w.SpawnTrap(kind, c.Aim, grid.Toward(c.From, c.Aim)))
	}
}

func tellLaid(w *world.World, doer, id ecs.ID) {
	if w.Seen(id) {
		w.Spot(id)
		w.Tell(view.Event{Kind: view.Laid, Who: w.Who(doer), Whom: w.Who(id), At: w.At(id)})
	}
}

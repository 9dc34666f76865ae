package game

import (
	"math"
	"math/rand/v2"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// copyKnown makes a fork of the world that holds only what the hero knows. Whatever is
// in sight, the hero knows whether there is a clear line to; aim is another tile to think of.
func copyKnown(truth, w *world.World, aim grid.Point) {
	truth.CopyTo(w)
	w.Recycle()
	forgetJobs(truth, w)
	inferMap(w, knownMap(truth))
	w.Chance = rand.PCG{}
	for _, id := range truth.Physics.Owners() {
		switch trap := w.Traps.Get(id); {
		case !truth.Shown(id) || truth.Masked(id):
			w.Remove(id)
		case trap != nil:
			awaited := w.FindJob(func(job *world.Job) bool { return job.Owner == id && !job.Loose }) != nil // its fuse, or its reset
			trap.Armed = trap.LooksArmed || trap.Kind.Kind().KeepsTime() && !awaited
			trap.Spent = !trap.Armed && w.NextAct(id) == nil
		}
	}
	for p := range truth.Visible().All() {
		sightLine(truth, w, p)
	}
	sightLine(truth, w, aim)
	w.Sort()
	w.MapChanged()
	hearers := effect.StepHearers(w)
	for id := range w.Minds.All() {
		guessMind(w, id, slices.Contains(hearers, id))
	}
}

// forgetJobs leaves the timeline as the hero sees it. The jobs of what is only heard
// outlast their owners, so that they can be waited for and edited.
func forgetJobs(truth, w *world.World) {
	for entry := range truth.Timer.All() {
		job := &w.Timer.Find(entry.Handle).Job
		switch {
		case truth.Follows(job.Owner) && truth.Seen(job.Owner):
		case !effect.Known(w, job):
			w.Timer.Cancel(entry.Handle)
		case job.Owner == ecs.None || truth.Alive(job.Owner) && truth.Shown(job.Owner):
		case job.Strikes() && !effect.Looms(w, job):
			job.Cast, job.Loose = world.Cast{Owner: job.Owner, Ref: content.MoveRef{Index: content.UnknownIndex}}, true
		default:
			job.Loose = true
		}
	}
}

// sightLine fills in what the hero has not seen on the way to a tile. If that
// tile is out of sight, the way is taken to be open.
func sightLine(truth, w *world.World, to grid.Point) {
	hero, seen := truth.HeroAt(), truth.Visible().Has(to)
	for _, ends := range [...][2]grid.Point{{hero, to}, {to, hero}} {
		for p := range grid.Ray(ends[0], ends[1]) {
			blocks := w.Map.Terrain(p).StopsMissiles()
			switch {
			case !grid.Interior(p) || truth.Visible().Has(p):
			case seen && truth.Map.Terrain(p).StopsMissiles() && !blocks:
				w.Map.SetTerrain(p, grid.Wall)
			case seen && !truth.Map.Terrain(p).StopsMissiles() && blocks, !seen && w.Map.Terrain(p) == grid.Unknown:
				infer(&w.Map, p, grid.Floor)
			}
			if p == ends[1] {
				break
			}
		}
	}
}

// guessMind replaces a monster's plans with what the hero would expect of it. It keeps what
// anyone who has watched the monster could count: its cooldowns, and how long it has been baulked.
func guessMind(w *world.World, id ecs.ID, hearsSteps bool) {
	mind, at := w.Minds.Get(id), w.At(id)
	*mind = world.Mind{
		State: mind.State, Goal: at, Post: at, Patience: effect.SearchPatience, Wakeful: math.MaxInt,
		Chase: mind.Chase, Yielded: mind.Yielded, Drawn: mind.Drawn, Summoned: mind.Summoned, Unmasked: mind.Unmasked, Ready: mind.Ready,
	}
	knows := !w.Has(id, view.Blind) || grid.Distance(at, w.HeroAt()) == 1
	if mind.State == view.Hunting && knows || mind.State == view.Investigating && hearsSteps || hearsSteps && !knows {
		mind.Goal, mind.Heard = w.HeroAt(), hearsSteps && w.Noise > 0
	}
}

// keepSecret stops a fork from telling what an untried tonic or score does:
// using one shows as a wait, and throwing one as a toss of any small thing.
func keepSecret(w *world.World, command view.Command) view.Command {
	slots := w.Pack().Slots[:]
	if command.Verb != view.Use && command.Verb != view.Throw || command.Slot < 0 || command.Slot >= len(slots) {
		return command
	}
	switch item := &slots[command.Slot]; {
	case item.Count == 0 || w.Lore[item.Kind].Known:
	case command.Verb == view.Use:
		return view.Command{Verb: view.Wait}
	default:
		item.Kind = content.Key
	}
	return command
}

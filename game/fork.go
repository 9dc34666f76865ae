package game

import (
	"knell/ecs"
	"knell/game/ai"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
)

// Fork is a game as its hero knows it, on which to try commands. The real rules run in it, with
// every roll at its middle, and nothing that the hero cannot know is there. The zero Fork is
// ready to be filled, and once it has been used a few times it allocates nothing more, except
// in the library that works out a line of sight that it has not met before.
type Fork struct {
	world    *world.World
	monsters []Body
	marks    []mark
	// These say which of those lists are up to date.
	listed, marked bool
}

// Fork makes f the game as the hero knows it now.
func (g *Game) Fork(f *Fork) { copyKnown(g.world, f.overwrite(), g.world.HeroAt()) }

// CopyTo makes c the same as f.
func (f *Fork) CopyTo(c *Fork) { f.world.CopyTo(c.overwrite()) }

func (f *Fork) overwrite() *world.World {
	const looks = 128 // a search comes back to the same few tiles again and again
	if f.world == nil {
		f.world = world.Spare(looks)
		f.world.Trial.Mean = true
	}
	f.listed, f.marked = false, false
	return f.world
}

// Step is as a Game's. It goes no further than the stairs, and the hero learns nothing more.
func (f *Fork) Step(command view.Command) []view.Event {
	w := f.overwrite()
	w.Recycle()
	w.Events, w.Trial.Hearers = w.Events[:0], w.Trial.Hearers[:0]
	command = keepSecret(w, command)
	if refusal := act(w, command).Refusal; refusal != "" {
		return refuse(w, refusal)
	}
	if w.Leaving {
		effect.End(w, view.Won, "")
	}
	runJobs(w, command, ai.Think)
	return w.Events
}

// Suppose puts in a hunter that the hero has lost sight of, and returns its ID there.
func (f *Fork) Suppose(m *view.Monster) view.ID {
	w := f.overwrite()
	species, _ := content.FindMonster(m.Kind.ID)
	id := w.SpawnMonster(species, m.At, world.Mind{State: view.Hunting, Unmasked: true})
	if id != ecs.None {
		guessMind(w, id, false)
		*w.Health.Get(id) = world.Health{Now: m.Health, Max: m.Max}
		w.Timer.Reschedule(w.NextAct(id).Handle, w.Now()+m.Kind.Pace/2)
	}
	return view.ID(id)
}

// ForgetTimeline leaves the fork as a hero would imagine it who cannot tell what is coming:
// nothing is winding up, and every monster that is awake is halfway to its turn.
func (f *Fork) ForgetTimeline() {
	w := f.overwrite()
	w.Timer.CancelFunc(func(job world.Job) bool { return job.Strikes() || job.Kind == view.TurnJob })
	w.Timer.Reschedule(w.FloorJob(view.TollJob).Handle, w.Now()+w.TollEvery())
	for _, id := range w.Minds.Owners() {
		effect.Resume(w, id, w.Pace(id)/2)
	}
}

// ForgetSounds takes out whatever is known only by ear.
func (f *Fork) ForgetSounds() {
	w := f.overwrite()
	w.Echoes = w.Echoes[:0]
	w.Timer.CancelFunc(func(job world.Job) bool { return job.Loose && !effect.Known(w, &job) })
}

// SetUnheard says whether the hero is imagined to make no noise, in this fork alone.
func (f *Fork) SetUnheard(unheard bool) { f.overwrite().Trial.Unheard = unheard }

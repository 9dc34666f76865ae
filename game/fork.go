package game

import (
	"knell/ecs"
	"knell/game/ai"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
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

// Body is a creature in a Fork.
type Body struct {
	ID          view.ID
	At          grid.Point
	Health, Max int
	Statuses    view.StatusSet

	// These are only a monster's.
	Kind   *view.MonsterKind
	Mind   view.Mind
	Next   int        // the ticks until its turn or its wind-up, unless it is asleep
	Windup *view.Move // that it is in the middle of
}

// mark is the tiles of a wind-up or a fuse.
type mark struct {
	in    int
	tiles grid.Set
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

// Beats is how many the hero has.
func (f *Fork) Beats() int { return f.world.Pack().Beats }

// Holds reports whether there is a blow in the hero's hand.
func (f *Fork) Holds() bool { return f.world.Pack().Holds() }

// Clamour is the floor's.
func (f *Fork) Clamour() view.Clamour { return f.world.Meter() }

// Now is the tick.
func (f *Fork) Now() int { return f.world.Now() }

// Outcome is how the run stands.
func (f *Fork) Outcome() view.Outcome { return f.world.Outcome }

// Map is the floor, which must not be changed.
func (f *Fork) Map() *grid.Map { return &f.world.Map }

// Hero returns the hero.
func (f *Fork) Hero() Body { return f.body(f.world.Hero) }

func (f *Fork) body(id ecs.ID) Body {
	w, health := f.world, f.world.Health.Get(id)
	return Body{ID: view.ID(id), At: w.At(id), Health: health.Now, Max: health.Max, Statuses: w.StatusesOf(id)}
}

// Monsters lists the enemies. The list is good until the fork changes.
func (f *Fork) Monsters() []Body {
	if f.listed {
		return f.monsters
	}
	w := f.world
	f.monsters, f.listed = f.monsters[:0], true
	for id, mind := range w.Minds.All() {
		if w.Follows(id) {
			continue
		}
		body := f.body(id)
		body.Kind, body.Mind = &w.Monster(id).MonsterKind, mind.State
		if next := w.NextAct(id); next != nil {
			if body.Next = next.At - w.Now(); next.Job.Strikes() {
				body.Windup = next.Job.Move()
			}
		}
		f.monsters = append(f.monsters, body)
	}
	return f.monsters
}

// Due returns the ticks until a tile is struck, if it is marked.
func (f *Fork) Due(p grid.Point) (in int, marked bool) {
	if w := f.world; !f.marked {
		f.marks, f.marked = f.marks[:0], true
		for entry := range w.Timer.All() {
			if job := &entry.Job; job.Strikes() && job.Marks() && !w.Follows(job.Owner) {
				f.marks = append(f.marks, mark{in: entry.At - w.Now()})
				for _, tile := range effect.Tiles(w, job.Cast) {
					f.marks[len(f.marks)-1].tiles.Add(tile)
				}
			}
		}
	}
	for i := range f.marks {
		if f.marks[i].tiles.Has(p) {
			return f.marks[i].in, true
		}
	}
	return 0, false
}

// CanStep reports whether the hero could step onto a tile, from beside it.
func (f *Fork) CanStep(p grid.Point) bool {
	return f.world.Free(f.world.Hero, p) && effect.CanStep(f.world, f.world.Hero)
}

// ArmedTrap returns the kind of the armed trap on a tile, or nil.
func (f *Fork) ArmedTrap(p grid.Point) *view.TrapKind {
	if trap := f.world.Traps.Get(f.world.Occupant(p, world.Sunk)); trap != nil && trap.Armed {
		return &trap.Kind.Kind().TrapKind
	}
	return nil
}

// Ticks is how long something that usually takes base takes the hero.
func (f *Fork) Ticks(base int) int { return f.world.Ticks(f.world.Hero, base) }

// Pace is the time of the hero's step.
func (f *Fork) Pace() int { return f.world.Pace(f.world.Hero) }

// Left is how many more ticks a creature has a status for.
func (f *Fork) Left(id view.ID, status view.Status) int {
	if end := effect.StatusEnd(f.world, ecs.ID(id), status); end != nil {
		return end.At - f.Now()
	}
	return 0
}

// Takes is the harm of the hero's blow to a monster, as things stand.
func (f *Fork) Takes(m *Body) view.Range {
	return effect.Expected(f.world, f.world.Blow(m.At), ecs.ID(m.ID))
}

// Deals is the harm of a monster's usual attack to the hero, as things stand.
func (f *Fork) Deals(m *Body) view.Range {
	return effect.Expected(f.world, f.world.MonsterCast(ecs.ID(m.ID), 0, m.At), f.world.Hero)
}

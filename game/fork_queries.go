package game

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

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

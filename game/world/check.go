package world

import (
	"errors"
	"fmt"

	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

// Check returns what is wrong with the world, as it stands at the hero's turn.
// Bots and tests call it to catch a broken rule at the turn that breaks it.
func (w *World) Check() error {
	var faults []error
	for id, physics := range w.Physics.All() {
		if !w.Alive(id) || !grid.Interior(physics.At) || w.Occupant(physics.At, physics.Level) != id {
			faults = append(faults, fmt.Errorf("entity %d is not in its place at %v", id, physics.At))
		}
	}
	if w.Outcome != view.Playing {
		return errors.Join(faults...)
	}
	for _, id := range w.Health.Owners() {
		if err := w.checkCreature(id); err != nil {
			faults = append(faults, fmt.Errorf("creature %d at %v: %w", id, w.At(id), err))
		}
	}
	for id, trap := range w.Traps.All() {
		if burning := w.NextAct(id) != nil; burning != (!trap.Armed && !trap.Spent) {
			faults = append(faults, fmt.Errorf("the %s at %v disagrees with the timer", trap.Kind.Kind().Name, w.At(id)))
		}
	}
	if w.Acting() == ecs.None {
		faults = append(faults, errors.New("it is nobody's turn"))
	}
	if w.FloorJob(view.TollJob) == nil {
		faults = append(faults, errors.New("no toll is coming"))
	}
	return errors.Join(faults...)
}

func (w *World) checkCreature(id ecs.ID) error {
	if health := w.Health.Get(id); health.Now < 1 || health.Now > health.Max {
		return fmt.Errorf("has health %d of %d", health.Now, health.Max)
	}
	if t := w.Map.Terrain(w.At(id)); !w.Bears(t, id) {
		return fmt.Errorf("stands on %s", t)
	}
	acts, ending := 0, view.StatusSet(0)
	for entry := range w.Timer.All() {
		switch job := &entry.Job; {
		case job.Owner != id || job.Loose:
		case job.Kind == view.StatusJob:
			ending = ending.With(job.Status)
		default:
			acts++
		}
	}
	if ending != *w.Statuses.Get(id) {
		return fmt.Errorf("has statuses %b, but jobs to end %b", *w.Statuses.Get(id), ending)
	}
	want := 1
	if w.Asleep(id) || id == w.Acting() {
		want = 0
	}
	if acts != want {
		return fmt.Errorf("has %d turns and wind-ups coming, not %d", acts, want)
	}
	return nil
}

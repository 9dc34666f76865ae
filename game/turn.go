package game

import (
	"math"

	"knell/ecs"
	"knell/game/action"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
)

// act gives a command to the actor that the game has stopped for, which takes its turn.
func act(w *world.World, command view.Command) action.Result {
	if w.Outcome != view.Playing {
		return action.Result{Refusal: view.GameOver}
	}
	health, noise, actor := *w.Health.Get(w.Hero), w.Noise, w.Acting()
	w.Unscathed, w.Noise = health.Now == health.Max, 0
	w.Input.Get(actor).Command, w.Chain.Given = command, w.Chain.Given[:0]
	result := action.Take(w, actor)
	if result.Refusal != "" {
		w.Noise = noise
	}
	effect.Answer(w)
	return result
}

// runJobs is the turn loop. It flushes the timer until the turn of an actor whose Input is the
// player's. Every other actor's Input is filled by think; if that is nil, their turns are lost.
// A hero whose last command was to listen gets a turn as soon as there is anything to tell.
func runJobs(w *world.World, last view.Command, think func(*world.World, ecs.ID)) {
	if w.Outcome != view.Playing {
		return
	}
	for entry := range w.Timer.Flush(math.MaxInt) {
		job, told := &entry.Job, len(w.Events)
		switch input := w.Input.Get(job.Owner); {
		case job.Kind != view.TurnJob:
			effect.Run(w, *job)
		case input == nil: // In a fork, this is the turn of something that is only heard.
		case input.Controller == world.ByPlayer:
			return
		case think != nil:
			if think(w, job.Owner); action.Take(w, job.Owner).Refusal != "" {
				effect.Resume(w, job.Owner, view.StepTicks)
			}
		}
		if effect.Answer(w); w.Outcome != view.Playing {
			return
		}
		if last.Verb == view.Listen && (len(w.Events) > told || effect.Known(w, job)) {
			w.Timer.Reschedule(w.NextAct(w.Hero).Handle, w.Now())
		}
	}
}

// refuse returns the events of a step that was refused.
func refuse(w *world.World, why view.Refusal) []view.Event {
	w.Events = append(w.Events[:0], view.Event{Kind: view.Refused, Refusal: why})
	return w.Events
}

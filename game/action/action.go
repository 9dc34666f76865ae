// Package action is what actors may do. It reads an actor's Input component,
// checks the Command, starts its effects and schedules the actor's next turn.
// The hero and the monsters all act through [Take].
//
// Each verb checks everything before it changes anything, so that a refused
// command leaves the world as it was.
package action

import (
	"knell/ecs"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
)

// Result is how long a command took, or why it was refused.
type Result struct {
	Ticks   int
	Refusal view.Refusal
}

func took(ticks int) Result { return Result{Ticks: ticks} }

func refuse(why view.Refusal) Result { return Result{Refusal: why} }

// actor is someone taking a turn.
type actor struct {
	*world.World
	id ecs.ID
}

// Take carries out the command in an actor's Input. Unless it is refused, the
// actor's next turn is then on the timer.
func Take(w *world.World, id ecs.ID) Result {
	input := w.Input.Get(id)
	command := input.Command
	input.Command = view.Command{}

	result := actor{w, id}.perform(command)
	if result.Refusal == "" {
		effect.Resume(w, id, result.Ticks)
	}
	return result
}

func (a actor) perform(c view.Command) Result {
	rule, known := verbs[c.Verb]
	switch {
	case !known, rule.needs >= aPack && !a.Packs.Has(a.id):
		return refuse(view.Nonsense)
	case rule.needs == anItem && a.item(c) == nil:
		return refuse(view.EmptySlot)
	}
	return rule.do(a, c)
}

// time is how long something that usually takes base takes this actor.
func (a actor) time(base int) Result { return took(a.Ticks(a.id, base)) }

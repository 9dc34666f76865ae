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
	switch c.Verb {
	case view.Step:
		return a.step(c.At)
	case view.Wait:
		return a.wait()
	case view.Perform:
		return a.useMove(c.Slot, c.At)
	default:
	}
	if !a.Packs.Has(a.id) {
		return refuse(view.Nonsense)
	}
	switch c.Verb {
	case view.Attack:
		return a.attack(c.At)
	case view.Listen:
		return a.listen()
	case view.Knock:
		return a.knock()
	case view.Close:
		return a.closeDoor(c.At)
	case view.Descend:
		return a.descend()
	case view.PickUp:
		return a.pickUp()
	case view.Drop, view.Use, view.Throw:
		return a.handle(c)
	case view.Abandon:
		effect.End(a.World, view.Abandoned, "")
		return took(0)
	default:
		return refuse(view.Nonsense)
	}
}

// time is how long something that usually takes base takes this actor.
func (a actor) time(base int) Result { return took(a.Ticks(a.id, base)) }

package effect

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// blame is what did some harm: a cast, or else the cloud, status or terrain
// whose ID is cause.
type blame struct {
	cast  world.Cast // with no Owner, there is none
	cause string
}

func (b blame) event(w *world.World, kind view.EventKind, victim ecs.ID) view.Event {
	event := view.Event{Kind: kind, Whom: w.Who(victim), At: w.At(victim), Cause: b.cause}
	if b.cast.Owner != ecs.None {
		event.Who = w.Who(b.cast.Owner)
		if b.cause == "" {
			event.Move = b.cast.Move()
		}
	}
	return event
}

// id is what the run's record gives as the cause of a death.
func (b blame) id(w *world.World) string {
	switch {
	case b.cause == "" && b.cast.Ref.Table == content.OfInscription:
		return view.OwnInscription
	case b.cause != "" || b.cast.Ref.Owner() == nil:
		return b.cause
	case w.IsGhost(b.cast.Owner):
		return view.GhostCause + w.Ghost.Name
	}
	return b.cast.Ref.Owner().ID
}

// strike does one damaging effect of a cast to one victim.
func strike(w *world.World, c world.Cast, e *view.Effect, victim ecs.ID) {
	if hit(w, c, e, victim) > 0 {
		answerBlow(w, c, victim)
	}
}

// drain is a strike that gives the doer half of what it draws.
func drain(w *world.World, c world.Cast, e *view.Effect, victim ecs.ID) {
	had, nourishing := w.Health.Get(victim).Now, !summoned(w, victim)
	lost := hit(w, c, e, victim)
	if lost == 0 {
		return
	}
	if nourishing && w.Health.Has(c.Owner) {
		Heal(w, c.Owner, (min(lost, had)+1)/2)
	}
	answerBlow(w, c, victim)
}

// hit rolls an effect's harm and does it, and returns the health lost.
func hit(w *world.World, c world.Cast, e *view.Effect, victim ecs.ID) int {
	if c.Ref.Table == content.OfTrap {
		// First, so that a ward which traps break does not blunt this one.
		if React(w, victim, view.OnTrapped, c.Aim); !w.Alive(victim) {
			return 0
		}
	}
	harm, kind := damage(w, c, ops[e.Op].harm, w.Roll(e.Amount, victim), victim), view.Harmed
	switch {
	case harm == 0:
		return 0
	case warded(w, victim):
		deflect(w, victim, string(view.Warded))
	case parries(w, c, victim):
		deflect(w, victim, string(view.Parrying))
	case isBlow(w, c) && unaware(w, victim):
		kind = view.Ambushed
	}
	mislead(w, c, victim)
	raiseBlow(w, c, victim, kind)
	follower := shelter(w, c, victim)
	lost := wound(w, victim, harm, kind, blame{cast: c})
	if w.Alive(follower) {
		suffer(w, follower, lost, blame{cast: c})
	}
	return lost
}

// answerBlow is what a creature does on living through a cast's harm.
func answerBlow(w *world.World, c world.Cast, victim ecs.ID) {
	if !w.Alive(victim) {
		return
	}
	if w.Side(c.Owner) == world.Heroes && w.Minds.Has(victim) {
		keptOff := unaware(w, victim) || grid.Distance(w.HeroAt(), w.At(victim)) > 1 || c.Move().Does(view.Push)
		if keptOff && c.Owner == w.Hero && c.Move().On == "" {
			w.Minds.Get(victim).Baulk()
		}
		Alert(w, victim, w.HeroAt())
	}
	if w.Has(victim, view.Splitting) && isBlow(w, c) {
		split(w, victim)
	}
	// Reactions do not answer reactions, or two thorny foes would never stop.
	if w.Health.Has(c.Owner) && c.Owner != victim && c.Move().On == "" {
		if React(w, victim, view.OnHurt, w.At(c.Owner)); victim == w.Hero {
			Raise(w, view.OnHurt, c.Owner)
		}
	}
}

// suffer does harm that no armour turns: fire, poison, a fall.
func suffer(w *world.World, victim ecs.ID, harm int, b blame) {
	if warded(w, victim) {
		harm = 1
	}
	wound(w, victim, harm, view.Harmed, b)
}

// wound takes health from a creature, and returns how much.
func wound(w *world.World, victim ecs.ID, harm int, kind view.EventKind, b blame) int {
	if w.Outcome != view.Playing {
		return 0
	}
	if w.Is(victim, view.Shielded) {
		deflect(w, victim, view.Shielded.String())
		relieve(w, victim, view.Shielded)
		return 0
	}
	event := b.event(w, kind, victim)
	event.Amount = harm
	w.TellOf(victim, event)

	health := w.Health.Get(victim)
	health.Now -= harm
	switch {
	case health.Now <= 0 && !spare(w, victim):
		kill(w, victim, b)
	case victim == w.Hero:
		Play(w, "hurt")
	default:
		disturb(w, victim)
	}
	return harm
}

// spare lets the hero live through a killing blow, if some rule says so.
func spare(w *world.World, id ecs.ID) bool {
	switch {
	case id != w.Hero:
		return false
	case w.Unscathed:
	case w.Has(id, view.SecondWind) && !w.WindSpent:
		w.WindSpent = true
	default:
		return false
	}
	w.Health.Get(id).Now = 1
	w.Tell(view.Event{Kind: view.Spared, Whom: w.Who(id)})
	return true
}

// disturb is what any pain does to a monster.
func disturb(w *world.World, id ecs.ID) {
	w.Minds.Get(id).Wakeful = w.Now() + wakefulTicks
	if w.Minds.Get(id).State == view.Asleep {
		investigate(w, id, noise{at: w.At(id)})
	}
	if entry := w.Windup(id); entry != nil && entry.Job.Move().Fragile {
		interrupt(w, id)
	}
}

func deflect(w *world.World, id ecs.ID, by string) {
	w.TellOf(id, view.Event{Kind: view.Deflected, Whom: w.Who(id), At: w.At(id), Cause: by})
	makeNoise(w, noise{source: id, at: w.At(id), loudness: 2, sound: "block", routine: true})
}

func healShare(w *world.World, _ world.Cast, e *view.Effect, id ecs.ID) {
	Heal(w, id, w.Health.Get(id).Max*e.Amount.Min/100)
}

// Heal gives a creature back some health.
func Heal(w *world.World, id ecs.ID, amount int) {
	health := w.Health.Get(id)
	if gain := min(max(amount, 1), health.Max-health.Now); gain > 0 && w.Outcome == view.Playing {
		health.Now += gain
		w.TellOf(id, view.Event{Kind: view.Healed, Whom: w.Who(id), At: w.At(id), Amount: gain})
	}
}

package game

import (
	"slices"

	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/levels/grid"
)

var (
	wait, listen  = view.Command{Verb: view.Wait}, view.Command{Verb: view.Listen}
	hark, resound = view.Command{Verb: view.Hark}, view.Command{Verb: view.Resound}
	knock, pickUp = view.Command{Verb: view.Knock}, view.Command{Verb: view.PickUp}
)

// do takes the hero's turn, which must not be refused, and checks the invariants.
func (s *scene) do(command view.Command) *scene {
	s.t.Helper()
	require.Empty(s.t, s.try(command), "%+v", command)
	return s
}

// try takes the hero's turn, or says why it was refused.
func (s *scene) try(command view.Command) view.Refusal {
	s.t.Helper()
	events := s.Step(command)
	require.NoError(s.t, s.Check())
	if len(events) > 0 && events[0].Kind == view.Refused {
		return events[0].Refusal
	}
	playable(s.t, events)
	s.events = append(s.events, events...)
	return ""
}

// stepping is the command of one of the keys hjklyubn.
func (s *scene) stepping(key byte) view.Command {
	return view.Command{Verb: view.Step, At: s.at('@').Add(grid.Directions[slices.Index([]byte("ljhknbyu"), key)])}
}

// walk presses keys: hjklyubn step, a dot waits, and g picks up.
func (s *scene) walk(keys string) *scene {
	s.t.Helper()
	for _, key := range []byte(keys) {
		switch key {
		case '.':
			s.do(wait)
		case 'g':
			s.do(pickUp)
		default:
			s.do(s.stepping(key))
		}
	}
	return s
}

// pass waits for at least so many ticks.
func (s *scene) pass(ticks int) *scene {
	s.t.Helper()
	for end := s.View().Now + ticks; s.View().Now < end; {
		s.do(wait)
	}
	return s
}

// until listens, and stops on the very tick of the next event of a kind.
func (s *scene) until(kind view.EventKind) *scene {
	s.t.Helper()
	const patience = 2000
	for before, end := s.count(kind), s.View().Now+patience; s.count(kind) == before; {
		require.Less(s.t, s.View().Now, end, "no event of kind %s came", kind)
		s.do(listen)
	}
	return s
}

func (s *scene) knock() *scene {
	s.t.Helper()
	return s.do(knock)
}

func (s *scene) hitting(symbol byte) view.Command {
	return view.Command{Verb: view.Attack, At: s.at(symbol)}
}

func (s *scene) hit(symbol byte) *scene {
	s.t.Helper()
	return s.do(s.hitting(symbol))
}

// slay kills a monster with one blow.
func (s *scene) slay(symbol byte) *scene {
	s.t.Helper()
	s.world.Health.Get(s.id(symbol)).Now = 1
	return s.hit(symbol)
}

// slot finds an item in the pack, where it is put if need be.
func (s *scene) slot(item string) int {
	s.t.Helper()
	for i, held := range s.world.Pack().Slots {
		if held.Count > 0 && held.Kind.Kind().ID == item {
			return i
		}
	}
	return s.give(item).slot(item)
}

func (s *scene) using(item string, at byte) view.Command {
	return view.Command{Verb: view.Use, Slot: s.slot(item), At: s.at(at)}
}

func (s *scene) use(item string, at byte) *scene {
	s.t.Helper()
	return s.do(s.using(item, at))
}

func (s *scene) throwing(item string, at byte) view.Command {
	return view.Command{Verb: view.Throw, Slot: s.slot(item), At: s.at(at)}
}

func (s *scene) throw(item string, at byte) *scene {
	s.t.Helper()
	return s.do(s.throwing(item, at))
}

// editing is an edit of the next job of a kind, in a verb that the hero is taught if need be.
func (s *scene) editing(verb view.EditVerb, kind view.JobKind) view.Command {
	s.t.Helper()
	return view.Command{Verb: view.Edit, Edit: verb, Job: s.teach(verb).job(kind).ID}
}

// editingSelf is an edit of the hero's own.
func (s *scene) editingSelf(verb view.EditVerb, at byte) view.Command {
	s.t.Helper()
	return view.Command{Verb: view.Edit, Edit: verb, At: s.teach(verb).at(at)}
}

// turning swings the next wind-up towards something.
func (s *scene) turning(towards byte) view.Command {
	s.t.Helper()
	turn := s.editing(view.TurnEdit, view.WindupJob)
	turn.At = s.at(towards)
	return turn
}

// swapping trades the times of the next jobs of two kinds.
func (s *scene) swapping(kind, other view.JobKind) view.Command {
	s.t.Helper()
	swap := s.editing(view.SwapEdit, kind)
	swap.Other = s.job(other).ID
	return swap
}

func (s *scene) lettingGo(at byte) view.Command { return view.Command{Verb: view.LetGo, At: s.at(at)} }

func (s *scene) edit(verb view.EditVerb, kind view.JobKind) *scene {
	s.t.Helper()
	return s.do(s.editing(verb, kind))
}

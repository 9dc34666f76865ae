package plain

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// Speech is slow, so a report leaves out some of what the narrator says. The log has it all.

// sentencesOf words the events of some sort.
func (s *session) sentencesOf(events []view.Event, sort func(*view.Event) bool) (sentences []words.Phrase) {
	for i := range events {
		if sort(&events[i]) {
			sentences = append(sentences, words.Event(s.v, &events[i]))
		}
	}
	return sentences
}

func without(text words.Text, sentences []words.Phrase) words.Text {
	return slices.DeleteFunc(text, func(p words.Phrase) bool { return slices.Contains(sentences, p) })
}

// isNeedless reports whether a report can do without an event. A new trap is
// among the finds, and a machine that keeps time matters only from close by.
func (s *session) isNeedless(e *view.Event) bool {
	if trap := s.v.TrapAt(e.At); e.Kind == view.Triggered && trap != nil {
		return trap.Kind.KeepsTime() && !slices.ContainsFunc(e.Tiles, func(at grid.Point) bool { return grid.Distance(at, s.v.Hero.At) <= 2 })
	}
	return e.Kind == view.Spotted && e.Who.Kind != nil || e.Kind == view.Laid && e.Who.Hero
}

// isPassing reports whether an event is stale once a walk has gone on from it.
func (s *session) isPassing(e *view.Event) bool {
	return e.Kind == view.Tolled || e.Kind == view.Triggered || e.Kind == view.WoundUp || e.Kind == view.Missed
}

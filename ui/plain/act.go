package plain

import (
	"slices"

	"knell/game/view"
	"knell/ui/words"
)

// act carries out one command and reports on it, unless it must ask first.
func (s *session) act(c view.Command) {
	if s.cleared(c) {
		s.commit(c)
	}
}

// cleared reports whether a command may go ahead. If not, it has said why.
func (s *session) cleared(c view.Command) bool {
	if s.previewing {
		preview := s.game.Preview(c)
		s.say(words.Deed(s.v, c), s.forecast(c, &preview))
		return false
	}
	qualm, doubtful := s.qualmAbout(c)
	if doubtful {
		s.confirm(c, qualm)
	}
	return !doubtful
}

func (s *session) qualmAbout(c view.Command) (words.Qualm, bool) {
	preview := s.game.Preview(c)
	return words.QualmAbout(s.v, c, &preview)
}

func (s *session) confirm(c view.Command, qualm words.Qualm) {
	s.say(qualm.Title+".", qualm.Text.String())
	s.ask(question{prompt: "Type yes, or another command.", yes: func() { s.commit(c) }, grave: true})
}

func (s *session) commit(c view.Command) {
	from, depth, then, deed := s.v.Hero.At, s.v.Depth, s.v.Now, words.Deed(s.v, c)
	stepping := c.Verb == view.Step && s.v.MonsterAt(c.At) == nil
	door, bound := stepping && s.v.Map.Terrain(c.At).Solid(), from
	if stepping && !door {
		bound = c.At
	}
	switch refusal := s.step(c); {
	case refusal != "" && stepping && refusal != view.Held:
		s.say(sentence(words.Terrain(s.v.Map.Terrain(c.At))), onlyIf(refusal != view.Blocked, words.Refusal(refusal)))
	case refusal != "":
		s.say(words.Refusal(refusal))
	case s.v.Depth == depth && s.v.Hero.At == from && bound != from:
		s.report("You end up where you were.", "")
	case s.v.Depth == depth && s.v.Hero.At != bound:
		s.report("You end up "+words.Offset(from, s.v.Hero.At)+" of where you were.", "")
	case door:
		s.report("You open the door.", "")
	case stepping:
		s.report(sentence(words.Direction(from, c.At)), "")
	case c.Verb == view.Knock:
		s.report("You rap on the floor.", "")
	case c.Verb == view.Wait || c.Verb == view.Listen:
		s.report("", "You wait "+words.Count(s.v.Now-then, "tick")+".")
	default:
		s.report("", deed)
	}
}

// step sends a command to the game, and keeps its events for the next report.
func (s *session) step(c view.Command) view.Refusal {
	events := s.game.Step(c)
	if len(events) > 0 && events[0].Kind == view.Refused {
		return events[0].Refusal
	}
	s.observe(events)
	return ""
}

func (s *session) observe(events []view.Event) {
	s.v = s.game.View()
	if s.v.Depth != s.depth {
		s.floor = newFloor(s.v)
		s.untold = slices.DeleteFunc(s.untold, func(e view.Event) bool { return e.Kind == view.Sounded })
	}
	s.pilot.Notice(s.v, events)
	s.Met.Meet(s.v, events)
	s.untold = append(s.untold, events...)
}

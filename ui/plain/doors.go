package plain

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

func (s *session) open(p phrase) problem {
	return s.swing(p, (*session).open, view.Step, "There is no closed door beside you.", grid.Door, grid.LockedDoor)
}

func (s *session) shut(p phrase) problem {
	return s.swing(p, (*session).shut, view.Close, words.Refusal(view.NoDoor), grid.OpenDoor)
}

// swing acts on the adjacent door that is named, or on the only one.
func (s *session) swing(p phrase, again handler, verb view.Verb, none string, kinds ...grid.Terrain) problem {
	doors := slices.DeleteFunc(s.tilesOf(kinds...), func(at grid.Point) bool { return grid.Distance(at, s.v.Hero.At) != 1 })
	if p.args = slices.DeleteFunc(p.args, func(word string) bool { return word == "door" }); len(p.args) > 0 {
		named, trouble := s.place(p.args)
		if trouble != "" {
			return trouble
		}
		doors = slices.DeleteFunc(doors, func(at grid.Point) bool { return at != named })
	}
	switch len(doors) {
	case 0:
		return problem(none)
	case 1:
		s.act(view.Command{Verb: verb, At: doors[0]})
	default:
		s.askRest("There are doors "+words.List(s.directions(doors))+". Which?", p, again)
	}
	return ""
}

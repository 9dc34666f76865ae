package plain

import (
	"slices"

	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/words"
)

// withoutDoor drops the word "door", which as a place would mean the nearest of any sort.
func withoutDoor(p phrase) phrase {
	return phrase{p.verb, slices.DeleteFunc(p.args, func(word string) bool { return word == "door" })}
}

func (s *session) shut(p phrase) problem { return ordering(keys.Close)(s, withoutDoor(p)) }

// open steps into the closed door that is named, or the only one beside the hero.
func (s *session) open(p phrase) problem {
	doors := slices.DeleteFunc(s.tilesOf(grid.Door, grid.LockedDoor), func(at grid.Point) bool { return grid.Distance(at, s.v.Hero.At) != 1 })
	if p = withoutDoor(p); len(p.args) > 0 {
		named, trouble := s.place(p.args)
		if trouble != "" {
			return trouble
		}
		doors = slices.DeleteFunc(doors, func(at grid.Point) bool { return at != named })
	}
	switch len(doors) {
	case 0:
		return "There is no closed door beside you."
	case 1:
		s.submit(s.game.Step(doors[0]))
	default:
		s.askRest("There are doors "+words.List(s.directions(doors))+". Which?", p, (*session).open)
	}
	return ""
}

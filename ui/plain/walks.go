package plain

import (
	"knell/levels/grid"
	"knell/ui/keys"
)

func (s *session) travel(p phrase) problem {
	if len(p.args) == 0 {
		s.exits()
		s.items()
		s.say("Type go and a handle, a name or a place.")
		return ""
	}
	at, trouble := s.place(p.args)
	switch _, byHand := parseOffset(p.args); {
	case trouble != "":
	case grid.Distance(at, s.v.Hero.At) == 1 && (byHand || s.v.MonsterAt(at) == nil && s.hazard(at) == ""):
		s.submit(s.game.Step(at))
	default:
		s.submit(s.game.Travel(at))
	}
	return trouble
}

func (s *session) dash(p phrase) problem {
	step, ok := parseOffset(p.args)
	if !ok || grid.Distance(grid.Point{}, step) != 1 {
		return "Give a direction, as in: run east."
	}
	return ordering(keys.Running(step))(s, phrase{})
}

func (s *session) fight(p phrase) problem {
	if len(p.args) == 0 {
		return ordering(keys.Fight)(s, p)
	}
	at, trouble := s.place(p.args)
	switch quarry := s.v.MonsterAt(at); {
	case trouble != "":
	case quarry == nil:
		return "No monster is in sight there. To swing at a tile, type strike."
	default:
		s.submit(s.game.Fight(quarry))
	}
	return trouble
}

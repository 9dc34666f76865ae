package plain

import (
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// withItem finds the item that a phrase begins with, and asks for one if it has none.
func (s *session) withItem(p phrase, name string, again handler, do func(slot int, rest []string) problem) problem {
	if len(p.args) == 0 {
		s.askRest(words.Capital(name)+" what? "+strings.Join(s.packLines(s.slots(anyItem)), " "), p, again)
		return ""
	}
	slot, rest, trouble := s.item(p.args)
	if trouble != "" {
		return trouble
	}
	return do(slot, rest)
}

// actAlone carries out a command that takes nothing after its item.
func (s *session) actAlone(c view.Command, rest []string) problem {
	if len(rest) > 0 {
		return problemf("Nothing may follow %s.", words.The(s.v.Hero.Pack[c.Slot].Kind.Name))
	}
	s.act(c)
	return ""
}

func (s *session) take(p phrase) problem {
	if len(p.args) > 0 {
		at, trouble := s.place(p.args)
		if trouble != "" {
			return trouble
		}
		if at != s.v.Hero.At && (s.v.TrapAt(at) == nil || grid.Distance(at, s.v.Hero.At) > 1) {
			return problemf("It is %s. Type go %s first.", s.where(at), strings.Join(p.args, " "))
		}
	}
	s.act(view.Command{Verb: view.PickUp, At: s.v.Hero.At})
	return ""
}

func (s *session) drop(p phrase) problem {
	return s.withItem(p, "drop", (*session).drop, func(slot int, rest []string) problem {
		return s.actAlone(view.Command{Verb: view.Drop, Slot: slot}, rest)
	})
}

func (s *session) throw(p phrase) problem {
	return s.withItem(p, "throw", (*session).throw, func(slot int, rest []string) problem {
		c := view.Command{Verb: view.Throw, Slot: slot, At: s.v.Hero.At}
		if item := s.v.Hero.Pack[slot]; item.Kind.Class == view.Launcher && !item.InUse {
			s.act(c)
			return ""
		}
		return s.aim(c, rest, p, (*session).throw)
	})
}

func (s *session) fire(p phrase) problem {
	if len(p.args) > 0 && len(s.slotsCalled(p.args[:1])) > 0 {
		return s.throw(p)
	}
	slots := slices.Concat(
		s.slots(func(item view.Item) bool { return item.Kind.Class == view.Launcher && item.Charges > 0 }),
		s.slots(func(item view.Item) bool { return item.Kind.Class == view.Missile }))
	if len(slots) == 0 {
		return "You have nothing to fire. You can throw any item."
	}
	s.say(onlyIf(len(p.args) == 0, sentence(words.ItemName(s.v.Hero.Pack[slots[0]]))))
	return s.throw(phrase{"throw", append([]string{slotLetter(slots[0])}, p.args...)})
}

func (s *session) use(p phrase) problem {
	return s.withItem(p, "use", (*session).use, func(slot int, rest []string) problem {
		item, c := s.v.Hero.Pack[slot], view.Command{Verb: view.Use, Slot: slot, At: s.v.Hero.At}
		if trouble := misuse(p.verb, item); trouble != "" {
			return trouble
		}
		switch kind := item.Kind; {
		case kind.Class == view.Missile || kind.Class == view.Launcher && item.InUse:
			return s.throw(p)
		case kind.Class == view.Instrument && item.Charges == 0:
			return problem(words.Refusal(view.NoCharges))
		case kind.Aim == view.AimNowhere:
			return s.actAlone(c, rest)
		case kind.Aim == view.AimTile:
			return s.aim(c, rest, p, (*session).use)
		default:
			return s.edit(c, rest, p)
		}
	})
}

// misuse keeps a particular verb from doing something else: "wield sword" must
// not put the sword away.
func misuse(verb string, item view.Item) problem {
	class, name := item.Kind.Class, words.The(item.Kind.Name)
	switch {
	case verb == "use" || len(verb) == 1, verb == "remove" && class.Gear() && item.InUse, verb == "reload" && class == view.Launcher && !item.InUse:
		return ""
	case verb != words.UseVerb(class):
		return problemf("You cannot %s %s.", verb, name)
	case class.Gear() && item.InUse:
		return problemf("You already %s %s.", verb, name)
	default:
		return ""
	}
}

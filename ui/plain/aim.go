package plain

import (
	"slices"
	"strings"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

func (s *session) fight(p phrase) problem {
	c, stop := s.pilot.Fight(s.v)
	if len(p.args) > 0 {
		at, trouble := s.place(p.args)
		if trouble != "" {
			return trouble
		}
		quarry := s.v.MonsterAt(at)
		if quarry == nil {
			return "No monster is in sight there. To swing at a tile, type strike."
		}
		if stop.Reason != auto.LowHealth && stop.Reason != auto.Threatened {
			c, stop = s.pilot.Engage(s.v, quarry)
		}
	}
	if stop.Reason != auto.Going {
		s.say(s.explain(stop))
	} else {
		s.act(c)
	}
	return ""
}

func (s *session) strike(p phrase) problem {
	return s.aim(view.Command{Verb: view.Attack}, p.args, p, (*session).strike)
}

func (s *session) preview(p phrase) problem {
	if len(p.args) == 0 {
		return "Give an action, as in: preview throw stone m1."
	}
	s.previewing = true
	defer func() { s.previewing = false }()
	return s.obey(p.args)
}

// aim points a command at the place that target names. With none, it previews
// the likeliest and asks.
func (s *session) aim(c view.Command, target []string, p phrase, again handler) (trouble problem) {
	if len(target) > 0 {
		if c.At, trouble = s.place(target); trouble == "" {
			s.act(c)
		}
		return trouble
	}
	best, found := s.likeliest(c)
	if !found {
		s.askRest("Where? Give a handle, or a place such as 3 east.", p, again)
		return ""
	}
	c.At = best.at
	if c.Verb == view.Attack {
		s.act(c)
		return ""
	}
	preview := s.game.Preview(c)
	s.say(sentence("at "+best.label(), s.where(best.at)), s.forecast(c, &preview))
	if !s.previewing {
		s.ask(question{prompt: "Yes, no, or another place?", yes: func() { s.act(c) }, more: s.completion(p, again)})
	}
	return ""
}

// likeliest is the nearest monster that a command would hit; or else the nearest
// monster, or armed trap in sight, that it could be aimed at.
func (s *session) likeliest(c view.Command) (best thing, found bool) {
	consider := func(t thing, id view.ID) (hits bool) {
		c.At = t.at
		preview := s.game.Preview(c)
		hits = preview.Harms(id)
		if preview.Refusal == "" && (hits || !found) {
			best, found = t, true
		}
		return hits
	}
	for i := range s.v.Monsters {
		if m := &s.v.Monsters[i]; consider(s.monsterThing(m), m.ID) {
			break
		}
	}
	for _, t := range s.knownTraps() {
		if !found && c.Verb != view.Attack && t.Armed && s.v.Visible.Has(t.At) {
			consider(s.trapThing(t), t.ID)
		}
	}
	return best, found
}

// forecast adds to words.Forecast what the screen would draw on the map.
func (s *session) forecast(c view.Command, p *view.Preview) string {
	text := words.Forecast(s.v, p)
	if p.Refusal != "" {
		return text.String()
	}
	for i := range text {
		if text[i].Tone == words.Good { // "2-3 to the rat" would be heard as "2 to 3 to the rat"
			text[i].Text = strings.Replace(text[i].Text, " to ", " damage to ", 1)
		}
	}
	if n := len(p.Path); n > 0 && p.Path[n-1] != c.At {
		text = text.Then(words.Plain.Sayf("It stops short, %s.", s.where(p.Path[n-1])))
	}
	if len(p.Area) > 1 {
		text = text.Then(words.Plain.Say(sentence("it covers "+words.Count(len(p.Area), "tile"), onlyIf(slices.Contains(p.Area, s.v.Hero.At), "yours too"))))
	}
	if c.Verb == view.Step && s.v.MonsterAt(c.At) == nil && grid.InBounds(c.At) && s.hazard(c.At) != "" {
		text = text.Then(words.Plain.Sayf("Beware: %s.", s.hazard(c.At)))
	}
	return text.String()
}

package plain

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/words"
)

// ordering makes the handler of an action that the controller knows.
func ordering(action keys.Action) handler {
	return func(s *session, p phrase) problem {
		order, _ := s.game.Order(action)
		return s.pursue(order, p)
	}
}

// pursue answers an order's prompts from the words of a phrase, and submits it. If the
// words run out, it asks for more.
func (s *session) pursue(order control.Order, p phrase) problem {
	switch prompt := order.Prompt; {
	case order.Refusal != nil:
		return problem(order.Refusal.String())
	case prompt == nil && len(p.args) > 0:
		return problemf("Nothing more is needed, so %q is not understood.", strings.Join(p.args, " "))
	case prompt == nil:
		s.submit(order)
		return ""
	case prompt.Form == control.OnMap:
		return s.chooseTile(prompt, p)
	case prompt.Form == control.OnTimeline:
		return s.chooseJob(prompt, p)
	case prompt.Form == control.ToEdit:
		return s.chooseEdit(prompt, p)
	case prompt.Form == control.InPack:
		return s.chooseItem(prompt, p)
	case prompt.Form == control.SideBySide:
		return s.chooseOffer(prompt, p)
	default:
		return s.chooseListed(prompt, p)
	}
}

// askAbout leaves a prompt open for the next line.
func (s *session) askAbout(prompt *control.Prompt, text string, p phrase) {
	s.askRest(text, p, func(s *session, p phrase) problem { return s.pursue(control.Order{Prompt: prompt}, p) })
}

func (s *session) chooseItem(prompt *control.Prompt, p phrase) problem {
	option, rest, trouble := s.item(prompt.Options, p.args)
	switch {
	case option == nil && prompt.Optional:
		option, rest = &prompt.Options[max(prompt.Likeliest, 0)], p.args
		s.say(onlyIf(len(rest) == 0, sentence(option.Label)))
	case len(p.args) == 0:
		s.askAbout(prompt, prompt.Title+" "+strings.Join(packLines(prompt.Options), " "), p)
		return ""
	case option == nil:
		return trouble
	}
	if c := s.named(p.verb); c != nil && c.action == keys.Use {
		if trouble = misuse(p.verb, option.Item); trouble != "" {
			return trouble
		}
	}
	if option.Command.Verb == view.Throw { // An empty launcher is reloaded, wherever it is aimed.
		rest = nil
	}
	return s.pursue(option.Order, phrase{p.verb, rest})
}

func (s *session) chooseListed(prompt *control.Prompt, p phrase) problem {
	var lines []string
	for i := range prompt.Options {
		option := &prompt.Options[i]
		if len(p.args) > 0 && (p.args[0] == string(option.Key) || calls(p.args[:1], option.Label)) {
			return s.pursue(option.Order, phrase{p.verb, p.args[1:]})
		}
		lines = append(lines, optionLine(option))
	}
	if len(p.args) > 0 {
		return problemf("%q is not one of these. %s", p.args[0], strings.Join(lines, " "))
	}
	s.askAbout(prompt, prompt.Title+" "+strings.Join(lines, " "), p)
	return ""
}

// chooseTile takes the rest of the words for a place. With none, it previews the likeliest and asks.
func (s *session) chooseTile(prompt *control.Prompt, p phrase) problem {
	if len(p.args) > 0 {
		at, trouble := s.place(p.args)
		if trouble != "" {
			return trouble
		}
		return s.pursue(prompt.Tile(at).Order, phrase{verb: p.verb})
	}
	if prompt.Likeliest < 0 {
		s.askAbout(prompt, "Where? Give a handle, or a place such as 3 east.", p)
		return ""
	}
	best := prompt.Options[prompt.Likeliest]
	if prompt.Obvious || prompt.Optional {
		return s.pursue(best.Order, p)
	}
	s.say(sentence("at "+cmp.Or(s.obstacle(best.At), groundName(s.v.Map.Terrain(best.At))), s.where(best.At)), s.forecast(&best.Order))
	if !s.previewing {
		s.askAbout(prompt, "Yes, no, or another place?", p)
		s.question.yes = func() { s.quote(string(s.pursue(best.Order, p))) }
	}
	return ""
}

// chooseJob takes a word for a job. With none, it lists those that can be chosen.
func (s *session) chooseJob(prompt *control.Prompt, p phrase) problem {
	if len(p.args) == 0 {
		s.number()
		s.say(prompt.Title)
		for i := range prompt.Options {
			s.say(onlyIf(prompt.Options[i].Refusal == nil, s.jobLine(i)))
		}
		s.askAbout(prompt, "Which job? Type j and its number.", p)
		return ""
	}
	id, trouble := s.job(p.args[0])
	i := slices.IndexFunc(prompt.Options, func(o control.Option) bool { return o.Job == id })
	if i < 0 {
		return cmp.Or(trouble, problem(words.Refusal(view.NoSuchJob)))
	}
	return s.pursue(prompt.Options[i].Order, phrase{p.verb, p.args[1:]})
}

func (s *session) preview(p phrase) problem {
	if len(p.args) == 0 {
		return "Give an action, as in: preview throw stone m1."
	}
	s.previewing = true
	defer func() { s.previewing = false }()
	return s.obey(p.args)
}

// forecast adds to an order's outlook what the screen would draw on the map.
func (s *session) forecast(order *control.Order) string {
	text, c, area := slices.Clone(order.Outlook(s.v)), order.Command, order.Preview.Area
	if order.Preview.Refusal != "" {
		return text.String()
	}
	for i := range text {
		if text[i].Tone == words.Good && unicode.IsDigit(rune(text[i].Text[0])) { // "2-3 to the rat" would be heard as "2 to 3 to the rat"
			text[i].Text = strings.Replace(text[i].Text, " to ", " damage to ", 1)
		}
	}
	if len(area) > 1 {
		text = text.Then(words.Plain.Say(sentence("it covers "+words.Count(len(area), "tile"), onlyIf(slices.Contains(area, s.v.Hero.At), "yours too"))))
	}
	if c.Verb == view.Step && s.v.MonsterAt(c.At) == nil && s.hazard(c.At) != "" {
		text = text.Then(words.Plain.Sayf("Beware: %s.", s.hazard(c.At)))
	}
	return text.String()
}

package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/words"
)

// chooseEdit takes a verb and a job, in either order. With no job it previews the likeliest, and
// with no verb it previews each.
func (s *session) chooseEdit(prompt *control.Prompt, p phrase) problem {
	verb, rest := prompt.Verb, slices.Clone(p.args)
	if i := slices.IndexFunc(rest, isVerb); i >= 0 {
		verb, rest = words.VerbNamed(rest[i]), slices.Delete(rest, i, i+1)
	}
	job, named := prompt.Options[prompt.Likeliest].Job, len(rest) > 0
	if named && (verb != view.CueEdit || isSelf(rest[0])) {
		var trouble problem
		if job, trouble = s.job(rest[0]); trouble != "" {
			return trouble
		}
		rest = rest[1:]
	}
	options := prompt.Verbs(job)
	chosen := slices.IndexFunc(options, func(o control.Option) bool { return o.Verb == verb })
	switch {
	case verb == view.NoEdit && len(rest) > 0:
		return problemf("%q is no verb. %s", rest[0], suggest(rest[0], s.verbs(), "You know "+words.List(s.verbs())+"."))
	case verb == view.NoEdit && !named:
		s.timeline()
		s.askEdit(prompt, "Which verb, and which job? You know "+words.List(s.verbs())+". Type, for one: delay j1.", p)
	case verb == view.NoEdit:
		for i := range options {
			s.say(s.offer(&options[i]))
		}
		s.askEdit(prompt, "Which verb?", p)
	case chosen < 0:
		return problem(words.Refusal(view.Untaught))
	case named || options[chosen].Refusal != nil || options[chosen].Prompt != nil || s.previewing:
		return s.pursue(options[chosen].Order, phrase{p.verb, rest})
	default:
		s.say(s.offer(&options[chosen]))
		s.askEdit(prompt, "Yes, no, or another job?", p)
		s.question.yes = func() { s.submit(options[chosen].Order) }
	}
	return ""
}

func isVerb(word string) bool { return words.VerbNamed(word) != view.NoEdit }

func isSelf(word string) bool { return slices.Contains([]string{"me", "self", "you"}, word) }

func (s *session) askEdit(prompt *control.Prompt, text string, p phrase) {
	s.askAbout(prompt, text, p)
	s.question.takesVerb = true
}

// verbs names the edits that the hero knows.
func (s *session) verbs() (names []string) {
	for verb := range view.EditVerbs {
		if s.v.Hero.Verbs.Has(verb) {
			names = append(names, verb.String())
		}
	}
	return names
}

// offer says what a verb would cost and do, aimed as it is likeliest to be, or why it does not work.
func (s *session) offer(verb *control.Option) string {
	order := verb.Likeliest()
	if order.Refusal != nil {
		return words.Capital(verb.Label) + ": no. " + order.Refusal.String()
	}
	deed := words.Aiming(s.v, view.Command{Verb: view.Edit, Edit: verb.Verb, Job: verb.Job})
	return strings.TrimSpace(sentence(deed, words.Count(verb.Verb.Kind().Beats, "beat")) + " " + s.forecast(&order))
}

// letGo reads "let go" as one word.
func (s *session) letGo(p phrase) problem {
	return ordering(keys.LetGo)(s, phrase{p.verb, slices.DeleteFunc(p.args, func(word string) bool { return word == "go" || word == "it" })})
}

func (s *session) beatsText() string {
	return cmp.Or(onlyIf(s.v.Hero.Beats == 0, "No beats."), words.Count(s.v.Hero.Beats, "beat")+".")
}

func (s *session) clamourText() string {
	return "Clamour " + strconv.Itoa(s.v.Clamour.Level) + ": " + words.NextMark(&s.v.Clamour) +
		onlyIf(s.v.Clamour.Brazen && s.v.Clamour.Affords(view.PealClamour), ", and you can spend it") + "."
}

// meterNews gives the hero's beats and the floor's clamour, if they have changed. A toll's share can wait for the next deed's.
func (s *session) meterNews() string {
	beats, level := s.v.Hero.Beats, s.v.Clamour.Level
	news := onlyIf(beats != s.beats, s.beatsText()) + " " + onlyIf(level != s.clamour && (level != s.clamour+view.TollClamour || !s.v.Drowned), s.clamourText())
	s.beats, s.clamour = beats, level
	return news
}

package plain

import (
	"slices"
	"strings"
)

// question is what the next line may answer. The zero question is none.
type question struct {
	prompt string
	yes    func()
	grave  bool                        // y will not do for yes, since it is also a step
	more   func(args []string) problem // takes the rest of an unfinished command
}

func (q *question) open() bool { return q.prompt != "" }

func (s *session) ask(q question) {
	s.question = q
	s.say(q.prompt)
}

// askRest asks for what a command lacks, and tries it again with that added.
func (s *session) askRest(prompt string, p phrase, do handler) {
	s.ask(question{prompt: prompt, more: s.completion(p, do)})
}

func (s *session) completion(p phrase, do handler) func([]string) problem {
	previewing := s.previewing
	return func(args []string) problem {
		s.previewing = previewing
		defer func() { s.previewing = false }()
		return do(s, phrase{p.verb, slices.Concat(p.args, args)})
	}
}

// reply answers the open question. A command drops it, unless it only asks for
// facts; and a slip leaves it open.
func (s *session) reply(typed []string) problem {
	q, word := s.question, strings.Join(tokens(typed), " ")
	s.question = question{}
	var trouble problem
	switch {
	case len(typed) == 0:
		s.ask(q)
	case word == "no" || word == "cancel" || word == "n" && q.yes != nil:
		s.say("Cancelled.")
	case q.yes != nil && (word == "yes" || word == "y" && !q.grave):
		q.yes()
	case q.grave && word == "y":
		trouble = "Type yes in full, or no."
	case q.more != nil && s.named(typed[0]) == nil && typed[0] != "?":
		if trouble = q.more(tokens(typed)); trouble != "" {
			trouble += " Try again, or type no."
		}
	default:
		if c, _ := s.resolve(typed); c != nil && c.onlyTells() {
			s.question = q
		}
		trouble = s.obey(typed)
	}
	if trouble != "" {
		s.question = q
	}
	return trouble
}

package plain

import (
	"slices"
	"strings"

	"knell/ui/keys"
)

// question is what the next line may answer. The zero question is none.
type question struct {
	prompt    string
	yes       func()
	takesVerb bool                        // rest is then an edit, not a wait
	more      func(args []string) problem // takes the rest of an unfinished command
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
	if len(typed) == 0 {
		s.ask(q)
		return ""
	}
	switch c, args := s.resolve(typed); {
	case word == "no" || word == "cancel" || word == "n" && q.yes != nil:
		s.say("Cancelled.")
	case q.yes != nil && c != nil && c.action == keys.Confirm && len(args) == 0:
		q.yes()
	case q.yes != nil && word == "y":
		trouble = "Type yes in full, or no."
	case q.more != nil && s.isStep(word):
		trouble = problemf("%q is also a step, so it is no answer. Spell it out, as in 1 east or j1, or type no.", word)
	case q.more != nil && (s.named(typed[0]) == nil || len(word) == 1 || q.takesVerb && isVerb(typed[0])) && typed[0] != "?":
		if trouble = q.more(tokens(typed)); trouble != "" {
			trouble += " Try again, or type no."
		}
	default:
		if c != nil && c.onlyTells() {
			s.question = q
		}
		trouble = s.obey(typed)
	}
	if trouble != "" {
		s.question = q
	}
	return trouble
}

// isStep reports whether a line is one of the short ways to step, which are typed fast and ahead.
func (s *session) isStep(line string) bool {
	return s.Keys.Action(keys.Key(line)).Steps() || slices.Contains([]string{"n", "s", "e", "w", "ne", "nw", "se", "sw"}, line)
}

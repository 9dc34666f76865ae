package plain

import (
	"slices"
	"strings"

	"knell/ui/command"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/keys"
	"knell/ui/words"
)

// hear answers one line.
func (s *session) hear(l line) {
	typed, trouble := strings.Fields(l.text), l.problem
	if len(typed) == 0 && strings.Contains(l.text, "\t") {
		typed = []string{string(keys.Tab)}
	}
	switch {
	case trouble != "":
	case s.question.open():
		trouble = s.reply(typed)
	case len(typed) > 0:
		trouble = s.obey(typed)
	case s.run == nil:
		s.tell(s.control.Continue())
	}
	s.quote(string(trouble))
	s.news()
}

// obey carries out a command, given as the words that were typed.
func (s *session) obey(typed []string) problem {
	c, args := s.resolve(typed)
	switch {
	case c == nil && s.run == nil && len(s.kitsCalled(tokens(typed))) == 1:
		return s.start(phrase{args: tokens(typed)})
	case c == nil:
		return s.unknown(typed[0])
	case c.Group == command.Managing && s.previewing:
		return "Only a move or an action can be previewed."
	case c.Group != command.Managing && s.run == nil:
		return problem("Not yet. " + s.choices())
	case (c.Group == command.Moving || c.Group == command.Acting) && !s.playing():
		return problem(words.Refusal(view.GameOver) + " " + s.choices())
	case c.Usage == "" && len(args) > 0:
		return problemf("Type %s by itself: it %s", c.names[0], c.purpose())
	}
	return c.do(s, phrase{strings.ToLower(typed[0]), args})
}

// resolve finds the command that a line means, and its arguments. The points of
// the compass come before the full-screen keys, so that n is always north.
func (s *session) resolve(typed []string) (*entry, []string) {
	first, args := typed[0], tokens(typed[1:])
	if _, ok := parseOffset(tokens(typed)); ok && (first != "S" || len(args) > 0) {
		return s.named("go"), tokens(typed)
	}
	if isVerb(first) && (len(args) > 0 || s.named(first) == nil) { // By itself, rest waits.
		return s.named("edit"), tokens(typed)
	}
	if c := s.named(first); c != nil {
		return c, args
	}
	// T is the timeline, but T with an item after it can only mean t.
	for _, key := range []string{first, strings.ToLower(first), strings.ToUpper(first), words.Capital(strings.ToLower(first))} {
		action := s.Keys.Action(keys.Key(key))
		if step, runs := action.Direction(); len(key) == 1 && step != (grid.Point{}) && len(args) == 0 {
			way := []string{string(keys.Stepping(step))}
			if runs {
				return s.named("run"), way
			}
			return s.named("go"), way
		}
		for i := range s.commands {
			if c := &s.commands[i]; action != "" && c.action == action && (c.Usage != "" || len(args) == 0) {
				return c, args
			}
		}
	}
	return nil, nil
}

func (s *session) named(name string) *entry {
	for i := range s.commands {
		if slices.Contains(s.commands[i].names, strings.ToLower(name)) {
			return &s.commands[i]
		}
	}
	return nil
}

// tokens puts words in lower case, less punctuation and the small words that
// make a command read as English.
func tokens(typed []string) []string {
	parts := strings.FieldsFunc(strings.ToLower(strings.Join(typed, " ")), func(c rune) bool { return strings.ContainsRune(` ,."`, c) })
	return slices.DeleteFunc(parts, func(word string) bool {
		return slices.Contains([]string{"the", "at", "to", "on", "of", "up", "with", "and", "my"}, word)
	})
}

// calls reports whether each of some words is a word of name, or a fair start of one.
func calls(typed []string, name string) bool {
	parts := strings.Fields(strings.ToLower(name + " " + strings.ReplaceAll(name, "-", " ")))
	for _, word := range typed {
		if !slices.ContainsFunc(parts, func(part string) bool {
			return part == word || part+"s" == word || len(word) > 2 && strings.HasPrefix(part, word)
		}) {
			return false
		}
	}
	return len(typed) > 0
}

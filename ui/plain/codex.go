package plain

import (
	"slices"
	"strings"

	"knell/ui/manual"
	"knell/ui/words"
)

func (s *session) codex(p phrase) problem {
	entries, total := manual.Entries(s.Met, s.Codex())
	met := len(entries)
	entries = append(entries, manual.Reference(s.Codex())...)
	var titles []string
	var fits []words.Entry
	for _, entry := range entries {
		if len(p.args) == 0 || calls(p.args, entry.Title) {
			titles, fits = append(titles, entry.Title), append(fits, entry)
		}
		if len(p.args) > 0 && slices.Equal(tokens([]string{entry.Title}), p.args) {
			s.describe(entry)
			return ""
		}
	}
	switch {
	case len(p.args) == 0:
		s.sayf("You have met %d of %d kinds. Type codex and a name.", met, total)
		s.say(sentence(titles...))
	case len(fits) == 0:
		return problemf("You have met nothing called %q.", strings.Join(p.args, " "))
	case len(fits) == 1:
		s.describe(fits[0])
	default:
		s.say("More than one fits:", words.List(titles)+".")
	}
	return ""
}

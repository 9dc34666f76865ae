package plain

import (
	_ "embed" // for the topics
	"slices"
	"strings"

	"knell/ui/command"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/words"
)

// topics are written for the ear: the manual's own speak of rows and glyphs.
//
//go:embed topics.txt
var topics string

func (s *session) help(p phrase) problem {
	name := "help"
	if len(p.args) > 0 {
		name = p.args[0]
	}
	var names []string
	answered := len(s.answer)
	for _, topic := range strings.Split(topics, "# ")[1:] {
		title, body, _ := strings.Cut(topic, "\n")
		title = strings.TrimSpace(title)
		if names = append(names, title); title == name {
			s.list(strings.Split(body, "\n"), "")
		}
	}
	for i := range s.commands {
		c := &s.commands[i]
		names = append(names, c.names[0], string(c.Group))
		s.say(onlyIf(string(c.Group) == name, s.synopsis(c)))
	}
	for status := view.NoStatus + 1; status < view.Statuses; status++ {
		s.say(onlyIf(name == "conditions" || name == words.Status(status), words.DescribeStatus(status)))
	}
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		s.say(onlyIf(name == "verbs" || name == verb.String(), words.DescribeVerb(verb).String()))
	}
	if len(s.answer) > answered {
		return ""
	}
	if c, _ := s.resolve([]string{name}); c != nil {
		s.say(s.synopsis(c), onlyIf(len(c.names) > 1, "Also: "+strings.Join(c.names[1:], ", ")+"."))
		return ""
	}
	return problemf("There is no help on %q. %s", name, suggest(name, append(names, "conditions", "verbs"), "Type help for the topics."))
}

// purpose says what a command does, to follow "it".
func (c *entry) purpose() string { return onlyIf(c.Group == command.Asking, "tells ") + c.Help + "." }

func (s *session) synopsis(c *entry) string {
	short := s.shortForm(c)
	return words.Capital(c.names[0]) + onlyIf(c.Usage != "", " ("+c.Usage+")") + onlyIf(short != "", ", or "+short) + ": " + c.Help + "."
}

// shortForm is the first of a command's keys that works here, spelt out for a
// screen reader that skips punctuation; or else its shortest name.
func (s *session) shortForm(c *entry) string {
	spoken := map[keys.Key]string{".": "full stop", ",": "comma", ">": "greater-than", "?": "question mark", "!": "exclamation mark", "=": "equals", "_": "underscore", "@": "at sign"}
	for _, key := range s.Keys.Keys(c.action) {
		if meant, _ := s.resolve([]string{string(key)}); meant != c || len(key) > 1 {
			continue
		}
		if name, ok := spoken[key]; ok {
			return name
		}
		return onlyIf(strings.ToLower(string(key)) != string(key), "capital ") + string(key)
	}
	shortest := slices.MinFunc(c.names, func(a, b string) int { return len(a) - len(b) })
	return onlyIf(len(shortest) <= 2 && shortest != c.names[0], shortest)
}

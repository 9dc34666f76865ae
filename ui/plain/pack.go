package plain

import (
	"strings"

	"knell/game/view"
	"knell/ui/words"
)

func slotLetter(slot int) string { return string(rune('a' + slot)) }

// packLine has a colon after the letter, or a screen reader says "a sword".
func packLine(slot int, item view.Item) string {
	return strings.ToUpper(slotLetter(slot)) + ": " + strings.TrimSuffix(words.ItemName(item)+", "+words.ItemState(item), ", ") + "."
}

func (s *session) packLines(slots []int) (lines []string) {
	for _, slot := range slots {
		lines = append(lines, packLine(slot, s.v.Hero.Pack[slot]))
	}
	return lines
}

func (s *session) slots(wanted func(view.Item) bool) (slots []int) {
	for slot, item := range &s.v.Hero.Pack {
		if item.Count > 0 && wanted(item) {
			slots = append(slots, slot)
		}
	}
	return slots
}

func anyItem(view.Item) bool { return true }

func (s *session) slotsCalled(name []string) []int {
	return s.slots(func(item view.Item) bool { return calls(name, item.Kind.Name+" "+words.ItemName(item)) })
}

// item reads a letter or a name from the start of args, and returns the rest.
func (s *session) item(args []string) (slot int, rest []string, trouble problem) {
	if len(args) > 1 && (args[0] == "a" || args[0] == "an") && len(args[1]) > 1 && len(s.slotsCalled(args[1:2])) > 0 {
		args = args[1:]
	}
	if slot = int(args[0][0]) - 'a'; len(args[0]) == 1 && slot >= 0 && slot < view.PackSize && s.v.Hero.Pack[slot].Count > 0 {
		return slot, args[1:], ""
	}
	for n := len(args); n > 0; n-- {
		switch slots := s.slotsCalled(args[:n]); {
		case len(slots) == 1:
			return slots[0], args[n:], ""
		case len(slots) > 1:
			return 0, nil, problem("More than one item fits. " + strings.Join(s.packLines(slots), " "))
		}
	}
	var names []string
	for _, slot := range s.slots(anyItem) {
		names = append(names, strings.Fields(s.v.Hero.Pack[slot].Kind.Name)...)
	}
	return 0, nil, problemf("You carry no %q. %s", args[0], suggest(args[0], names, "Type pack for a list."))
}

func (s *session) pack(p phrase) problem {
	if len(p.args) > 0 {
		slot, _, trouble := s.item(p.args)
		if trouble == "" {
			s.describe(words.DescribeItem(s.v.Hero.Pack[slot]))
		}
		return trouble
	}
	slots := s.slots(anyItem)
	s.list(s.packLines(slots), "Your pack is empty.")
	summary := []string{words.Count(view.PackSize-len(slots), "slot") + " free", onlyIf(s.v.Hero.Keys > 0, words.Count(s.v.Hero.Keys, "key"))}
	for _, relic := range s.v.Hero.Relics {
		summary = append(summary, "relic: "+relic.Name)
	}
	s.say(sentence(summary...))
	return ""
}

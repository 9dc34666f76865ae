package manual

import (
	"slices"

	"knell/game/view"
	"knell/ui/words"
)

// Entries describes what has been met, in the codex's order, and counts all
// that there is to meet.
func Entries(m *view.Met, codex view.Codex) (entries []words.Entry, total int) {
	for _, kind := range codex.Monsters {
		if slices.Contains(m.Monsters, kind.ID) {
			entries = append(entries, words.DescribeMonster(kind))
		}
	}
	for _, kind := range codex.Traps {
		if slices.Contains(m.Traps, kind.ID) {
			entries = append(entries, words.DescribeTrap(kind))
		}
	}
	for _, kind := range codex.Items {
		if slices.Contains(m.Items, kind.ID) {
			entries = append(entries, words.DescribeItem(kind.Plain()))
		}
	}
	return entries, len(codex.Monsters) + len(codex.Traps) + len(codex.Items)
}

// Reference is the codex's entries that need not be met: the verbs, the families, and what inscriptions are made of.
func Reference(codex view.Codex) []words.Entry {
	entries := []words.Entry{words.DescribeVerbs(), words.DescribeCues(codex.Inscriptions), words.DescribeEffects(codex.Inscriptions)}
	for family := view.TimeFamily; family < view.Families; family++ {
		entries = append(entries, words.DescribeFamily(family))
	}
	return entries
}

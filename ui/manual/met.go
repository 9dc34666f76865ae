package manual

import (
	"slices"

	"knell/game/view"
	"knell/ui/words"
)

// Met is the permanent IDs of the kinds that a player has met, in any run. It
// is plain data, for a store to keep.
type Met struct {
	Monsters []string `json:"monsters"`
	Items    []string `json:"items"`
	Traps    []string `json:"traps"`
}

func note(ids *[]string, id string) {
	if !slices.Contains(*ids, id) {
		*ids = append(*ids, id)
	}
}

// Meet adds all that is in a step's view and events. An item counts once it is known for what it is.
func (m *Met) Meet(v *view.View, events []view.Event) {
	item := func(item *view.Item) {
		if item.Kind != nil && item.Known {
			note(&m.Items, item.Kind.ID)
		}
	}
	for i := range v.Monsters {
		note(&m.Monsters, v.Monsters[i].Kind.ID)
	}
	for i := range v.Traps {
		note(&m.Traps, v.Traps[i].Kind.ID)
	}
	for i := range v.Items {
		item(&v.Items[i].Item)
	}
	for i := range v.Hero.Pack {
		item(&v.Hero.Pack[i])
	}
	for i := range events {
		item(&events[i].Item)
	}
	for _, relic := range v.Hero.Relics {
		note(&m.Items, relic.ID)
	}
}

// Entries describes what has been met, in the codex's order, and counts all
// that there is to meet.
func (m *Met) Entries(codex view.Codex) (entries []words.Entry, total int) {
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

package view

import (
	"slices"
)

// Met is the permanent IDs of the kinds that a player has met, in any run. It
// is plain data, for a store to keep.
type Met struct {
	Monsters []string `json:"monsters"`
	Items    []string `json:"items"`
	Traps    []string `json:"traps"`
}

func meet(ids *[]string, id string) {
	if !slices.Contains(*ids, id) {
		*ids = append(*ids, id)
	}
}

// Meet adds all that is in a step's view and events. An item counts once it is known for what it is.
func (m *Met) Meet(v *View, events []Event) {
	item := func(item *Item) {
		if item.Kind != nil && item.Known {
			meet(&m.Items, item.Kind.ID)
		}
	}
	for i := range v.Monsters {
		meet(&m.Monsters, v.Monsters[i].Kind.ID)
	}
	for i := range v.Followers {
		meet(&m.Monsters, v.Followers[i].Kind.ID)
	}
	for i := range v.Offers {
		if kind := v.Offers[i].Item; kind != nil {
			meet(&m.Items, kind.ID)
		}
	}
	for i := range v.Traps {
		meet(&m.Traps, v.Traps[i].Kind.ID)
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
		meet(&m.Items, relic.ID)
	}
}

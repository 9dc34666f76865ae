package content

import (
	"slices"

	"knell/game/view"
)

// row is a line of a table of kinds.
type row interface{ id() string }

// define turns the literals of several files into one table.
func define[Spec interface{ define() R }, R row](families ...[]Spec) []R {
	rows := 0
	for _, family := range families {
		rows += len(family)
	}
	table := make([]R, 0, rows)
	for _, family := range families {
		for i := range family {
			table = append(table, family[i].define())
		}
	}
	return table
}

func find[ID ~uint8, R row](table []R, id string) (ID, bool) {
	i := slices.IndexFunc(table, func(r R) bool { return r.id() == id })
	return ID(max(i, 0)), i >= 0
}

// FindKind looks up the permanent ID of a monster, an item, a look or a trap.
func FindKind(id string) (*view.Kind, bool) {
	if monster, ok := FindMonster(id); ok {
		return &monster.Kind().Kind, true
	}
	if item, ok := FindItem(id); ok {
		return &item.Kind().Kind, true
	}
	if trap, ok := FindTrap(id); ok {
		return &trap.Kind().Kind, true
	}
	if look, ok := FindLook(id); ok {
		return &look.Kind, true
	}
	return nil, false
}

// Package command is the table of what a player can ask for, in every front end.
//
// A command of the rules is one [Row]. Its keys in each preset, its name in the settings, its
// line in the help and the action menu, plain mode's words for it, the prompts that aim it and
// its wording in questions and on the death screen all follow from that.
package command

import (
	"slices"

	"knell/game/view"
)

// Row is one command.
type Row struct {
	Name  string // permanent: the settings file holds it
	Label string // in the help and the action menu
	// Keys are its keys, with spaces between. A preset that gives none keeps them.
	Keys, Brogue, NetHack string

	Typed

	// Verb is what it asks of the rules, once its Needs have been asked for, in order. A row
	// with no Verb is a walk or a page, which ui/control or a front end knows by its Name.
	Verb  view.Verb
	Needs []Need
	Deed  string // begins a sentence that says what it is: "Drop"
	// Previewed says that the full screen shows what it would do first, though it needs no aim.
	Previewed bool
}

// Typed is how a command is typed and explained in plain mode.
type Typed struct {
	Group Group
	Words string // with spaces between; the first is the one to suggest
	Usage string // what may follow; if it is empty, nothing may
	Help  string // follows "it"
}

// Group is the page of plain mode's help that lists a command, and says when it can be used.
type Group string

// The groups.
const (
	Moving   Group = "moving"
	Acting   Group = "acting"
	Asking   Group = "asking"
	Managing Group = "game" // these need no run
)

// Need is something that a command must be given. Each has one function in ui/control.
type Need string

// The needs, with the field of a view.Command that each fills.
const (
	Item       Need = "item"         // Slot
	Missile    Need = "missile"      // Slot, of something that is meant to be thrown or fired
	ItemAim    Need = "item-aim"     // whatever the item's Aim asks for
	Tile       Need = "tile"         // At
	Foe        Need = "foe"          // At, which is likely to be a monster's
	Flight     Need = "flight"       // At, unless the item needs no aim
	Neighbour  Need = "neighbour"    // At, beside the hero
	JobAndVerb Need = "job-and-verb" // Job and Edit, and then whatever that verb needs
	Blow       Need = "blow"         // At, for the blow that is being edited
	OtherJob   Need = "other-job"    // Other
)

// TakesItem reports whether the command begins with an item of the pack.
func (r *Row) TakesItem() bool {
	return len(r.Needs) > 0 && (r.Needs[0] == Item || r.Needs[0] == Missile)
}

// All lists the commands in the order of the help, for reading only.
func All() []Row { return table }

// Named returns the command with a name, or nil.
func Named(name string) *Row { return find(func(r Row) bool { return r.Name == name }) }

// Of returns the first command with a verb, or nil. Steps have none: they go by the compass.
func Of(verb view.Verb) *Row { return find(func(r Row) bool { return r.Verb == verb }) }

func find(matches func(Row) bool) *Row {
	if i := slices.IndexFunc(table, matches); i >= 0 {
		return &table[i]
	}
	return nil
}

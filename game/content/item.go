package content

import (
	"math/rand/v2"

	"knell/game/view"
	"knell/levels"
)

// ItemID is a place in Items.
type ItemID uint8

// Item is a kind of item, and where it is found.
type Item struct {
	view.ItemKind
	Habitat
	Stack int // how many are found together
}

// Items is every kind of item.
var Items = define(weapons, armours, missiles, devices, tonics, scores, instruments, tools, upgrades, captives,
	timeRelics, hushRelics, clamourRelics, snareRelics, elementRelics, choirRelics)

// Captive is the tag of the items that are someone to be freed.
const Captive levels.Tag = "captive"

// Key is the kind that opens locked doors. It has no moves of its own.
var Key, _ = FindItem("key")

// Casket is the kind that a boss leaves.
var Casket, _ = FindItem("casket")

// Keystones has the keystone of each family.
var Keystones = func() (all [view.Families]ItemID) {
	for _, id := range ItemsOf(view.Keystone) {
		all[id.Kind().Family] = id
	}
	return all
}()

// Kind returns the row that id names.
func (id ItemID) Kind() *Item { return Items[id] }

// FindItem looks up a permanent ID.
func FindItem(id string) (ItemID, bool) { return find[ItemID](Items, id) }

// ChooseItem picks a kind for a spot, if any fits.
func ChooseItem(depth int, tag levels.Tag, rng *rand.Rand) (ItemID, bool) {
	return choose[ItemID](Items, depth, tag, rng)
}

// ItemsOf lists the kinds of one class.
func ItemsOf(class view.Class) []ItemID {
	var ids []ItemID
	for i, kind := range Items {
		if kind.Class == class {
			ids = append(ids, ItemID(i))
		}
	}
	return ids
}

// Stacks reports whether items of this kind share a slot.
func (i *Item) Stacks() bool {
	return i.Class == view.Missile || i.Class == view.Device || i.Class.Disguised()
}

func (i *Item) id() string { return i.ID }

// item is how an Item is written down.
type item struct {
	ID, Name, Text                   string
	Class                            view.Class
	Family                           view.Family
	Hue                              view.Hue
	Traits                           view.Traits
	Moves                            []view.Move
	Aim                              view.Aim
	Teaches                          view.EditVerb
	Charges, Reload                  int
	Thrown                           *view.Move
	Breaks                           bool
	Protection, StepNoise, StepTicks int
	From                             int // the first depth at which it is found
	Weight, Stack                    int
}

func (i item) define() *Item {
	render, tag := classLook(i.Class)
	render.Hue, render.Layer = i.Hue, view.ItemLayer
	found := tags(tag)
	if i.Class == view.Instrument {
		found = append(found, levels.Instrument)
	}
	return &Item{
		ItemKind: view.ItemKind{
			Kind:  view.Kind{ID: i.ID, Name: i.Name, Text: i.Text, Render: render, Traits: i.Traits, Moves: ownAll(i.ID, i.Moves)},
			Class: i.Class, Family: i.Family, Aim: i.Aim, Teaches: i.Teaches, Charges: i.Charges, Reload: i.Reload,
			Thrown: own(i.ID, i.Thrown), Breaks: i.Breaks || i.Class == view.Tonic,
			Protection: i.Protection, StepNoise: i.StepNoise, StepTicks: i.StepTicks,
		},
		Habitat: Habitat{Depths: depths(i.From, Floors), Tags: found, Weight: i.Weight},
		Stack:   max(i.Stack, 1),
	}
}

// classLook gives the glyphs of a class, and the tag of the spots that take it.
func classLook(class view.Class) (view.Render, levels.Tag) {
	switch class {
	case view.Weapon:
		return view.Render{Glyph: ')', ASCII: ')'}, levels.Treasure
	case view.Armour:
		return view.Render{Glyph: '[', ASCII: '['}, levels.Treasure
	case view.Instrument, view.Tool:
		return view.Render{Glyph: '/', ASCII: '/'}, levels.Treasure
	case view.Missile, view.Launcher:
		return view.Render{Glyph: '(', ASCII: '('}, levels.Missile
	case view.Device:
		return view.Render{Glyph: '%', ASCII: '%'}, levels.Missile
	case view.Tonic:
		return view.Render{Glyph: '!', ASCII: '!'}, levels.Supply
	case view.Score:
		return view.Render{Glyph: '♪', ASCII: ']'}, levels.Supply
	case view.Upgrade:
		return view.Render{Glyph: '♦', ASCII: '$'}, "strength"
	case view.Workbench:
		return view.Render{Glyph: 'π', ASCII: '$'}, levels.Upgrade
	case view.Casket:
		return view.Render{Glyph: '◘', ASCII: '$'}, "relic"
	case view.Captive:
		return view.Render{Glyph: '☺', ASCII: '$'}, Captive
	case view.Key:
		return view.Render{Glyph: '♀', ASCII: '-'}, levels.Key
	default:
		return view.Render{Glyph: '☼', ASCII: '$'}, "relic"
	}
}

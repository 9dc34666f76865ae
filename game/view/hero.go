package view

import (
	"slices"

	"knell/levels/grid"
)

// PackSize is the number of slots in the hero's pack, gear in use included.
const PackSize = 16

// Hero is the hero's own state.
type Hero struct {
	ID          ID
	At          grid.Point
	Health, Max int
	Armour      int
	Honing      int // the percentage that upgrades add to the harm of attacks
	Statuses    StatusSet
	Pace        int // the time of a step
	Noise       int // the loudness of the last action
	Blow        *Move
	BlowTicks   int   // the time of a Blow
	Damage      Range // of a Blow, before a victim's defences
	Pack        [PackSize]Item
	Relics      []*ItemKind // the kit's knack, the relics as they were taken, and the keystones that are awake
	Kinship     Kinship
	Keys, Kills int

	Beats, MaxBeats int
	Verbs           EditSet // that the hero knows
	Edits           EditSet // those of them that work on the hero now
	Held            *Move   // the blow in the hero's hand, or nil
	HeldDamage      Range   // of that blow, before a victim's defences
	HeldRange       int     // how far off it can be let go
}

// BadlyHurt reports whether the hero is down to a third of full health.
func (h *Hero) BadlyHurt() bool { return h.Health*3 <= h.Max }

// Item is a stack of items. An empty slot has a Count of 0.
type Item struct {
	// Kind is, for a tonic or a score not yet Known, a stand-in that has only
	// its Class, and the Name and Render of how it looks in this run.
	Kind    *ItemKind
	Known   bool
	Count   int
	Charges int
	InUse   bool // wielded or worn; for a launcher, loaded
	Figures Figures

	Title        *Title                        // if it was found with one
	Inscriptions [MaxInscriptions]*Inscription // those that it has come first
}

// Inscribed is the inscriptions that the item has.
func (i *Item) Inscribed() []*Inscription {
	if n := slices.Index(i.Inscriptions[:], nil); n >= 0 {
		return i.Inscriptions[:n]
	}
	return i.Inscriptions[:]
}

// Active reports whether the item's traits and inscriptions are at work, if it is in the pack.
func (i *Item) Active() bool { return i.Count > 0 && (i.InUse || i.Kind.Class == Instrument) }

// Figures is what one item amounts to in the hero's hands. They take the place of its kind's.
type Figures struct {
	Force                            int // the percentage of their listed harm that its moves do
	Protection, StepNoise, StepTicks int
	Capacity, Reload                 int // the charges that it holds, and a launcher's time between shots
}

// Loot is an item on the floor.
type Loot struct {
	ID ID
	At grid.Point
	Item
	Wanted bool // stepping here picks it up
	Prize  bool // it is the treasure that clamour seals
	Sealed bool // and has sealed
	Choice bool // taking it destroys the others of its group
}

// Decision reports whether the loot is a gain that is left to the player to take or not.
func (l *Loot) Decision() bool {
	class := l.Kind.Class
	return !l.Sealed && (l.Choice || class.Offers() || class == Upgrade || class == Captive || l.Inscriptions[0] != nil)
}

package view

import "strings"

// The limits of a build.
const (
	MaxInscriptions = 3 // on one item
	MaxCut          = 3 // how deep one can be cut
	MaxFollowers    = 3
	KeystoneAt      = 6 // relics and inscriptions of one family
	RareAnswers     = 2 // that one monster can set off, in all
)

// Family is a way to play, which a relic or an inscription feeds.
type Family uint8

// The families.
const (
	NoFamily Family = iota
	TimeFamily
	HushFamily
	ClamourFamily
	SnaresFamily
	ElementsFamily
	ChoirFamily
	Families // how many there are
)

// String is the family's permanent ID.
func (f Family) String() string {
	return [Families]string{"none", "time", "hush", "clamour", "snares", "elements", "choir"}[f]
}

// Hue is the colour of the family's relics and inscriptions.
func (f Family) Hue() Hue { return [Families]Hue{Grey, Cyan, Violet, Yellow, Green, Orange, Pink}[f] }

// Kinship is how many relics and inscriptions of each Family a hero has in use.
type Kinship [Families]int

// Leader is the family that has the most. Of equals it is the first, starting from one that is preferred.
func (k *Kinship) Leader(preferred Family) Family {
	for family := TimeFamily; family < Families; family++ {
		if k[family] > k[preferred] {
			preferred = family
		}
	}
	return preferred
}

// Inscription is a cue and an effect, cut into gear. Inscriptions are shared, and must not be changed.
type Inscription struct {
	Move   // On is its cue; ID is "cue/effect/cut"
	Family Family
	Cut    int  // how deep, from 1
	Flaw   bool // it works against its bearer
}

// Pair is the ID without the depth of the cut.
func (i *Inscription) Pair() string { return i.ID[:strings.LastIndexByte(i.ID, '/')] }

// Title is the proper name of a piece of found gear.
type Title struct{ ID, Name string }

// Offer is one thing that the workbench or the casket underfoot would give. Taking one ends them all.
type Offer struct {
	Inscription *Inscription // to be cut, or as it would be once deepened
	Deepens     *Inscription // the one that it would replace
	Item        *ItemKind    // a relic, or plain strength
	Family      Family       // that it would add to
	Wakes       *ItemKind    // the keystone that it would wake
	// Ways has a Command for each slot that could bear the Inscription, or else just one.
	// If there is none, it cannot be taken.
	Ways []Command
}

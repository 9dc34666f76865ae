package view

import "knell/levels/grid"

// Verb is the kind of a Command. Its value is its permanent ID.
type Verb string

// The verbs, with the fields of a Command that each reads.
const (
	NoVerb   Verb = ""
	Step     Verb = "step"     // to the adjacent tile At; attacks whoever is there, and opens a door
	Attack   Verb = "attack"   // the tile At, with the wielded weapon, which may have reach
	Wait     Verb = "wait"     // for a step's time
	Listen   Verb = "listen"   // wait until the next job on the timeline has run
	Knock    Verb = "knock"    // make a noise on purpose
	Hark     Verb = "hark"     // listen for what is out of sight
	Resound  Verb = "resound"  // spend clamour on a peal
	Edit     Verb = "edit"     // do Edit to Job, or to the hero if that is zero, with Other or At as it needs
	LetGo    Verb = "let-go"   // the blow that is held, at At
	Close    Verb = "close"    // the adjacent open door At
	Descend  Verb = "descend"  // the stairs underfoot
	PickUp   Verb = "pick-up"  // the item underfoot, or the blessing of a shrine
	Exchange Verb = "exchange" // the item in Slot for the one underfoot
	Choose   Verb = "choose"   // the Offer underfoot with that number, for the item in Slot if it is an inscription
	Drop     Verb = "drop"     // the item in Slot
	Use      Verb = "use"      // the item in Slot, at At if it is aimed; equips gear
	Throw    Verb = "throw"    // the item in Slot at At; a launcher fires, or reloads if it is empty
	Perform  Verb = "perform"  // a monster's own move number Slot, at At
	Abandon  Verb = "abandon"  // end the run
)

// Command is one action, whether a key, a monster's mind, a bot or a replay
// chose it.
type Command struct {
	Verb       Verb
	At         grid.Point
	Slot       int
	Offer      int      `json:",omitzero"`
	Edit       EditVerb `json:",omitzero"`
	Job, Other JobID
}

// Refusal is why a Command cannot be carried out. A refused command takes no
// time and changes nothing. The empty Refusal is none.
type Refusal string

// The refusals.
const (
	Nonsense           Refusal = "nonsense"  // not a command that the actor has
	GameOver           Refusal = "game-over" // the run has ended
	Blocked            Refusal = "blocked"
	NoFooting          Refusal = "no-footing" // a chasm, deep water or molten metal
	Locked             Refusal = "locked"
	Held               Refusal = "held" // the actor is rooted
	OutOfReach         Refusal = "out-of-reach"
	NoStairs           Refusal = "no-stairs"
	Sealed             Refusal = "sealed"
	NoDoor             Refusal = "no-door"
	DoorwayInUse       Refusal = "doorway-in-use"
	NothingHere        Refusal = "nothing-here"
	Unhurt             Refusal = "unhurt"      // a shrine or a cure would be wasted
	Useless            Refusal = "useless"     // it is known that it would change nothing
	Immune             Refusal = "immune"      // it is known that it would do nothing to its target
	NoWayBack          Refusal = "no-way-back" // from where the hero would land
	NoTarget           Refusal = "no-target"
	PackFull           Refusal = "pack-full"
	EmptySlot          Refusal = "empty-slot"
	NotUsable          Refusal = "not-usable"
	InUse              Refusal = "in-use" // worn armour cannot be thrown
	NoCharges          Refusal = "no-charges"
	NoRoom             Refusal = "no-room" // for a trap, or to land
	NoBeats            Refusal = "no-beats"
	Untaught           Refusal = "untaught"  // the hero has no instrument for that edit
	HandFull           Refusal = "hand-full" // a blow is held already
	HandEmpty          Refusal = "hand-empty"
	NoClamour          Refusal = "no-clamour" // to spend
	CannotHear         Refusal = "cannot-hear"
	Drowned            Refusal = "drowned" // nothing can be heard under the toll
	TooManyInstruments Refusal = "too-many-instruments"
	SealedAway         Refusal = "sealed-away" // clamour has sealed the treasure
	MustChoose         Refusal = "must-choose" // a workbench or a casket is not picked up
	CannotBear         Refusal = "cannot-bear" // the item has no room for an inscription, or is not one that takes any
	TooManyFollowers   Refusal = "too-many-followers"
	NoSuchJob          Refusal = "no-such-job"
	JobFixed           Refusal = "job-fixed"
	CannotEdit         Refusal = "cannot-edit" // this edit does not work on that kind of job
)

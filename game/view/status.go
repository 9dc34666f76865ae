package view

import (
	"iter"
	"math/bits"
)

// Status is a passing condition. Its end is a job on the timeline.
type Status uint8

// The statuses.
const (
	NoStatus Status = iota
	Hasted
	Mighty
	Shielded // the next harm is turned aside
	Mending
	Hidden  // is seen only from an adjacent tile
	Muffled // makes no noise
	Keen    // hears every monster on the floor
	Slowed
	Poisoned
	Burning // lights what it stands on; water ends it
	Rooted  // cannot step
	Deafened
	Blinded
	Belled   // each step is loud
	Exposed  // has no armour, parry or ward
	Afraid   // a monster flees
	Maddened // a monster attacks whoever is nearest
	Turned   // a monster follows the hero; the stairs make that last
	Fleeting // a follower is gone when it ends
	Statuses // how many there are
)

// StatusKind is what a status does, as far as figures can say it.
type StatusKind struct {
	ID  string // permanent
	Bad bool   // its bearer would be rid of it

	Time, Force Ratio // of all that its bearer does
	Lends       Trait
	Heals       int // at each pulse, as a percentage of full health
	Harms       int // at each pulse, on the first floor

	Cue    Cue   // of the hero's, when an enemy gains it
	Proof  Trait // keeps it off
	Mental bool  // it cuts a wind-up short, and takes on neither the hero's side nor the Warded
	Gags   bool  // it cuts short a wind-up that needs a voice
}

var statuses = [Statuses]StatusKind{
	NoStatus: {ID: "none"},
	Hasted:   {ID: "hasted", Time: Ratio{2, 3}},
	Mighty:   {ID: "mighty", Force: Ratio{3, 2}},
	Shielded: {ID: "shielded"},
	Mending:  {ID: "mending", Heals: 5},
	Hidden:   {ID: "hidden"},
	Muffled:  {ID: "muffled", Gags: true},
	Keen:     {ID: "keen"},
	Slowed:   {ID: "slowed", Bad: true, Cue: OnHinder, Time: Ratio{3, 2}},
	Poisoned: {ID: "poisoned", Bad: true, Harms: 1, Proof: Bloodless},
	Burning:  {ID: "burning", Bad: true, Cue: OnIgnite, Harms: 2, Proof: Fireproof},
	Rooted:   {ID: "rooted", Bad: true, Cue: OnHinder},
	Deafened: {ID: "deafened", Bad: true, Lends: Deaf},
	Blinded:  {ID: "blinded", Bad: true, Cue: OnHinder, Lends: Blind},
	Belled:   {ID: "belled", Bad: true},
	Exposed:  {ID: "exposed", Bad: true},
	Afraid:   {ID: "afraid", Bad: true, Mental: true},
	Maddened: {ID: "maddened", Bad: true, Mental: true},
	Turned:   {ID: "turned", Mental: true},
	Fleeting: {ID: "fleeting"},
}

// Kind returns the status's row, which must not be changed.
func (s Status) Kind() *StatusKind { return &statuses[s] }

// String is the status's permanent ID.
func (s Status) String() string { return s.Kind().ID }

// Bad reports whether s is one that its bearer would be rid of.
func (s Status) Bad() bool { return s.Kind().Bad }

// Pulses reports whether s acts at each pulse.
func (s Status) Pulses() bool { return s.Kind().Heals > 0 || s.Kind().Harms > 0 }

// Ratio is a fraction. The zero Ratio changes nothing.
type Ratio struct{ Times, Over int }

// Of returns that much of n, rounded down.
func (r Ratio) Of(n int) int {
	if r.Over == 0 {
		return n
	}
	return n * r.Times / r.Over
}

// StatusSet is a set of statuses.
type StatusSet uint32

// Has reports whether s is in the set.
func (set StatusSet) Has(s Status) bool { return set&(1<<s) != 0 }

// With returns the set with s in it.
func (set StatusSet) With(s Status) StatusSet { return set | 1<<s }

// Without returns the set with s taken out.
func (set StatusSet) Without(s Status) StatusSet { return set &^ (1 << s) }

// All yields the statuses in the set, in order.
func (set StatusSet) All() iter.Seq[Status] {
	return func(yield func(Status) bool) {
		for rest := uint32(set); rest != 0; rest &= rest - 1 {
			if !yield(Status(bits.TrailingZeros32(rest))) {
				return
			}
		}
	}
}

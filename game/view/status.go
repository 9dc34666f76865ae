package view

// Status is a passing condition. Its end is a job on the timeline.
type Status uint8

// The statuses. The good ones come first.
const (
	NoStatus Status = iota
	Hasted          // acts in two thirds of the time
	Mighty          // does half as much harm again
	Shielded        // the next harm is turned aside
	Mending         // heals a little each pulse
	Hidden          // is seen only from an adjacent tile
	Muffled         // makes no noise, and cannot call out
	Keen            // hears every monster on the floor
	Slowed          // acts in half as much time again
	Poisoned        // is harmed each pulse
	Burning         // is harmed each pulse, and lights what it stands on; water ends it
	Rooted          // cannot step
	Deafened        // as if Deaf
	Blinded         // as if Blind
	Belled          // each step is loud
	Exposed         // has no armour, parry or ward
	Afraid          // a monster flees
	Maddened        // a monster attacks whoever is nearest
	Statuses        // how many there are
)

// String is the status's permanent ID.
func (s Status) String() string {
	return [Statuses]string{
		"none", "hasted", "mighty", "shielded", "mending", "hidden", "muffled", "keen",
		"slowed", "poisoned", "burning", "rooted", "deafened", "blinded", "belled", "exposed", "afraid", "maddened",
	}[s]
}

// Bad reports whether s is one that its bearer would be rid of.
func (s Status) Bad() bool { return s >= Slowed }

// StatusSet is a set of statuses.
type StatusSet uint32

// Has reports whether s is in the set.
func (set StatusSet) Has(s Status) bool { return set&(1<<s) != 0 }

// With returns the set with s in it.
func (set StatusSet) With(s Status) StatusSet { return set | 1<<s }

// Without returns the set with s taken out.
func (set StatusSet) Without(s Status) StatusSet { return set &^ (1 << s) }

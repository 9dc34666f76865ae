package view

// Mark is a level of a floor's clamour at which the Bell acts. Each acts once.
type Mark uint8

// The marks, in rising order.
const (
	SealMark   Mark = iota // the floor's best treasure seals itself; at this level and above, clamour can be spent
	WakeMark               // its sleepers wake
	WardenMark             // a warden comes, and another at each toll while clamour is this high
	Marks                  // how many there are
)

// What fills the meter, and what is spent from it.
const (
	TollClamour    = 2
	ShrineClamour  = 15
	PealClamour    = 10
	ShatterClamour = 6
)

// Clamour is how much of the hero the Bell has heard on this floor.
type Clamour struct {
	Level  int
	Marks  [Marks]int
	Passed int  // how many of the Marks have acted
	Brazen bool // it can be spent below the first
}

// Past reports whether a mark has acted.
func (c *Clamour) Past(m Mark) bool { return c.Passed > int(m) }

// Affords reports whether so much can be spent, which as a rule it can only at the first mark or above.
func (c *Clamour) Affords(price int) bool {
	return c.Level >= price && (c.Brazen || c.Level >= c.Marks[SealMark])
}

// ClamourOf is what a noise of the hero's adds to the meter. Anything up to a loudness of 4 is free.
func ClamourOf(loudness int) int { return max(loudness-3, 0) / 2 }

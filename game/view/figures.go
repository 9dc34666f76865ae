package view

// Times that any player may know, in ticks.
const (
	StepTicks  = 10 // of a step at normal speed, and of a wait
	DoorTicks  = 5  // for the hero to open or close a door
	BeatTicks  = 40 // from one beat of a floor's machines to the next
	DrownTicks = 30 // for which a toll drowns other noise
)

// The figures of the hero's traits.
const (
	DragTicks     = 2
	SmoulderTicks = 4
	ResetTicks    = 30
	DeedNoise     = 2
)

// How far things are seen. The hero sees a little further than monsters do, so
// that it is possible to watch without being noticed.
const (
	HeroSight    = 9
	MonsterSight = 7
	DarkSight    = 2 // of what is in the dark, or is Shadowy
)

// How far things are heard.
const (
	WakingLoudness = 2 // that a noise must have left to wake a sleeper
	TrapHearing    = 3 // that it must have left to set off a trap
	DreadHearing   = 6 // how much further the Dreadful hear a loud deed
	KeenHearing    = 4 // how much further the KeenEared hear
)

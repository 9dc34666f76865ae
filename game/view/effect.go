package view

import "knell/levels/grid"

// Effect is one thing that a Move does. Which fields matter depends on its Op.
type Effect struct {
	Op      Op
	Amount  Range
	Status  Status
	Cloud   grid.Cloud
	Terrain grid.Terrain
	Kind    string // the ID of a monster, a trap or an item
	OnSelf  bool   // it acts on the doer, not on the shape
}

// Op is the kind of an Effect.
type Op string

// Ops on each creature in the shape.
const (
	Harm    Op = "harm"    // Amount, less armour
	Pierce  Op = "pierce"  // Amount, ignoring armour
	Peal    Op = "peal"    // Amount of sound, ignoring armour; the deaf and deafened take none
	Shock   Op = "shock"   // Amount, ignoring armour; it runs through water
	Chorus  Op = "chorus"  // Amount for the hero and for each follower, ignoring armour
	Drain   Op = "drain"   // Harm that heals the doer
	Maul    Op = "maul"    // the doer's own first attack
	Plunge  Op = "plunge"  // a fall, as into a chasm
	Heal    Op = "heal"    // Amount percent of full health
	Afflict Op = "afflict" // Status, for Amount ticks
	Cure    Op = "cure"    // ends every bad status
	Push    Op = "push"    // Amount tiles away; hitting something hurts
	Pull    Op = "pull"    // Amount tiles nearer
	Trade   Op = "trade"   // changes places with the doer
	Blink   Op = "blink"   // to somewhere out of sight, up to Amount steps away
	Lull    Op = "lull"    // puts a monster to sleep
	Baffle  Op = "baffle"  // a hunter loses track of the hero, and is unaware until it finds the hero again
	Steal   Op = "steal"   // takes something from the hero's pack
	Sap     Op = "sap"     // takes one of the hero's beats
	Perish  Op = "perish"
)

// Ops that move the doer.
const (
	Dash    Op = "dash"    // straight towards the aim, up to Amount tiles
	Leap    Op = "leap"    // onto or beside the aim, over anything
	Retreat Op = "retreat" // Amount tiles away from the aim
)

// Ops on the tiles of the shape.
const (
	Fill    Op = "fill"    // with Cloud, for Amount pulses of ten ticks
	Cover   Op = "cover"   // loose ground with Terrain
	Smash   Op = "smash"   // walls, pillars and doors
	Darken  Op = "darken"  // for good
	Light   Op = "light"   // for good
	Spring  Op = "spring"  // sets off traps
	Rearm   Op = "rearm"   // spent traps
	Lay     Op = "lay"     // a trap of Kind, at the aim
	Summon  Op = "summon"  // Amount monsters of Kind, round the aim
	Conjure Op = "conjure" // a follower of Kind, for Amount ticks
	Din     Op = "din"     // a noise of loudness Amount at the aim: a decoy
	Alarm   Op = "alarm"   // monsters within loudness Amount learn where the hero is
	Feign   Op = "feign"   // false footsteps, somewhere out of the hero's sight
)

// Ops on the timeline: on the job that the hero edits, or else on
// the next job of each creature and trap in the shape.
const (
	Delay   Op = "delay"  // by Amount ticks
	Hasten  Op = "hasten" // by Amount ticks
	Swap    Op = "swap"   // the times of two jobs
	Repeat  Op = "repeat" // a wind-up or a fuse lands again, Amount ticks later
	Cancel  Op = "cancel"
	Sync    Op = "sync"    // all fall on one tick, Amount from now
	Chord   Op = "chord"   // every other blow in sight joins it, and all are Amount percent harder for each
	Turn    Op = "turn"    // a wind-up is aimed afresh
	Hold    Op = "hold"    // a blow is taken into the hero's hand
	Rewind  Op = "rewind"  // its doer goes back a few steps
	Prepare Op = "prepare" // the hero's own blow or throw lands at the aim in Amount ticks, harder
)

// Ops on the hero or the floor as a whole.
const (
	Hone     Op = "hone"     // all the hero's attacks do Amount percent more harm, for good
	Rivet    Op = "rivet"    // the hero has Amount more armour, for good
	Grow     Op = "grow"     // Amount more health, for good
	Wind     Op = "wind"     // Amount charges to each tool, and as many beats
	Inspire  Op = "inspire"  // Amount beats
	Give     Op = "give"     // Amount items of Kind
	Chart    Op = "chart"    // shows the floor and its traps
	Identify Op = "identify" // all that is in the pack
	Toll     Op = "toll"     // the Bell tolls now
	Atone    Op = "atone"    // takes Amount from the floor's clamour
)

// Range is a span of whole numbers, with both ends in it.
type Range struct{ Min, Max int }

// Scale is a percentage of some harm, to the nearest point.
func Scale(harm, percent int) int { return (harm*percent + 50) / 100 }

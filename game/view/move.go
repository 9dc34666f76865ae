package view

import "knell/levels/grid"

// Sound is the ID of a sound effect.
type Sound string

// Move is something that a monster, an item or a trap does: a Shape of tiles,
// and Effects on them.
type Move struct {
	Name string // a noun, unique within its kind: "slam"
	Verb string // what the doer does to a victim: "slams"
	Tell string // what is seen as it winds up: "raises its club"

	Shape           Shape
	Size            int // the Shape's radius or length
	MinRange, Range int // how near and far it can be aimed

	// Windup is the time from the start until it lands; a trap's fuse. Its
	// tiles are marked meanwhile, unless the Shape is Single, which follows
	// its target.
	Windup   int
	Fragile  bool // harm to the doer cuts the wind-up short
	Time     int  // from landing until the doer's next turn
	Cooldown int  // from the start until it can be used again

	Effects []Effect
	Noise   int
	Sound   Sound

	When Need // what must hold for a monster to choose it
	On   Cue  // if set, it is never chosen, but happens at this cue
}

// Find returns the move's first effect with the given Op.
func (m *Move) Find(op Op) (Effect, bool) {
	for i := range m.Effects {
		if m.Effects[i].Op == op {
			return m.Effects[i], true
		}
	}
	return Effect{}, false
}

// Does reports whether the move has an effect with the given Op.
func (m *Move) Does(op Op) bool {
	_, ok := m.Find(op)
	return ok
}

// Shape is the pattern of tiles that a Move acts on.
type Shape string

// The shapes.
const (
	Self   Shape = ""       // the doer's own tile
	Single Shape = "single" // one creature in range, wherever it has moved
	Bolt   Shape = "bolt"   // flies towards the aim, and stops at the first creature
	Line   Shape = "line"   // Size tiles towards the aim, through creatures
	Lane   Shape = "lane"   // through the doer's tile, Size tiles each way
	Arc    Shape = "arc"    // the adjacent tile towards the aim, and the two beside it
	Cone   Shape = "cone"   // a wedge Size tiles long
	Ring   Shape = "ring"   // all round the doer, out to Size
	Halo   Shape = "halo"   // a band two tiles wide round the doer, whose outer radius is Size
	Blast  Shape = "blast"  // a disc of radius Size at the aim; 0 is one tile
	Cross  Shape = "cross"  // the aim, and Size tiles along each straight line from it
	Allies Shape = "allies" // the doer's fellow monsters within Size
)

// Need is what must hold for a monster to choose a Move, beyond having it
// ready and a target in range.
type Need string

// The needs.
const (
	OnTheHunt   Need = ""             // it knows where the hero is
	Wounded     Need = "wounded"      // and is below two thirds of its health
	Desperate   Need = "desperate"    // and is below one third
	AllyHurt    Need = "ally-hurt"    // and an ally in the shape is hurt
	AllyUnaware Need = "ally-unaware" // and an ally in earshot is not hunting
	FewAllies   Need = "few-allies"   // and fewer than three allies are near
	TrapSpent   Need = "trap-spent"   // it is awake, and a trap in the shape needs rearming
	TrapNear    Need = "trap-near"    // the hero stands where an armed trap would strike
	HeardNoise  Need = "heard-noise"  // it has just heard something, and aims there
	Unseen      Need = "unseen"       // it is roused, and out of the hero's sight
)

// Cue is a happening that sets off a Move of a monster, or of what the hero
// wears.
type Cue string

// The cues.
const (
	OnDeath       Cue = "death"
	OnHurt        Cue = "hurt" // by a creature, at which the move is aimed
	OnKill        Cue = "kill"
	OnStep        Cue = "step" // aimed at the tile just left
	OnWait        Cue = "wait"
	OnToll        Cue = "toll"
	OnMiss        Cue = "miss"  // its own wind-up hit nobody
	OnDodge       Cue = "dodge" // a wind-up aimed at the hero missed; aimed at the attacker
	OnTrapped     Cue = "trapped"
	OnSoaked      Cue = "soaked" // it entered water or steam
	OnEdited      Cue = "edited" // one of its jobs was edited
	OnInterrupted Cue = "interrupted"
	OnAllyDeath   Cue = "ally-death" // an ally died nearby
	OnArrival     Cue = "arrival"    // the hero reached a new floor
)

// Effect is one thing that a Move does. Which fields matter depends on its Op.
type Effect struct {
	Op      Op
	Amount  Range
	Status  Status
	Cloud   grid.Cloud
	Terrain grid.Terrain
	Kind    string // the ID of a monster or a trap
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
	Steal   Op = "steal"   // takes something from the hero's pack
	Sap     Op = "sap"     // takes a charge from the hero's instruments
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
	Fill   Op = "fill"   // with Cloud, for Amount pulses of ten ticks
	Cover  Op = "cover"  // loose ground with Terrain
	Smash  Op = "smash"  // walls, pillars and doors
	Darken Op = "darken" // for good
	Light  Op = "light"  // for good
	Spring Op = "spring" // sets off traps
	Rearm  Op = "rearm"  // spent traps
	Lay    Op = "lay"    // a trap of Kind, at the aim
	Summon Op = "summon" // Amount monsters of Kind, round the aim
	Din    Op = "din"    // a noise of loudness Amount at the aim: a decoy
	Alarm  Op = "alarm"  // monsters within loudness Amount learn where the hero is
	Feign  Op = "feign"  // false footsteps, somewhere out of the hero's sight
)

// Ops on the timeline: on the job that an instrument is aimed at, or else on
// the next job of each creature and trap in the shape.
const (
	Delay  Op = "delay"  // by Amount ticks
	Hasten Op = "hasten" // by Amount ticks
	Swap   Op = "swap"   // the times of two jobs
	Repeat Op = "repeat" // a wind-up or a fuse lands again, Amount ticks later
	Cancel Op = "cancel"
	Sync   Op = "sync" // all fall on one tick, Amount from now
)

// Ops on the hero or the floor as a whole.
const (
	Hone     Op = "hone"     // all the hero's attacks do more harm, for good
	Rivet    Op = "rivet"    // the hero has one more armour, for good
	Grow     Op = "grow"     // Amount more health, for good
	Wind     Op = "wind"     // Amount charges to each instrument
	Chart    Op = "chart"    // shows the floor and its traps
	Identify Op = "identify" // all that is in the pack
	Toll     Op = "toll"     // the Bell tolls now
	Atone    Op = "atone"    // takes Amount from the floor's count of tolls
)

// Damages reports whether an effect with this Op takes Amount from health.
func (op Op) Damages() bool {
	return op == Harm || op == Pierce || op == Peal || op == Shock || op == Drain
}

// Edits reports whether an effect with this Op changes the timeline.
func (op Op) Edits() bool {
	return op == Delay || op == Hasten || op == Swap || op == Repeat || op == Cancel || op == Sync
}

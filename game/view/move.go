package view

// Sound is the ID of a sound effect.
type Sound string

// Move is something that a monster, an item or a trap does: a Shape of tiles,
// and Effects on them.
type Move struct {
	ID, Of string // permanent: its own ID, and that of its kind, if it has one

	Name string // a noun: "slam"
	Verb string // what the doer does to a victim: "slams"
	Tell string // what is seen as it winds up: "raises its club"

	Shape           Shape
	Size            int // the Shape's radius or length
	MinRange, Range int // how near and far it can be aimed

	// Windup is the time from the start until it lands; a trap's fuse. Its
	// tiles are marked meanwhile, if it Marks any.
	Windup   int
	Fragile  bool // harm to the doer cuts the wind-up short
	Time     int  // from landing until the doer's next turn
	Cooldown int  // from the start until it can be used again

	Effects []Effect
	Noise   int
	Sound   Sound

	When Need // what must hold for a monster to choose it
	On   Cue  // if set, it is never chosen, but happens at this cue
	Rare bool // an answer that a monster must set off, of which each has only RareAnswers to give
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

// Marks reports whether the move marks tiles on the map while it winds up.
func (m *Move) Marks() bool { return m.Shape != Self && m.Shape != Single && m.Shape != Allies }

// Shape is the pattern of tiles that a Move acts on.
type Shape string

// The shapes.
const (
	Self   Shape = ""       // the doer's own tile
	Single Shape = "single" // one creature, wherever it has moved within Range or Size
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
	OnTheHunt   Need = ""              // it knows where the hero is
	Wounded     Need = "wounded"       // and is below two thirds of its health
	Desperate   Need = "desperate"     // and is below one third
	AllyHurt    Need = "ally-hurt"     // and an ally in the shape is hurt
	AllyUnaware Need = "ally-unaware"  // and an ally in earshot is not hunting
	AllyWindsUp Need = "ally-winds-up" // and an ally in the shape has a wind-up that the move can edit
	FewAllies   Need = "few-allies"    // and fewer than three allies are near
	TrapSpent   Need = "trap-spent"    // it is awake, and a trap in the shape needs rearming
	TrapNear    Need = "trap-near"     // the hero stands where an armed trap would strike
	HeardNoise  Need = "heard-noise"   // it has just heard something, and aims there
	KeptAtBay   Need = "kept-at-bay"   // the hero has kept dodging it, or backing away
	Unseen      Need = "unseen"        // it is roused, and out of the hero's sight
)

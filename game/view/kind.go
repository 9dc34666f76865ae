package view

import "slices"

// Kind is what monsters, items and traps all have. Kinds are shared, and must
// not be changed.
type Kind struct {
	ID     string // permanent: saves hold it
	Name   string // without an article; a proper name has a capital
	Text   string // a few sentences for the player who looks at it
	Render Render
	Traits Traits
	// Moves lists what it does. The first is a monster's usual attack, a
	// trap's firing, a weapon's blow or what using an item does; later ones of
	// an item all have a Cue.
	Moves []Move
}

// MonsterKind is all that there is to know of a kind of monster.
type MonsterKind struct {
	Kind
	Health   int
	Armour   int
	Beats    int   // the most that the hero can earn from one
	Pace     int   // the time of a step
	Tread    Sound // of its steps
	Loudness int   // of its steps
	Voice    Sound // when it finds the hero
}

// Lunges reports whether the monster answers retreats and dodges with a lunge: it needs a close blow to end one with.
func (k *MonsterKind) Lunges() bool {
	const near = 2
	if len(k.Moves) == 0 || k.Traits.Has(Immobile) || k.Traits.Has(Skirmisher) {
		return false
	}
	usual := &k.Moves[0]
	return usual.Range <= near && usual.On == "" && !usual.Does(Perish)
}

// Class is the family of an item, which decides what Use and Throw do with it.
type Class string

// The classes.
const (
	Weapon     Class = "weapon"     // Use wields it
	Armour     Class = "armour"     // Use puts it on
	Launcher   Class = "launcher"   // Throw fires it, or reloads it
	Missile    Class = "missile"    // for throwing
	Tonic      Class = "tonic"      // Use drinks it, and Throw shatters it; unknown until tried
	Score      Class = "score"      // Use sings it; unknown until tried
	Instrument Class = "instrument" // teaches a verb of editing while it is carried
	Tool       Class = "tool"       // Use spends a charge; it gains one on each new floor
	Device     Class = "device"     // Use lays it as a trap
	Upgrade    Class = "upgrade"    // plain strength, which acts as it is taken
	Relic      Class = "relic"      // bends a rule for good, and takes no slot
	Knack      Class = "knack"      // a kit's own relic
	Keystone   Class = "keystone"   // the relic that enough of a Family wakes
	Workbench  Class = "workbench"  // offers inscriptions and plain strength, once
	Casket     Class = "casket"     // offers relics, once
	Captive    Class = "captive"    // PickUp frees a follower
	Key        Class = "key"        // opens a locked door, and takes no slot
)

// Gear reports whether items of the class are wielded or worn.
func (c Class) Gear() bool { return c == Weapon || c == Armour }

// Inscribable reports whether items of the class can bear inscriptions.
func (c Class) Inscribable() bool { return c.Gear() || c == Instrument }

// Offers reports whether items of the class stay where they are, and are chosen from.
func (c Class) Offers() bool { return c == Workbench || c == Casket }

// Disguised reports whether items of the class look different in each run.
func (c Class) Disguised() bool { return c == Tonic || c == Score }

// Slotless reports whether items of the class never go in the pack.
func (c Class) Slotless() bool {
	return c == Upgrade || c == Relic || c == Knack || c == Keystone || c == Captive || c == Key || c.Offers()
}

// Aim is what a Use of an item must be pointed at.
type Aim uint8

// The aims.
const (
	AimNowhere Aim = iota
	AimTile        // Command.At, within the move's Range
)

// ItemKind is all that there is to know of a kind of item.
type ItemKind struct {
	Kind
	Class   Class
	Family  Family // of a relic, a knack or a keystone
	Aim     Aim
	Teaches EditVerb
	Charges int   // the most that a tool holds, or a launcher's shots
	Thrown  *Move // what it does when thrown; if nil, it only makes a noise
	Breaks  bool  // throwing destroys it
	Reload  int   // a launcher's time between shots

	// An armour's worth, and its price in the loudness and time of each step.
	Protection, StepNoise, StepTicks int
}

// Plain is one item of the kind as it is found, with nothing added to it.
func (k *ItemKind) Plain() Item {
	return Item{Kind: k, Known: true, Count: 1, Charges: k.Charges, Figures: k.Figures()}
}

// Figures is those of a Plain item.
func (k *ItemKind) Figures() Figures {
	return Figures{Force: 100, Protection: k.Protection, StepNoise: k.StepNoise, StepTicks: k.StepTicks, Capacity: k.Charges, Reload: k.Reload}
}

// Trigger is something that sets off a trap.
type Trigger string

// The triggers.
const (
	ByWeight Trigger = "weight" // a step, or something thrown, onto it
	ByNoise  Trigger = "noise"  // a noise that is still TrapHearing loud when it gets there
	ByToll   Trigger = "toll"
	ByBeat   Trigger = "beat" // the steady beat of the floor's machines
	ByFire   Trigger = "fire"
	ByTrap   Trigger = "trap" // another trap's striking its tile
)

// TrapKind is all that there is to know of a kind of trap.
type TrapKind struct {
	Kind
	Triggers []Trigger
	Reset    int    // the time from firing until it is armed again; 0 is never
	Device   string // the ID of the item that it becomes when picked up, if it can be
}

// SetOffBy reports whether the trap answers to a trigger.
func (k *TrapKind) SetOffBy(trigger Trigger) bool { return slices.Contains(k.Triggers, trigger) }

// KeepsTime reports whether the trap goes off by the clock, so that its doing so is no news.
func (k *TrapKind) KeepsTime() bool { return k.SetOffBy(ByBeat) || k.SetOffBy(ByToll) }

// Kit is a way to start a run.
type Kit struct {
	ID, Name, Text string
	Health         int
	Items          []KitItem
	Knack          *ItemKind    // its own rule, whose Family is the one that it leans to
	Follower       *MonsterKind // that it starts with, if any
}

// KitItem is some items of one kind that a Kit starts with.
type KitItem struct {
	Kind  *ItemKind
	Count int
}

// Region is a part of the dungeon with its own look and inhabitants.
type Region struct {
	ID, Name, Text string
}

// Codex lists every kind: monsters and traps by region, and items by class.
type Codex struct {
	Monsters []*MonsterKind
	Items    []*ItemKind
	Traps    []*TrapKind
	// Inscriptions has each pair of a cue and an effect, at its first cut.
	Inscriptions []*Inscription
}

package view

import (
	"slices"

	"knell/levels/grid"
)

// ID names a creature, an item or a trap for as long as it is on the floor.
// The zero ID names nothing.
type ID uint32

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Died
	Abandoned
	Outcomes // how many there are
)

// String is the outcome's permanent ID.
func (o Outcome) String() string { return [Outcomes]string{"playing", "won", "died", "abandoned"}[o] }

// GhostCause begins the Cause of a death at the hands of a ghost. The rest is its name.
const GhostCause = "ghost/"

// View is all that the hero knows, at the hero's turn.
type View struct {
	Outcome Outcome
	Cause   string // of death: the ID of a kind, cloud, status or terrain, or GhostCause and a name
	Kit     string // its ID
	Region  Region
	Depth   int
	Turn    int // how many actions the hero has taken
	Now     int // the tick

	Clamour Clamour
	Peril   int  // the percentage of their listed harm that traps, clouds and falls do at this depth
	Drowned bool // a toll is drowning all other noise

	Map     grid.Map // as last seen; clouds are shown only where Visible
	Visible grid.Set

	Hero      Hero
	Sprites   []Sprite  // everything to draw over the Map, lowest Layer first
	Monsters  []Monster // the enemies in sight, nearest first
	Followers []Monster // in sight; a step at one changes places with it
	Offers    []Offer   // of the workbench or the casket underfoot
	Items     []Loot    // in sight or remembered
	Traps     []Trap    // spotted
	Heard     []Heard   // recent sounds from out of sight
	Timeline  []Job     // the jobs that the hero knows of, in the order in which they will run
}

// Sprite is an entity's Render component, and where it is.
type Sprite struct {
	At grid.Point
	Render
}

// Mind is a monster's state of mind.
type Mind uint8

// The states of mind. A monster that is not Hunting takes double harm from a blow.
const (
	Asleep Mind = iota
	Wandering
	Investigating
	Hunting
	Minds // how many there are
)

// String is the state's permanent ID.
func (m Mind) String() string {
	return [Minds]string{"asleep", "wandering", "investigating", "hunting"}[m]
}

// Monster is a monster in sight.
type Monster struct {
	ID          ID
	At          grid.Point
	Kind        *MonsterKind
	Health, Max int
	Mind        Mind
	Statuses    StatusSet
	Deals       Range // to the hero, with its usual attack
	Takes       Range // from the hero's blow, as things stand
	Force       int   // the percentage of their listed harm that its moves do
	Beats       int   // that can still be earned from it
	Rare        int   // how many more Rare answers it can set off
	Fleeing     bool  // it runs from the hero, and fights only when cornered
	HearsSteps  bool  // it would hear, and if asleep wake at, a step on the hero's tile
}

// Trap is a trap that has been spotted.
type Trap struct {
	ID     ID
	At     grid.Point
	Kind   *TrapKind
	Armed  bool         // it can be set off now
	Tiles  []grid.Point // that it would strike
	Force  int          // the percentage of its listed harm that it does to a monster
	Damage Range        // to the hero
}

// The sounds of treasure, which stay in Heard until it is seen.
const (
	Hum       Sound = "hum"        // of the floor's prize
	WalledHum Sound = "hum-walled" // from behind a hidden door
)

// Hums reports whether s is the sound of treasure.
func (s Sound) Hums() bool { return s == Hum || s == WalledHum }

// Heard is a sound from a place that the hero could not see.
type Heard struct {
	At    grid.Point
	Sound Sound
	Age   int // in ticks
	ID    ID  // of what made it, if anything did
	// These are set if the hero has listened closely.
	Kind   *MonsterKind
	Asleep bool
}

// MonsterAt returns the monster in sight at p, or nil.
func (v *View) MonsterAt(p grid.Point) *Monster {
	return find(v.Monsters, func(m *Monster) bool { return m.At == p })
}

// LootAt returns the known item at p, or nil. A tile holds one stack at most.
func (v *View) LootAt(p grid.Point) *Loot {
	return find(v.Items, func(l *Loot) bool { return l.At == p })
}

// FollowerAt returns the follower in sight at p, or nil.
func (v *View) FollowerAt(p grid.Point) *Monster {
	return find(v.Followers, func(m *Monster) bool { return m.At == p })
}

// RelicsWait reports whether a relic is known to be had on the floor.
func (v *View) RelicsWait() bool {
	return find(v.Items, func(l *Loot) bool { return !l.Sealed && (l.Kind.Class == Relic || l.Kind.Class == Casket) }) != nil
}

// TrapAt returns the spotted trap at p, or nil.
func (v *View) TrapAt(p grid.Point) *Trap {
	return find(v.Traps, func(t *Trap) bool { return t.At == p })
}

// MarkAt returns the next job that will strike p, or nil.
func (v *View) MarkAt(p grid.Point) *Job {
	return find(v.Timeline, func(j *Job) bool { return slices.Contains(j.Tiles, p) })
}

func find[T any](values []T, matches func(*T) bool) *T {
	for i := range values {
		if matches(&values[i]) {
			return &values[i]
		}
	}
	return nil
}

// Clone returns a copy that stays as it is when the game moves on. Lists of
// tiles and of ways are shared, since they are never changed.
func (v *View) Clone() *View {
	var c View
	v.CopyTo(&c)
	return &c
}

// CopyTo makes c a Clone of v, in the memory that c already has.
func (v *View) CopyTo(c *View) {
	relics, sprites, monsters, items, traps, heard, timeline := c.Hero.Relics, c.Sprites, c.Monsters, c.Items, c.Traps, c.Heard, c.Timeline
	followers, offers := c.Followers, c.Offers
	*c = *v
	c.Followers, c.Offers = refill(followers, v.Followers), refill(offers, v.Offers)
	c.Hero.Relics = refill(relics, v.Hero.Relics)
	c.Sprites, c.Monsters, c.Items = refill(sprites, v.Sprites), refill(monsters, v.Monsters), refill(items, v.Items)
	c.Traps, c.Heard, c.Timeline = refill(traps, v.Traps), refill(heard, v.Heard), refill(timeline, v.Timeline)
}

func refill[T any](old, values []T) []T {
	if old == nil {
		return slices.Clone(values)
	}
	return append(old[:0], values...)
}

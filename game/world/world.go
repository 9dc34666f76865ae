package world

import (
	"math/rand/v2"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
	"knell/sched"
)

// State is everything that a run is.
type State struct {
	Run
	Floor
	Components
	Entities ecs.Entities
	Timer    sched.Timer[int, Job]
	Chance   rand.PCG // the stream of play; each floor is generated from its own
	Hero     ecs.ID
}

// Run is what lasts from floor to floor.
type Run struct {
	Seed       uint64
	Kit        string
	Authored   bool // it is one given floor, whose stairs win
	Ghost      Ghost
	Turn       int
	Kills      int
	Outcome    view.Outcome
	Cause      string
	Lore       []Lore   // by content.ItemID
	PastPieces []string // the set pieces of the floors above, which are not used again
	Noise      int      // the loudness of the hero's last action
}

// Lore is what the hero knows of a kind of item.
type Lore struct {
	Known bool
	Look  uint8 // until then, its place in content.Looks
}

// Floor is what is left behind on the stairs.
type Floor struct {
	content.Place
	Map       grid.Map
	Memory    grid.Map // as the hero last saw it, without clouds
	Entrance  grid.Point
	Pieces    []string // the IDs of its set pieces
	Clamour   int
	Passed    int  // how many of its marks have acted
	Drowned   bool // a toll is drowning other noise
	Decoys    int  // that have lured a monster since the last toll
	Charted   bool // the hero has been shown all of it
	WindSpent bool // the hero has had this floor's second wind
	Echoes    []Echo
}

// Echo is a sound that the hero heard from out of sight.
type Echo struct {
	Source ecs.ID
	At     grid.Point
	Sound  view.Sound
	Tick   int

	// If the hero has listened closely, it is Named as a Species.
	Named, Asleep bool
	Species       content.MonsterID
}

// World is a State, with what is worked out from it and the scratch space that
// the rules use.
type World struct {
	State
	Events    []view.Event // of the present step
	Unscathed bool         // the hero began this step at full health, and so cannot die in it
	Leaving   bool         // the hero has taken the stairs
	Trial     *Trial       // set if this is a fork
	Rand      *rand.Rand   // draws on Chance
	Chain     Chain
	Scratch

	build     *Build // or nil, until it is next needed
	index     [levelCount][grid.Area]ecs.ID
	sight     sight
	eye       *grid.Eye
	ghostKind *content.Monster
}

// From returns the World that s describes. It takes s over.
func From(s State) *World {
	w := &World{State: s, eye: grid.NewEye(1)}
	w.Rand = rand.New(&w.Chance)
	w.Haunt(s.Ghost)
	w.MapChanged()
	w.indexAll()
	return w
}

func (w *World) indexAll() {
	for id, physics := range w.Physics.All() {
		w.index[physics.Level][grid.Index(physics.At)] = id
	}
}

// CopyTo makes c an independent copy, in the memory that c already has. It keeps its own Trial.
func (w *World) CopyTo(c *World) {
	for _, physics := range c.Physics.Values() {
		c.index[physics.Level][grid.Index(physics.At)] = ecs.None
	}
	w.copyTo(&c.State)
	c.indexAll()
	c.Events, c.Leaving, c.sight, c.ghostKind = c.Events[:0], w.Leaving, w.sight, w.ghostKind
	c.build, c.Chain = w.Build(), Chain{Given: append(c.Chain.Given[:0], w.Chain.Given...), Due: c.Chain.Due[:0]}
}

// Clone returns an independent copy of s.
func (s *State) Clone() (c State) {
	s.copyTo(&c)
	return c
}

// copyTo shares the lists of set pieces, which are replaced and never changed.
func (s *State) copyTo(c *State) {
	lore, echoes := c.Lore[:0], c.Echoes[:0]
	c.Run, c.Floor, c.Chance, c.Hero = s.Run, s.Floor, s.Chance, s.Hero
	c.Lore, c.Echoes = slices.Insert(lore, 0, s.Lore...), slices.Insert(echoes, 0, s.Echoes...)
	s.Components.copyTo(&c.Components)
	s.Entities.CopyTo(&c.Entities)
	s.Timer.CopyTo(&c.Timer)
}

// Now is the present tick.
func (w *World) Now() int { return w.Timer.Now() }

package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Components holds one flat array for each type of component. An entity is
// only the components that it has: a creature has Health, Input and Faction, a
// monster adds Species and Mind, and the hero a Pack.
type Components struct {
	Physics  ecs.Store[Physics]
	Render   ecs.Store[view.Render]
	Input    ecs.Store[Input]
	Factions ecs.Store[Faction]
	Health   ecs.Store[Health]
	Trails   ecs.Store[Trail]
	Statuses ecs.Store[view.StatusSet]
	Species  ecs.Store[content.MonsterID]
	Minds    ecs.Store[Mind]
	Packs    ecs.Store[Pack]
	Stolen   ecs.Store[Item] // what a thief has taken
	Loot     ecs.Store[Loot]
	Traps    ecs.Store[Trap]
}

func (c *Components) copyTo(to *Components) {
	c.Physics.CopyTo(&to.Physics)
	c.Render.CopyTo(&to.Render)
	c.Input.CopyTo(&to.Input)
	c.Factions.CopyTo(&to.Factions)
	c.Health.CopyTo(&to.Health)
	c.Trails.CopyTo(&to.Trails)
	c.Statuses.CopyTo(&to.Statuses)
	c.Species.CopyTo(&to.Species)
	c.Minds.CopyTo(&to.Minds)
	c.Packs.CopyTo(&to.Packs)
	c.Stolen.CopyTo(&to.Stolen)
	c.Loot.CopyTo(&to.Loot)
	c.Traps.CopyTo(&to.Traps)
}

// store is what every array of components can do, whatever its type.
type store interface {
	Remove(ecs.ID)
	Sort()
}

func (c *Components) stores() [13]store {
	return [...]store{
		&c.Physics, &c.Render, &c.Input, &c.Factions, &c.Health, &c.Trails, &c.Statuses,
		&c.Species, &c.Minds, &c.Packs, &c.Stolen, &c.Loot, &c.Traps,
	}
}

// Sort puts every array in the order of its entities, so that it tells nothing of those that are gone.
func (c *Components) Sort() {
	for _, store := range c.stores() {
		store.Sort()
	}
}

// Level is how high on its tile an entity is. A tile holds one entity at each.
type Level uint8

// The levels.
const (
	Sunk     Level = iota // a trap
	Lying                 // an item
	Standing              // a creature, which blocks the tile
	levelCount
)

// Physics is where an entity is.
type Physics struct {
	At    grid.Point
	Level Level
}

// Input is who decides for an actor, and what it means to do on its turn.
type Input struct {
	Controller Controller
	Command    view.Command
}

// Controller is who fills an Input.
type Controller uint8

// The controllers.
const (
	ByMind   Controller = iota // its own Mind, when its turn comes
	ByPlayer                   // the keyboard, a bot or a replay, for which the game stops
	Controllers
)

// String is the controller's permanent ID.
func (c Controller) String() string { return [Controllers]string{"mind", "player"}[c] }

// Faction is the side that a creature is on. It fights the other.
type Faction uint8

// The factions.
const (
	Dungeon Faction = iota
	Heroes
	Factions
)

// String is the faction's permanent ID.
func (f Faction) String() string { return [Factions]string{"dungeon", "heroes"}[f] }

// Health is how much harm a creature can yet take.
type Health struct{ Now, Max int }

// Trail is the last few tiles that a creature left, the oldest first. Those not yet trodden are zero.
type Trail [3]grid.Point

// Leave adds a tile.
func (t *Trail) Leave(p grid.Point) {
	copy(t[:], t[1:])
	t[len(t)-1] = p
}

// Loot is an item that lies on the floor.
type Loot struct {
	Item
	Seen    bool
	Spurned bool // the hero dropped it, and so does not pick it up in passing
	Prize   bool // clamour seals it
	Hums    bool // it has been neither heard nor seen yet
	Choice  int  // taking it destroys all others with this number, unless that is 0
	Deal    Deal
}

// Trap is a trap on the floor. While it is neither Armed nor Spent, its fuse burns.
type Trap struct {
	Kind         content.TrapID
	Facing       grid.Point
	Armed, Spent bool
	Spotted      bool
	LooksArmed   bool // as the hero last saw it
}

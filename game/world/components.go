package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Components holds one flat array for each type of component. An entity is
// only the components that it has: a creature has Health and Input, a monster
// adds Species and Mind, and the hero a Pack.
type Components struct {
	Physics  ecs.Store[Physics]
	Render   ecs.Store[view.Render]
	Input    ecs.Store[Input]
	Health   ecs.Store[Health]
	Statuses ecs.Store[view.StatusSet]
	Species  ecs.Store[content.MonsterID]
	Minds    ecs.Store[Mind]
	Packs    ecs.Store[Pack]
	Swag     ecs.Store[Item] // what a thief has taken
	Loot     ecs.Store[Loot]
	Traps    ecs.Store[Trap]
}

func (c *Components) clone() Components {
	return Components{
		c.Physics.Clone(), c.Render.Clone(), c.Input.Clone(), c.Health.Clone(), c.Statuses.Clone(),
		c.Species.Clone(), c.Minds.Clone(), c.Packs.Clone(), c.Swag.Clone(), c.Loot.Clone(), c.Traps.Clone(),
	}
}

func (c *Components) remove(id ecs.ID) {
	for _, store := range []interface{ Remove(ecs.ID) }{
		&c.Physics, &c.Render, &c.Input, &c.Health, &c.Statuses,
		&c.Species, &c.Minds, &c.Packs, &c.Swag, &c.Loot, &c.Traps,
	} {
		store.Remove(id)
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

// Input is what an actor means to do on its turn. The keyboard, a bot, a replay
// and a monster's mind all fill it, and one code path empties it.
type Input struct{ Command view.Command }

// Health is how much harm a creature can yet take.
type Health struct{ Now, Max int }

// Item is a stack of items. The zero value is no item.
type Item struct {
	Kind    content.ItemID
	Count   int
	Charges int
	InUse   bool // wielded or worn; for a launcher, loaded
}

// Loot is an item that lies on the floor.
type Loot struct {
	Item
	Seen    bool
	Spurned bool // the hero dropped it, and so does not pick it up in passing
	Choice  int  // taking it destroys all others with this number, unless that is 0
}

// Trap is a trap on the floor. While it is neither Armed nor Spent, its fuse burns.
type Trap struct {
	Kind         content.TrapID
	Facing       grid.Point
	Armed, Spent bool
	Spotted      bool
	LooksArmed   bool // as the hero last saw it
}

package ecs

import "slices"

// ID names an entity: a slot, and the generation of that slot.
type ID uint32

// None is the zero ID, which is never alive.
const None ID = 0

const (
	slotBits = 20

	// MaxEntities is how many entities can be alive at once.
	MaxEntities = 1 << slotBits

	// A slot's generation is odd while it is alive. It wraps round, so an ID
	// that is kept through 2,048 reuses of its slot looks alive again.
	generationMask = 1<<(32-slotBits) - 1
)

func (id ID) slot() int          { return int(id & (MaxEntities - 1)) }
func (id ID) generation() uint16 { return uint16(id >> slotBits) }

// Entities hands out IDs. Its fields are exported only so that it can be saved.
type Entities struct {
	Generations []uint16 // by slot
	Free        []uint32 // slots, in the order in which they will be reused
}

// Create returns a new, living ID. It panics beyond MaxEntities.
func (e *Entities) Create() ID {
	slot := len(e.Generations)
	switch {
	case len(e.Free) > 0:
		slot = int(e.Free[0])
		e.Free = slices.Delete(e.Free, 0, 1) // which keeps its room
	case slot == MaxEntities:
		panic("ecs: too many entities")
	default:
		e.Generations = append(e.Generations, 0)
	}
	e.advance(slot)
	return ID(e.Generations[slot])<<slotBits | ID(slot)
}

// Destroy ends id, if it is alive. The caller removes its components.
func (e *Entities) Destroy(id ID) {
	if e.Alive(id) {
		e.advance(id.slot())
		e.Free = append(e.Free, uint32(id.slot()))
	}
}

func (e *Entities) advance(slot int) {
	e.Generations[slot] = (e.Generations[slot] + 1) & generationMask
}

// Alive reports whether id has been created and not destroyed.
func (e *Entities) Alive(id ID) bool {
	return id.generation()%2 == 1 && id.slot() < len(e.Generations) && e.Generations[id.slot()] == id.generation()
}

// CopyTo makes c an independent copy, in the memory that c already has.
func (e *Entities) CopyTo(c *Entities) {
	c.Generations, c.Free = append(c.Generations[:0], e.Generations...), append(c.Free[:0], e.Free...)
}

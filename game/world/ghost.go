package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Ghost is a hero who fell in another run, and haunts this one. It is one of a
// run's inputs, like the seed. The zero Ghost haunts nothing.
type Ghost struct {
	Name           string
	Depth          int
	Weapon, Armour string // the IDs of its gear; an unknown or empty one is none
}

// Gear lists what the ghost fights with, and leaves behind.
func (g Ghost) Gear() []content.ItemID {
	var gear []content.ItemID
	if weapon, ok := findGear(g.Weapon, view.Weapon); ok {
		gear = append(gear, weapon)
	}
	if armour, ok := findGear(g.Armour, view.Armour); ok {
		gear = append(gear, armour)
	}
	return gear
}

func findGear(id string, class view.Class) (content.ItemID, bool) {
	item, ok := content.FindItem(id)
	return item, ok && item.Kind().Class == class
}

// kind is the common kind of ghost, made over into this one.
func (g Ghost) kind() *content.Monster {
	kind := *content.GhostKind.Kind()
	kind.Name += " of " + g.Name
	kind.Health = content.Peril(g.Depth, kind.Health)
	if weapon, ok := findGear(g.Weapon, view.Weapon); ok {
		kind.Moves = weapon.Kind().Moves
	}
	if armour, ok := findGear(g.Armour, view.Armour); ok {
		kind.Armour = armour.Kind().Protection
	}
	return &kind
}

// Haunt sets the run's ghost. It must be called before the first floor is entered.
func (w *World) Haunt(ghost Ghost) {
	if w.Ghost = ghost; ghost != (Ghost{}) {
		w.ghostKind = ghost.kind()
	}
}

// IsGhost reports whether a monster is the run's ghost.
func (w *World) IsGhost(id ecs.ID) bool { return w.ghostKind != nil && w.Monster(id) == w.ghostKind }

// raiseGhost lays the ghost to sleep a long walk from the start. It draws on no
// random stream, so the rest of the floor is as the seed alone would have it.
func (w *World) raiseGhost() {
	const walk = 30
	grave := w.WalkFrom(w.Entrance, func(p grid.Point, steps int) bool { return steps >= walk && w.Map.Terrain(p) == grid.Floor })
	w.SpawnMonster(content.GhostKind, grave, Mind{State: view.Asleep, Post: grave})
}

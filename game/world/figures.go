package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// Figures is what an item amounts to in the hero's hands. No item is a bare fist, or bare skin.
// The rules, the cards and the bots all take an item's figures from here.
func (w *World) Figures(item Item) view.Figures {
	figures, pack := view.Figures{Force: 100}, w.Pack()
	if item.Count > 0 {
		figures = w.knownAs(item).Figures()
	}
	figures.Force += pack.Honing
	if item.Count == 0 || item.Kind.Kind().Class == view.Armour {
		figures.Protection += pack.Rivets
	}
	return figures
}

// knownAs is an item's kind or, until the hero has tried one, its look.
func (w *World) knownAs(item Item) *content.Item {
	kind, lore := item.Kind.Kind(), w.Lore[item.Kind]
	if lore.Known {
		return kind
	}
	return content.Looks(kind.Class)[lore.Look]
}

// Describe is what the hero knows of a stack.
func (w *World) Describe(item Item) view.Item {
	if item.Count == 0 {
		return view.Item{}
	}
	known := view.Item{
		Kind: &w.knownAs(item).ItemKind, Known: w.Lore[item.Kind].Known, Title: item.Title.Title(),
		Count: item.Count, Charges: item.Charges, InUse: item.InUse, Figures: w.Figures(item),
	}
	for line, id := range item.Inscriptions {
		known.Inscriptions[line] = id.Inscription()
	}
	return known
}

// Worn is the figures of the hero's armour, or of none.
func (w *World) Worn() view.Figures {
	if armour := w.Pack().Equipped(view.Armour); armour != nil {
		return w.Figures(*armour)
	}
	return w.Figures(Item{})
}

// Cast is one use of a move.
type Cast struct {
	Owner     ecs.ID
	Ref       content.MoveRef
	Force     int // the percentage of its listed harm that it does, whoever is struck
	From, Aim grid.Point
	Target    ecs.ID // the creature that it was aimed at, if any
	// Stray is set once it has been parted from its doer, to whom it is then as to anyone else.
	Stray bool
	// Braced is set if the hero has chosen when it lands, and so takes only half.
	Braced bool
}

// Marks reports whether the cast marks tiles while it winds up. A stray one follows nobody.
func (c *Cast) Marks() bool { return c.Move().Marks() || c.Stray && c.Move().Shape == view.Single }

// Move is the move being used.
func (c *Cast) Move() *view.Move { return c.Ref.Move() }

func (w *World) cast(id ecs.ID, ref content.MoveRef, force int, aim grid.Point) Cast {
	return Cast{Owner: id, Ref: ref, Force: force, From: w.At(id), Aim: aim, Target: w.CreatureAt(aim)}
}

// ItemCast is the hero's use of one of an item's moves.
func (w *World) ItemCast(item Item, index int, aim grid.Point) Cast {
	return w.cast(w.Hero, item.Kind.Move(index), w.Figures(item).Force, aim)
}

// Blow is the hero's attack: the wielded weapon's, or a punch.
func (w *World) Blow(aim grid.Point) Cast {
	if weapon := w.Pack().Equipped(view.Weapon); weapon != nil {
		return w.ItemCast(*weapon, 0, aim)
	}
	return w.cast(w.Hero, content.MoveRef{}, w.Figures(Item{}).Force, aim)
}

// AnswerCast is one of the hero's answers, aimed at a creature.
func (w *World) AnswerCast(ref content.MoveRef, at ecs.ID) Cast {
	return w.cast(w.Hero, ref, w.ForceOf(w.Hero), w.At(at))
}

// MonsterCast is a monster's use of one of its moves. A ghost's are those of its weapon.
func (w *World) MonsterCast(id ecs.ID, index int, aim grid.Point) Cast {
	ref := w.Species.Get(id).Move(index)
	if w.IsGhost(id) {
		if weapon, ok := findGear(w.Ghost.Weapon, view.Weapon); ok {
			ref = weapon.Move(index)
		}
	}
	return w.cast(id, ref, w.ForceOf(id), aim)
}

// TrapCast is what a trap does when it fires. It is cast from the tile behind
// the trap, so that a line or a cone begins on the trap itself.
func (w *World) TrapCast(id ecs.ID) Cast {
	trap, at := w.Traps.Get(id), w.At(id)
	return Cast{Owner: id, Ref: trap.Kind.Move(), Force: w.ForceOf(id), From: at.Sub(trap.Facing), Aim: at}
}

// ForceOf is the percentage of their listed harm that an entity's own moves do.
func (w *World) ForceOf(id ecs.ID) int {
	const ghostForce = 70 // on the first floor
	switch {
	case id == w.Hero:
		return w.Figures(Item{}).Force
	case w.Traps.Has(id), w.Has(id, view.Dreadful), w.Has(id, view.Loyal):
		return content.Peril(w.Depth, 100)
	case w.IsGhost(id):
		return content.Peril(w.Depth, ghostForce)
	}
	return 100
}

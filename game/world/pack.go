package world

import (
	"slices"

	"knell/game/content"
	"knell/game/view"
)

// maxRelics is the most relics that a Pack holds: more than there are caskets.
const maxRelics = 24

// Pack is all that the hero carries and has gained.
type Pack struct {
	Slots      [view.PackSize]Item
	Former     [view.PackSize]Item // what each slot last held
	Relics     [maxRelics]content.ItemID
	RelicCount int
	Keys       int
	Honing     int // percent more harm
	Rivets     int // more armour
	Beats      int
	Held       Cast // a blow that the hero has taken off the timeline, if its Force is not 0
}

// Pack returns the hero's pack.
func (w *World) Pack() *Pack { return w.Packs.Get(w.Hero) }

// Equipped returns the weapon or armour in use, or nil.
func (p *Pack) Equipped(class view.Class) *Item {
	for i := range p.Slots {
		if item := &p.Slots[i]; item.InUse && item.Kind.Kind().Class == class {
			return item
		}
	}
	return nil
}

// slotFor returns the slot that an item would go into, or -1 if there is none. A player's
// fingers learn the slots, so a kind goes back to its own, and keeps out of a tonic's.
func (p *Pack) slotFor(kind content.ItemID) int {
	const full, ofATonic, ofAnother, unused, own = 0, 1, 2, 3, 4
	best, bestFit := -1, full
	for i := range p.Slots {
		fit := full
		switch slot, former := &p.Slots[i], &p.Former[i]; {
		case slot.Count > 0 && slot.Kind == kind && kind.Kind().Stacks():
			return i
		case slot.Count > 0:
		case former.Count == 0:
			fit = unused
		case former.Kind == kind:
			fit = own
		case former.Kind.Kind().Class.Disguised():
			fit = ofATonic
		default:
			fit = ofAnother
		}
		if fit > bestFit {
			best, bestFit = i, fit
		}
	}
	return best
}

// HasRoom reports whether a slot is empty.
func (p *Pack) HasRoom() bool {
	return slices.ContainsFunc(p.Slots[:], func(item Item) bool { return item.Count == 0 })
}

// Fits reports whether an item of this kind can be picked up.
func (p *Pack) Fits(kind content.ItemID) bool {
	if kind.Kind().Class == view.Relic {
		return p.RelicCount < maxRelics
	}
	if kind.Kind().Class == view.Instrument && p.Instruments() >= view.MaxInstruments {
		return false
	}
	return kind.Kind().Class.Slotless() || p.slotFor(kind) >= 0
}

// Stow puts an item that Fits into its place.
func (p *Pack) Stow(item Item) {
	switch item.Kind.Kind().Class {
	case view.Upgrade, view.Captive, view.Knack, view.Keystone:
	case view.Key:
		p.Keys += item.Count
	case view.Relic:
		p.Relics[p.RelicCount] = item.Kind
		p.RelicCount++
	default:
		slot := p.slotFor(item.Kind)
		item.Count += p.Slots[slot].Count
		p.Slots[slot], p.Former[slot] = item, Item{Kind: item.Kind, Count: 1}
	}
}

// Wants reports whether stepping on loot picks it up. Gear, choices and
// lasting gains are never taken without being asked for.
func (w *World) Wants(loot *Loot) bool {
	kind := loot.Kind.Kind()
	known := kind.Class == view.Instrument && w.Pack().Verbs().Has(kind.Teaches)
	lasting := kind.Class.Gear() || kind.Class.Slotless() && kind.Class != view.Key || loot.Inscriptions[0] != 0
	return !loot.Spurned && loot.Choice == 0 && !lasting && !known && !w.Sealed(loot) && w.Pack().Fits(loot.Kind)
}

package world

import (
	"slices"

	"knell/game/content"
	"knell/game/view"
)

// Offer is one thing that a workbench or a casket would give.
type Offer struct {
	Inscription content.InscriptionID // to be cut; if it Deepens, as it would then be
	Item        content.ItemID        // otherwise: a relic, or plain strength
	Deepens     bool
	Slot, Line  int // where the one that it deepens is
}

// Deal is what a workbench or a casket holds. It is drawn when the hero first stands there.
type Deal struct {
	Dealt        bool
	Inscriptions [dealSize]content.InscriptionID // a workbench's
	Items        [dealSize]content.ItemID        // a casket's relics, or a workbench's one kind of strength
	ItemCount    int
}

const dealSize = 3

// Underfoot returns the loot on the hero's tile, or nil.
func (w *World) Underfoot() *Loot { return w.Loot.Get(w.Occupant(w.HeroAt(), Lying)) }

// Offers lists what the hero can choose from here: what was dealt, and then each inscription that can be deepened.
func (w *World) Offers() (offers []Offer) {
	loot := w.Underfoot()
	if loot == nil || !loot.Deal.Dealt || w.Sealed(loot) {
		return nil
	}
	for _, id := range loot.Deal.Inscriptions {
		if id != 0 {
			offers = append(offers, Offer{Inscription: id})
		}
	}
	for _, id := range loot.Deal.Items[:loot.Deal.ItemCount] {
		if id.Kind().Class != view.Relic || !slices.Contains(w.Build().Relics, id) && w.Pack().Fits(id) {
			offers = append(offers, Offer{Item: id})
		}
	}
	if loot.Kind.Kind().Class == view.Workbench {
		offers = w.Pack().appendDeepenings(offers)
	}
	return offers
}

func (p *Pack) appendDeepenings(offers []Offer) []Offer {
	for slot := range p.Slots {
		for line, id := range p.Slots[slot].Inscribed() {
			if deeper, ok := id.Deeper(); ok {
				offers = append(offers, Offer{Inscription: deeper, Deepens: true, Slot: slot, Line: line})
			}
		}
	}
	return offers
}

// Accepts reports whether an offer can be taken for a slot. One that needs no slot is taken for the first.
func (p *Pack) Accepts(offer Offer, slot int) bool {
	if offer.Deepens || offer.Inscription == 0 {
		return slot == offer.Slot
	}
	return slot >= 0 && slot < view.PackSize && p.Slots[slot].CanBear()
}

package world

import (
	"slices"

	"knell/game/content"
	"knell/game/view"
)

// Item is a stack of items. The zero value is no item.
type Item struct {
	Kind         content.ItemID
	InUse        bool // wielded or worn; for a launcher, loaded
	Title        content.TitleID
	Inscriptions [view.MaxInscriptions]content.InscriptionID // those that it has come first
	Count        int
	Charges      int
}

// NewItem returns items as they are found: charged, and a launcher loaded.
func NewItem(kind content.ItemID, count int) Item {
	return Item{Kind: kind, Count: count, Charges: kind.Kind().Charges, InUse: kind.Kind().Class == view.Launcher}
}

// TakeOne removes one item from a stack, and returns it.
func (i *Item) TakeOne() Item {
	one := *i
	one.Count = 1
	if i.Count--; i.Count == 0 {
		*i = Item{}
	}
	return one
}

// Active reports whether an item in the pack lends the hero its traits and answers.
func (i *Item) Active() bool {
	return i.Count > 0 && (i.InUse || i.Kind.Kind().Class == view.Instrument)
}

// Inscribed is the inscriptions that the item has.
func (i *Item) Inscribed() []content.InscriptionID {
	if n := slices.Index(i.Inscriptions[:], 0); n >= 0 {
		return i.Inscriptions[:n]
	}
	return i.Inscriptions[:]
}

// CanBear reports whether the item has room for another inscription.
func (i *Item) CanBear() bool {
	return i.Count > 0 && i.Kind.Kind().Class.Inscribable() && len(i.Inscribed()) < view.MaxInscriptions
}

// Inscribe adds an inscription to an item that CanBear it.
func (i *Item) Inscribe(id content.InscriptionID) { i.Inscriptions[len(i.Inscribed())] = id }

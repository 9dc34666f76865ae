package world

import (
	"fmt"
	"slices"

	"knell/game/content"
	"knell/game/view"
)

// Give starts the hero with a relic, with gear in place of the kit's, or with an inscription on the first item that has room.
func (w *World) Give(id string) error {
	defer w.GearChanged()
	pack := w.Pack()
	if inscription, ok := content.FindInscription(id); ok {
		slot := slices.IndexFunc(pack.Slots[:], func(item Item) bool { return item.CanBear() })
		if slot < 0 {
			return fmt.Errorf("no item has room for %q", id)
		}
		pack.Slots[slot].Inscribe(inscription)
		return nil
	}
	kind, ok := content.FindItem(id)
	item, class := NewItem(kind, 1), kind.Kind().Class
	switch {
	case !ok || class != view.Relic && !class.Inscribable():
		return fmt.Errorf("there is no relic, gear, instrument or inscription called %q", id)
	case class.Gear() && pack.Equipped(class) != nil:
		item.InUse = true
		*pack.Equipped(class) = item
	case pack.Fits(kind):
		pack.Stow(item)
	default:
		return fmt.Errorf("there is no room for %q", id)
	}
	return nil
}

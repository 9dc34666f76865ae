package action

import (
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
)

func (a actor) choose(c view.Command) Result {
	offers := a.Offers()
	switch loot := a.Underfoot(); {
	case loot != nil && a.Sealed(loot):
		return refuse(view.SealedAway)
	case c.Offer < 0 || c.Offer >= len(offers):
		return refuse(view.NothingHere)
	case !a.Pack().Accepts(offers[c.Offer], c.Slot):
		return refuse(view.CannotBear)
	}
	a.Remove(a.Occupant(a.At(a.id), world.Lying))
	if offer := offers[c.Offer]; offer.Inscription != 0 {
		a.inscribe(offer, &a.Pack().Slots[c.Slot])
	} else {
		a.receive(world.NewItem(offer.Item, 1), view.Chose)
	}
	return a.time(handleTicks)
}

func (a actor) inscribe(offer world.Offer, item *world.Item) {
	before, cut := a.Build(), offer.Inscription.Inscription()
	if offer.Deepens {
		item.Inscriptions[offer.Line] = offer.Inscription
	} else {
		item.Inscribe(offer.Inscription)
	}
	a.Tell(view.Event{Kind: view.Chose, Item: a.Describe(*item), Move: &cut.Move, Amount: cut.Cut})
	effect.Play(a.World, "upgrade")
	effect.Refit(a.World, before)
}

package bot

import (
	"math"

	"knell/game/view"
)

// choose takes the best of the offers underfoot.
func choose(v *view.View) view.Command {
	a, best, most := appraise(v), wait, math.MinInt
	for i := range v.Offers {
		if offer := &v.Offers[i]; len(offer.Ways) > 0 && a.offer(offer) > most {
			if way, ok := bestWay(v, offer); ok {
				best, most = way, a.offer(offer)
			}
		}
	}
	return best
}

func (a appraiser) offer(offer *view.Offer) (worth int) {
	const kinship, keystone = 24, 200
	switch {
	case offer.Deepens != nil:
		return a.answer(&offer.Inscription.Move) - a.answer(&offer.Deepens.Move)
	case offer.Inscription != nil:
		worth = a.answer(&offer.Inscription.Move)
	case offer.Item.Class == view.Relic:
		worth = a.relic(offer.Item)
	default:
		return a.strength(offer.Item)
	}
	if members := a.Hero.Kinship[offer.Family]; offer.Wakes != nil {
		worth += keystone
	} else if members < view.KeystoneAt {
		worth += kinship * members
	}
	return worth
}

// strength is worth more further down, where fights are longer and blows harder.
func (a appraiser) strength(kind *view.ItemKind) int {
	worths := map[view.Op]int{view.Hone: 12, view.Rivet: 130, view.Grow: 30}
	gain := &kind.Moves[0].Effects[0]
	return worths[gain.Op] * gain.Amount.Min * (400 + a.Peril) / 550
}

// bestWay puts an inscription on what will be kept longest: an instrument, or else gear in use.
func bestWay(v *view.View, offer *view.Offer) (way view.Command, ok bool) {
	if offer.Inscription == nil {
		return offer.Ways[0], true
	}
	for _, c := range offer.Ways {
		switch item := &v.Hero.Pack[c.Slot]; {
		case item.Kind.Class == view.Instrument:
			return c, true
		case item.Active():
			way, ok = c, true
		}
	}
	return way, ok
}

package game

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
)

func (v viewer) fillHero() {
	w, id := v.w, v.w.Hero
	pack, health := w.Pack(), w.Health.Get(id)
	blow := w.Blow(w.HeroAt())
	v.Hero = view.Hero{
		ID: view.ID(id), At: w.HeroAt(), Health: health.Now, Max: health.Max, Armour: w.Armour(id), Honing: pack.Honing,
		Statuses: *w.Statuses.Get(id), Pace: w.Pace(id), Noise: w.Noise, Keys: pack.Keys, Kills: w.Kills,
		Blow: blow.Move(), BlowTicks: w.Ticks(id, blow.Move().Time),
		Damage: effect.Expected(w, blow, ecs.None),
		Relics: v.Hero.Relics[:0], Kinship: w.Build().Kinship,
		Beats: pack.Beats, MaxBeats: w.MaxBeats(), Verbs: pack.Verbs(), Edits: effect.EditsOf(w, nil),
	}
	if pack.Holds() {
		held := effect.HeldCast(w, w.HeroAt())
		v.Hero.Held, v.Hero.HeldDamage, v.Hero.HeldRange = held.Move(), effect.Expected(w, held, ecs.None), effect.HeldRange(w)
	}
	for i, item := range pack.Slots {
		v.Hero.Pack[i] = w.Describe(item)
	}
	for _, relic := range w.Build().Relics {
		v.Hero.Relics = append(v.Hero.Relics, &relic.Kind().ItemKind)
	}
}

func (v viewer) fillOffers() {
	v.Offers = v.Offers[:0]
	for number, offer := range v.w.Offers() {
		v.Offers = append(v.Offers, v.describeOffer(number, offer))
	}
}

func (v viewer) describeOffer(number int, offer world.Offer) view.Offer {
	pack, known := v.w.Pack(), view.Offer{Inscription: offer.Inscription.Inscription()}
	switch {
	case offer.Deepens:
		known.Deepens = pack.Slots[offer.Slot].Inscriptions[offer.Line].Inscription()
	case known.Inscription != nil:
		known.Family = known.Inscription.Family
	default:
		known.Item, known.Family = &offer.Item.Kind().ItemKind, offer.Item.Kind().Family
	}
	if v.Hero.Kinship[known.Family] == view.KeystoneAt-1 {
		known.Wakes = &content.Keystones[known.Family].Kind().ItemKind
	}
	for slot := range pack.Slots {
		if pack.Accepts(offer, slot) {
			known.Ways = append(known.Ways, view.Command{Verb: view.Choose, Offer: number, Slot: slot})
		}
	}
	return known
}

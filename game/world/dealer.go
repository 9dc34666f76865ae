package world

import (
	"math/rand/v2"
	"slices"

	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// dealer draws what is found or offered at one tile. It has a stream of its own, so the
// same hero on the same seed is offered the same, however the floor was played.
type dealer struct {
	*World
	rng *rand.Rand
}

func (w *World) dealerAt(at grid.Point) dealer {
	return dealer{w, Stream(w.Seed, dealStreams+w.Depth*grid.Area+grid.Index(at))}
}

// dealUnderfoot fills a workbench or a casket that the hero has come to.
func (w *World) dealUnderfoot() {
	loot := w.Underfoot()
	if loot == nil || loot.Deal.Dealt || !loot.Kind.Kind().Class.Offers() {
		return
	}
	d, deal := w.dealerAt(w.HeroAt()), &loot.Deal
	deal.Dealt = true
	if loot.Kind.Kind().Class == view.Workbench {
		for i, family := range d.families() {
			deal.Inscriptions[i] = d.inscription(func(id content.InscriptionID) int { return d.fitness(id, family) })
		}
		strengths := content.ItemsOf(view.Upgrade)
		deal.Items[0], deal.ItemCount = strengths[d.rng.IntN(len(strengths))], 1
		return
	}
	for _, family := range d.families() {
		relic, ok := draw(d.rng, content.ItemsOf(view.Relic), func(id content.ItemID) int {
			return weightIf(id.Kind().Family == family && !slices.Contains(w.Build().Relics, id))
		})
		if ok {
			deal.Items[deal.ItemCount] = relic
			deal.ItemCount++
		}
	}
}

// families picks a different one for each offer. The first leans to what the hero has, so that a build can be followed.
func (d dealer) families() (picked [dealSize]view.Family) {
	all := []view.Family{view.TimeFamily, view.HushFamily, view.ClamourFamily, view.SnaresFamily, view.ElementsFamily, view.ChoirFamily}
	for i := range picked {
		picked[i], _ = draw(d.rng, all, func(family view.Family) int {
			if members := d.Build().Kinship[family]; i == 0 {
				return 1 + 4*members*members
			}
			return weightIf(!slices.Contains(picked[:i], family))
		})
	}
	return picked
}

// fitness is how likely an inscription is to be a family's offer. A cue that needs raising comes up mostly once it would be.
func (d dealer) fitness(id content.InscriptionID, family view.Family) int {
	const unraised, usual, raised = 1, 6, 9
	switch inscription := id.Inscription(); {
	case inscription.Family != family:
		return 0
	case !id.Niche():
		return usual
	case d.Raises(inscription.On):
		return raised
	}
	return unraised
}

func (d dealer) inscription(weight func(content.InscriptionID) int) content.InscriptionID {
	id, _ := draw(d.rng, content.FirstCuts(), weight)
	return id
}

// adorn names and inscribes gear that is to be found. It knows nothing of the hero. Deeper
// gear is richer, and a flaw buys a deeper cut.
func (d dealer) adorn(item *Item) {
	const floorsToALine, floorsToACut, flawOneIn = 5, 9, 3
	item.Title = content.TitleID(1 + d.rng.IntN(len(content.Titles)))
	lines, cuts := 1, 1+d.Depth/floorsToACut
	if item.Kind.Kind().Class.Gear() {
		lines = min(1+d.Depth/floorsToALine, view.MaxInscriptions-1)
	}
	flawed := d.rng.IntN(flawOneIn) == 0
	if flawed {
		cuts++
	}
	for range lines {
		id := d.inscription(func(id content.InscriptionID) int { return weightIf(!id.Inscription().Flaw && !id.Niche()) })
		for range cuts - 1 {
			id, _ = id.Deeper()
		}
		item.Inscribe(id)
	}
	if flawed {
		item.Inscribe(d.inscription(func(id content.InscriptionID) int { return weightIf(id.Inscription().Flaw) }))
	}
}

func weightIf(wanted bool) int {
	if wanted {
		return 1
	}
	return 0
}

// draw picks one of some values by weight, if any has weight.
func draw[T any](rng *rand.Rand, values []T, weight func(T) int) (picked T, ok bool) {
	total := 0
	for _, value := range values {
		if w := weight(value); w > 0 {
			if total += w; rng.IntN(total) < w {
				picked = value
			}
		}
	}
	return picked, total > 0
}

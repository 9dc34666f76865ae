package sim

import (
	"slices"

	"knell/game/view"
)

// Overlap is how alike the wins are.
type Overlap struct {
	// Build is the share of its relics and inscriptions that a win has in common with another, over all pairs.
	// Inscriptions are the same if their cue and effect are. A kit's knack and the keystones are left out.
	Build float64 `json:"build"`
}

// parts lists the relics and the inscriptions in use, each once.
func parts(hero *view.Hero) (ids []string) {
	for _, relic := range hero.Relics {
		if relic.Class == view.Relic {
			ids = append(ids, relic.ID)
		}
	}
	for i := range hero.Pack {
		if item := &hero.Pack[i]; item.Active() {
			for _, inscription := range item.Inscribed() {
				ids = append(ids, inscription.Pair())
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// leader is the family that a hero has most of, or that of the knack among equals.
func leader(hero *view.Hero) view.Family { return hero.Kinship.Leader(hero.Relics[0].Family) }

// overlapOf takes how many of the wins had each part.
func overlapOf(holders Counts, wins int) Overlap {
	shared, held := 0, 0
	for _, n := range holders {
		shared, held = shared+n*(n-1), held+n*(wins-1)
	}
	return Overlap{Build: float64(shared) / float64(max(held, 1))}
}

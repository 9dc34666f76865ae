package view

import (
	"slices"

	"knell/levels/grid"
)

// Preview is what a Command would do, by the real rules, if the world held
// only what the hero knows and no monster took a turn meanwhile.
type Preview struct {
	Refusal Refusal
	Ticks   int
	Path    []grid.Point // of a missile
	Area    []grid.Point // the tiles it would act on
	Noise   int          // its greatest loudness; 0 while a toll drowns it
	Clamour int          // what it would add to the meter, or take from it
	Hearers []ID         // the known monsters that would hear it, and wake if asleep
	Hits    []Hit        // the harm that it would do to monsters at once; of an edit, when its blows land, if nobody moves
	Danger  Range        // the harm to the hero from marks and hazards before the next turn
	After   *View        // of an edit or a choice: all as it would leave it
	Lethal  bool         // Danger could kill
}

// Harms reports whether a monster is among the Hits.
func (p *Preview) Harms(id ID) bool {
	return slices.ContainsFunc(p.Hits, func(hit Hit) bool { return hit.Whom == id })
}

// Hit is the harm that a previewed command would do to one monster.
type Hit struct {
	Whom   ID
	Damage Range
}

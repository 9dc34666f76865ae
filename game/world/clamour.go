package world

import "knell/game/view"

// Meter is the floor's clamour, with its marks.
func (w *World) Meter() view.Clamour {
	return view.Clamour{Level: w.Clamour, Marks: w.Marks(), Passed: w.Passed, Brazen: w.Has(w.Hero, view.Brazen)}
}

// Affords reports whether the hero can spend so much clamour.
func (w *World) Affords(price int) bool {
	meter := w.Meter()
	return meter.Affords(price)
}

// Sealed reports whether clamour has put some loot out of reach.
func (w *World) Sealed(loot *Loot) bool { return loot.Prize && w.Passed > int(view.SealMark) }

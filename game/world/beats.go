package world

import (
	"knell/ecs"
	"knell/game/view"
)

// MaxBeats is how many beats the hero can hold.
func (w *World) MaxBeats() int { return view.MaxBeats + w.Stacks(view.Thrifty) }

// BeatsIn is how many beats can still be earned from a monster. None come from an endless supply.
func (w *World) BeatsIn(id ecs.ID) int {
	if mind := w.Minds.Get(id); mind != nil && !mind.Summoned && !w.Follows(id) {
		return max(w.Monster(id).Beats-mind.Yielded, 0)
	}
	return 0
}

// Verbs is the edits that the hero knows.
func (p *Pack) Verbs() view.EditSet {
	verbs := view.EditSet(0).With(view.DelayEdit).With(view.HastenEdit)
	for i := range p.Slots {
		if item := &p.Slots[i]; item.Count > 0 && item.Kind.Kind().Teaches != view.NoEdit {
			verbs = verbs.With(item.Kind.Kind().Teaches)
		}
	}
	return verbs
}

// Instruments is how many the hero carries.
func (p *Pack) Instruments() (n int) {
	for i := range p.Slots {
		if item := &p.Slots[i]; item.Count > 0 && item.Kind.Kind().Class == view.Instrument {
			n++
		}
	}
	return n
}

// Holds reports whether there is a blow in the hero's hand.
func (p *Pack) Holds() bool { return p.Held.Force != 0 }

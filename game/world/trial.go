package world

import (
	"knell/ecs"
	"knell/game/view"
)

// Trial marks a World as a preview's, and gathers what its events do not tell.
type Trial struct {
	High    Rolls // these give their greatest results; the rest, their least
	Rolled  Rolls // those that have been made, and so have mattered
	Hearers []view.ID
}

// Rolls is a set of the sorts of roll.
type Rolls uint8

// The sorts of roll.
const (
	HarmToHero Rolls = 1 << iota
	OtherRolls
	AllRolls = HarmToHero | OtherRolls
)

// Suppose runs try on a copy of the state, and then puts all back as it was. It
// borrows w's scratch space, which is most of the size of a World.
func (w *World) Suppose(trial *Trial, try func()) {
	state, events, index, sight := w.State, w.Events, w.index, w.sight
	defer func() {
		w.State, w.Events, w.index, w.sight = state, events, index, sight
		w.Trial, w.Leaving = nil, false
	}()
	w.State, w.Events, w.Trial = w.Clone(), nil, trial
	try()
}

// Roll returns a number in r, for an effect on some entity or on none.
func (w *World) Roll(r view.Range, on ecs.ID) int {
	switch {
	case r.Min == r.Max:
		return r.Max
	case w.Trial == nil:
		return r.Min + w.Rand.IntN(r.Max-r.Min+1)
	}
	sort := OtherRolls
	if on == w.Hero {
		sort = HarmToHero
	}
	if w.Trial.Rolled |= sort; w.Trial.High&sort != 0 {
		return r.Max
	}
	return r.Min
}

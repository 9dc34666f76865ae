package world

import (
	"math/rand/v2"

	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

// Trial marks a World as a fork, fixes its rolls, and gathers what its events do not tell.
type Trial struct {
	Mean    bool  // every roll gives its middle, rounded against the hero
	Unheard bool  // nothing hears the hero
	High    Rolls // otherwise these give their greatest results; the rest, their least
	Rolled  Rolls // those that have been made, and so have mattered
	Others  int   // how many of the OtherRolls have been made
	Lowered uint  // a bit for each of those, in order, that gives its least all the same
	Hearers []view.ID
}

// Spare returns a World for others to be copied into. It remembers so many lines of sight.
func Spare(looks int) *World {
	w := &World{Trial: &Trial{}, eye: grid.NewEye(looks)}
	w.Rand = rand.New(&w.Chance)
	return w
}

// Rolls is a set of the sorts of roll.
type Rolls uint8

// The sorts of roll.
const (
	HarmToHero Rolls = 1 << iota
	OtherRolls
	AllRolls = HarmToHero | OtherRolls
)

// Roll returns a number in r, for an effect on some entity or on none.
func (w *World) Roll(r view.Range, on ecs.ID) int {
	switch {
	case r.Min == r.Max:
		return r.Max
	case w.Trial == nil:
		return r.Min + w.Rand.IntN(r.Max-r.Min+1)
	case w.Trial.Mean && on == w.Hero:
		return (r.Min + r.Max + 1) / 2
	case w.Trial.Mean:
		return (r.Min + r.Max) / 2
	}
	sort := OtherRolls
	if on == w.Hero {
		sort = HarmToHero
	}
	high := w.Trial.High&sort != 0
	if w.Trial.Rolled |= sort; sort == OtherRolls {
		high = high && w.Trial.Lowered>>w.Trial.Others&1 == 0
		w.Trial.Others++
	}
	if high {
		return r.Max
	}
	return r.Min
}

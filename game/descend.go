package game

import (
	"math/rand/v2"
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
	"knell/game/world"
	"knell/levels"
	"knell/levels/grid"
)

// What the stairs give. They are the only rest that there is.
const (
	stairsGrowth  = 1 // added to the hero's full health
	stairsCharges = 1 // to each tool, and as many beats
)

func descend(w *world.World) {
	w.Leaving = false
	if w.Authored || w.Depth == Floors {
		effect.End(w, view.Won, "")
		return
	}
	enterDepth(w, w.Depth+1)
	effect.Play(w, "stairs")
	health := w.Health.Get(w.Hero)
	health.Max += stairsGrowth
	effect.Heal(w, w.Hero, health.Max*w.Plan().Rest/100)
	effect.Wind(w, stairsCharges)
	if pack := w.Pack(); pack.Keys > 0 {
		w.Tell(view.Event{Kind: view.Lost, Item: w.Describe(world.NewItem(content.Key, pack.Keys)), Cause: grid.Stairs.String()})
		pack.Keys = 0
	}
	effect.RestFollowers(w)
	effect.Raise(w, view.OnArrival, ecs.None)
	effect.Answer(w)
	w.ScheduleTurn(w.Hero, 0)
}

// enterDepth takes the first way down to a depth.
func enterDepth(w *world.World, depth int) {
	w.PastPieces = slices.Concat(w.PastPieces, w.Pieces)
	place := content.PlacesAt(depth)[0]
	rng, spec := world.FloorStream(w.Seed, place), place.Plan().Spec
	spec.Exclude = w.PastPieces
	enter(w, place, levels.Generate(spec, rng), rng)
}

func enter(w *world.World, place content.Place, blueprint *levels.Blueprint, rng *rand.Rand) {
	w.Populate(place, blueprint, rng)
	effect.StartClocks(w)
	w.Tell(view.Event{Kind: view.Arrived, Amount: place.Depth})
}

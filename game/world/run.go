package world

import (
	"math/rand/v2"
	"slices"

	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

// A seed gives many independent random streams. Those from 1 up are the
// floors', so that a seed's dungeon does not depend on how it is played.
const (
	playStream = 1000 + iota
	looksStream
	dealStreams // the first of one for each tile of each floor
)

// Stream returns one of a seed's random streams.
func Stream(seed uint64, stream int) *rand.Rand { return rand.New(pcg(seed, stream)) }

// FloorStream returns the stream from which a seed's floor is made.
func FloorStream(seed uint64, place content.Place) *rand.Rand {
	way := slices.Index(content.PlacesAt(place.Depth), place)
	return Stream(seed, place.Depth+way*content.Floors)
}

func pcg(seed uint64, stream int) *rand.PCG {
	// Multiplying by an odd constant spreads small, neighbouring numbers over all the bits.
	const golden = 0x9e3779b97f4a7c15
	return rand.NewPCG(seed*golden, uint64(stream)*golden^seed)
}

// New returns a run whose hero has a kit, and is not yet on any floor.
func New(seed uint64, kit view.Kit) *World {
	w := From(State{Run: Run{Seed: seed, Kit: kit.ID, Lore: dealLore(seed)}, Chance: *pcg(seed, playStream)})
	w.Hero = w.spawnCreature(grid.Point{}, kit.Health, Input{Controller: ByPlayer}, Heroes)
	w.Packs.Set(w.Hero, Pack{Beats: view.MaxBeats})
	w.Redraw(w.Hero)
	for _, stack := range kit.Items {
		kind, _ := content.FindItem(stack.Kind.ID)
		item := NewItem(kind, stack.Count)
		item.InUse = item.InUse || stack.Kind.Class.Gear()
		w.Pack().Stow(item)
		w.Lore[kind].Known = true
	}
	w.GearChanged()
	return w
}

// dealLore gives each kind of tonic and score its look for a run.
func dealLore(seed uint64) []Lore {
	lore, rng := make([]Lore, len(content.Items)), Stream(seed, looksStream)
	for i, kind := range content.Items {
		lore[i].Known = !kind.Class.Disguised()
	}
	for _, class := range []view.Class{view.Tonic, view.Score} {
		looks := rng.Perm(len(content.Looks(class)))
		for i, kind := range content.ItemsOf(class) {
			lore[kind].Look = uint8(looks[i])
		}
	}
	return lore
}

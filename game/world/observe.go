package world

import (
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

const (
	spottingRange = 6  // traps in sight are spotted from this near
	echoTicks     = 30 // how long a sound stays marked on the map
)

// Observe commits what the hero now sees to memory.
func (w *World) Observe() {
	visible, hero := w.Visible(), w.HeroAt()
	for p := range visible.All() {
		w.Remember(p)
	}
	for id, loot := range w.Loot.All() {
		loot.Seen = loot.Seen || visible.Has(w.At(id))
	}
	for id, trap := range w.Traps.All() {
		if at, known := w.At(id), trap.Spotted; visible.Has(at) && (known || grid.Within(hero, at, spottingRange)) {
			if w.Spot(id); !known {
				w.Tell(view.Event{Kind: view.Spotted, Who: w.Who(id), At: at})
			}
		}
	}
	if w.Is(w.Hero, view.Keen) {
		for id, species := range w.Species.All() {
			w.Overhear(id, w.At(id), species.Kind().Tread)
		}
	}
	w.Echoes = slices.DeleteFunc(w.Echoes, func(e Echo) bool {
		return w.Now()-e.Tick > echoTicks || w.Species.Has(e.Source) && w.Seen(e.Source)
	})
}

// Remember commits one tile to memory.
func (w *World) Remember(p grid.Point) {
	tile := w.Map[grid.Index(p)]
	w.Memory[grid.Index(p)] = grid.Tile{Terrain: tile.Terrain, Dark: tile.Dark}
}

// Overhear marks a sound from out of sight, in place of its source's last.
func (w *World) Overhear(source ecs.ID, at grid.Point, sound view.Sound) {
	echo := Echo{Source: source, At: at, Sound: sound, Tick: w.Now()}
	if last := w.EchoOf(source); last != nil {
		*last = echo
	} else {
		w.Echoes = append(w.Echoes, echo)
	}
}

// EchoOf returns the last sound that the hero heard from an entity, or nil.
func (w *World) EchoOf(id ecs.ID) *Echo {
	if i := slices.IndexFunc(w.Echoes, func(e Echo) bool { return e.Source == id }); i >= 0 && id != ecs.None {
		return &w.Echoes[i]
	}
	return nil
}

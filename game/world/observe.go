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
	w.Echoes = slices.DeleteFunc(w.Echoes, w.faded)
	w.dealUnderfoot()
}

// faded reports whether a sound is no longer worth marking. What does not move is marked until its place is seen.
func (w *World) faded(e Echo) bool {
	switch {
	case e.Asleep || e.Sound.Hums():
		return w.Visible().Has(e.At) && (e.Sound.Hums() || grid.Within(w.HeroAt(), e.At, view.DarkSight)) || w.Seen(e.Source)
	case w.Species.Has(e.Source) && w.Seen(e.Source):
		return true
	}
	return w.Now()-e.Tick > echoTicks
}

// Remember commits one tile to memory.
func (w *World) Remember(p grid.Point) {
	tile := w.Map[grid.Index(p)]
	w.Memory[grid.Index(p)] = grid.Tile{Terrain: tile.Terrain.Looks(), Dark: tile.Dark}
}

// Overhear marks a sound from out of sight, in place of its source's last.
func (w *World) Overhear(source ecs.ID, at grid.Point, sound view.Sound) {
	if w.Follows(source) {
		return
	}
	echo := Echo{Source: source, At: at, Sound: sound, Tick: w.Now()}
	last := w.EchoOf(source)
	if species := w.Species.Get(source); species != nil && (last != nil && last.Named || w.Has(source, view.Dreadful)) {
		echo.Named, echo.Species = true, *species
	}
	if last != nil {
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

// Audible reports whether the hero can follow by ear what an entity is doing. The mark of a sleeper tells only where it lay.
func (w *World) Audible(id ecs.ID) bool {
	echo := w.EchoOf(id)
	return echo != nil && !echo.Asleep
}

// Forget takes the mark of an entity's last sound off the map.
func (w *World) Forget(id ecs.ID) {
	w.Echoes = slices.DeleteFunc(w.Echoes, func(e Echo) bool { return e.Source == id })
}

package world

import (
	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/levels/grid"
)

var heroRender = view.Render{Glyph: '@', ASCII: '@', Hue: view.White, Layer: view.HeroLayer}

// Redraw sets an entity's Render component to how it now looks to the hero.
func (w *World) Redraw(id ecs.ID) {
	render := heroRender
	switch trap, loot, kind := w.Traps.Get(id), w.Loot.Get(id), w.Monster(id); {
	case trap != nil:
		if render = trap.Kind.Kind().Render; !trap.LooksArmed {
			render.Hue = view.Grey
		}
	case loot != nil:
		if render = w.knownAs(loot.Item).Render; w.Sealed(loot) {
			render.Hue = view.Grey
		}
	case w.Masked(id):
		render = content.Bait.Render
	case kind != nil:
		render = kind.Render
	}
	w.Render.Set(id, render)
}

// Shown reports whether the hero knows where an entity is, if not always what it is.
func (w *World) Shown(id ecs.ID) bool {
	switch physics := w.Physics.Get(id); {
	case physics.Level == Sunk:
		return w.Traps.Get(id).Spotted
	case physics.Level == Lying:
		return w.Loot.Get(id).Seen
	case w.Masked(id):
		return w.Memory.Terrain(physics.At) != grid.Unknown && w.Occupant(physics.At, Lying) == ecs.None
	}
	return w.Seen(id)
}

// Spot shows the hero a trap, as it is now.
func (w *World) Spot(id ecs.ID) {
	trap := w.Traps.Get(id)
	trap.Spotted, trap.LooksArmed = true, trap.Armed
	w.Redraw(id)
}

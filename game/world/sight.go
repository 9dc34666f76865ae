package world

import (
	"knell/ecs"
	"knell/game/view"
	"knell/levels/grid"
)

// Vicinity is how far off a trap or a blow may be, and still reach a tile in sight.
const Vicinity = 2 * view.HeroSight

// sight caches what can be seen from the hero's tile.
type sight struct {
	eye     grid.Eye
	fresh   bool
	inLine  grid.Set // nothing opaque is in the way
	visible grid.Set // and there is light enough
}

// SightChanged must follow any change to what the hero can see.
func (w *World) SightChanged() { w.sight.fresh = false }

func (w *World) look() *sight {
	s := &w.sight
	if s.fresh {
		return s
	}
	hero, blind, nightEyed := w.HeroAt(), w.Blind(w.Hero), w.Has(w.Hero, view.NightEyed)
	s.fresh, s.inLine, s.visible = true, s.eye.Look(&w.Map, hero, view.HeroSight), grid.Set{}
	for p := range s.inLine.All() {
		if blind && grid.Within(hero, p, 1) || !blind && (nightEyed || w.madeOut(p, hero)) {
			s.visible.Add(p)
		}
	}
	return s
}

// madeOut reports whether there is light enough at p for an eye at from.
func (w *World) madeOut(p, from grid.Point) bool {
	if !w.Map.At(p).Dark || grid.Within(from, p, view.DarkSight) {
		return true
	}
	for near := range grid.Disc(p, 1) {
		if w.Map.At(near).Cloud == grid.Fire {
			return true
		}
	}
	return false
}

// Visible is the tiles that the hero sees.
func (w *World) Visible() *grid.Set { return &w.look().visible }

// Seen reports whether the hero sees an entity for what it is.
func (w *World) Seen(id ecs.ID) bool {
	physics := w.Physics.Get(id)
	switch {
	case physics == nil || !w.Visible().Has(physics.At):
		return false
	case id == w.Hero || physics.Level != Standing:
		return true
	}
	return !w.Masked(id) && !w.concealed(id, physics.At, w.HeroAt())
}

// Masked reports whether a monster is passing as an item.
func (w *World) Masked(id ecs.ID) bool { return w.Has(id, view.Disguised) && !w.Minds.Get(id).Unmasked }

func (w *World) concealed(id ecs.ID, at, from grid.Point) bool {
	return w.Is(id, view.Hidden) && !grid.Within(from, at, 1) || w.Has(id, view.Shadowy) && !grid.Within(from, at, view.DarkSight)
}

// SeesHero reports whether a monster, if it is awake, sees the hero. Lines of
// sight are symmetric, so the hero's serve for the monster too.
func (w *World) SeesHero(id ecs.ID) bool {
	at, hero := w.At(id), w.HeroAt()
	return grid.Within(at, hero, view.MonsterSight) && w.look().inLine.Has(at) && !w.Blind(id) &&
		!w.concealed(w.Hero, hero, at) && (w.Has(id, view.NightEyed) || w.madeOut(hero, at))
}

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
	opaque, dark, cloudy grid.Set // of the Map

	fresh   bool
	inLine  grid.Set // nothing opaque is in the way
	visible grid.Set // and there is light enough
}

func (s *sight) note(p grid.Point, tile grid.Tile) {
	s.opaque.Put(p, tile.Opaque())
	s.dark.Put(p, tile.Dark)
	s.cloudy.Put(p, tile.Cloud != grid.Clear)
	s.fresh = false
}

// ViewpointChanged must follow any change to where the hero is, or to the hero's eyes.
func (w *World) ViewpointChanged() { w.sight.fresh = false }

// MapChanged must follow any change to the Map that SetTile did not make.
func (w *World) MapChanged() {
	for i, tile := range &w.Map {
		w.sight.note(grid.PointAt(i), tile)
	}
}

// Clouded is the tiles that hold a cloud.
func (w *World) Clouded() *grid.Set { return &w.sight.cloudy }

func (w *World) look() *sight {
	s := &w.sight
	if s.fresh {
		return s
	}
	hero := w.HeroAt()
	s.fresh, s.inLine = true, w.eye.Look(&s.opaque, hero, view.HeroSight)
	s.visible = s.inLine
	switch {
	case w.Has(w.Hero, view.Blind):
		for p := range s.inLine.All() {
			s.visible.Put(p, grid.Within(hero, p, 1))
		}
	case !w.Has(w.Hero, view.NightEyed):
		dim := s.inLine.And(&s.dark)
		for p := range dim.All() {
			s.visible.Put(p, w.madeOut(p, hero))
		}
	}
	return s
}

// madeOut reports whether there is light enough at p for an eye at from.
func (w *World) madeOut(p, from grid.Point) bool {
	if !w.Map.At(p).Dark || grid.Within(from, p, view.DarkSight) {
		return true
	}
	if w.sight.cloudy == (grid.Set{}) {
		return false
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
func (w *World) Masked(id ecs.ID) bool {
	kind := w.Monster(id)
	return kind != nil && kind.Traits.Has(view.Disguised) && !w.Minds.Get(id).Unmasked
}

func (w *World) concealed(id ecs.ID, at, from grid.Point) bool {
	return w.Is(id, view.Hidden) && !grid.Within(from, at, 1) || w.Has(id, view.Shadowy) && !grid.Within(from, at, view.DarkSight)
}

// SeesHero reports whether a monster, if it is awake, sees the hero. Lines of
// sight are symmetric, so the hero's serve for the monster too.
func (w *World) SeesHero(id ecs.ID) bool {
	at, hero := w.At(id), w.HeroAt()
	return grid.Within(at, hero, view.MonsterSight) && w.look().inLine.Has(at) && !w.Has(id, view.Blind) &&
		!w.concealed(w.Hero, hero, at) && (w.Has(id, view.NightEyed) || w.madeOut(hero, at))
}

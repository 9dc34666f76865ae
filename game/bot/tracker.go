package bot

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// tracker keeps in mind the hunters that have slipped into darkness, smoke or water.
type tracker struct {
	sightings []sighting
	kills     int
	view      view.View
}

// sighting is a hunter as it was last seen, at the place and tick of the last sign of it.
type sighting struct {
	view.Monster
	tick int
}

// fillIn returns the View, with the hunters that must be close by among its Monsters.
func (t *tracker) fillIn(v *view.View) *view.View {
	t.forget(v)
	filled := v
	for i := range t.sightings {
		m, near := t.sightings[i].locate(v)
		if !near || filled.MonsterAt(m.At) != nil {
			continue
		}
		if filled == v {
			t.view, filled = *v, &t.view
			filled.Monsters = slices.Clone(v.Monsters)
		}
		filled.Monsters = append(filled.Monsters, m)
	}
	for _, m := range v.Monsters {
		if m.Mind == view.Hunting {
			t.sightings = append(t.sightings, sighting{m, v.Now})
		}
	}
	return filled
}

// forget drops those that are in sight again, long gone, or likely to be the one just killed.
func (t *tracker) forget(v *view.View) {
	const longAgo = 600
	killed := v.Hero.Kills > t.kills
	t.kills = v.Hero.Kills
	t.sightings = slices.DeleteFunc(t.sightings, func(s sighting) bool {
		inSight := slices.ContainsFunc(v.Monsters, func(m view.Monster) bool { return m.ID == s.ID })
		return inSight || v.Now-s.tick > longAgo || killed && s.Health <= s.Takes.Max && s.heard(v) == nil
	})
}

func (s *sighting) heard(v *view.View) *view.Who {
	for i := range v.Timeline {
		if who := &v.Timeline[i].Who; who.ID == s.ID {
			return who
		}
	}
	return nil
}

// locate puts a hunter where it is heard or, for a moment, where it would have
// come to unseen. It reports whether that is near enough to matter.
func (s *sighting) locate(v *view.View) (view.Monster, bool) {
	const moment, near = 25, 4
	m, hero := s.Monster, v.Hero.At
	if who := s.heard(v); who != nil {
		m.At = who.At
	} else if v.Now-s.tick > moment {
		return m, false
	} else {
		for range (v.Now - s.tick) / m.Kind.Pace {
			next := m.At.Add(grid.Toward(m.At, hero))
			if !s.hiddenAt(v, next) || !m.Kind.Traits.Inhabit(v.Map.Terrain(next)) {
				break
			}
			m.At = next
		}
	}
	return m, s.hiddenAt(v, m.At) && v.Map.Reaches(hero, m.At, near)
}

// hiddenAt reports whether the hunter could be on a tile without being seen.
func (s *sighting) hiddenAt(v *view.View, at grid.Point) bool {
	if s.Kind.Traits.Has(view.Shadowy) && !grid.Within(v.Hero.At, at, view.DarkSight) {
		return true
	}
	return !v.Visible.Has(at) && (v.Map.At(at).Dark || v.Hero.Statuses.Has(view.Blinded))
}

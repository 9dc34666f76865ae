package plain

import (
	"cmp"
	"slices"
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// family is the sort of a thing, and the letter that its handle begins with.
type family string

const (
	monsters family = "m"
	loot     family = "i"
	traps    family = "t"
	exits    family = "x"
)

// thing is something on the floor that can be named.
type thing struct {
	handle, name string
	at           grid.Point
}

func (t thing) label() string { return t.name + " " + t.handle }

// handle is the short name, such as m2, that a thing keeps for the whole floor.
// An entity is known by its ID, and a tile by its index.
func (s *session) handle(f family, key int) string {
	if !slices.Contains(s.handles[f], key) {
		s.handles[f] = append(s.handles[f], key)
	}
	return string(f) + strconv.Itoa(slices.Index(s.handles[f], key)+1)
}

func (s *session) monsterThing(m *view.Monster) thing {
	return thing{s.handle(monsters, int(m.ID)), m.Kind.Name, m.At}
}

func (s *session) lootThing(l *view.Loot) thing {
	return thing{s.handle(loot, int(l.ID)), words.ItemName(l.Item), l.At}
}

func (s *session) trapThing(t *view.Trap) thing {
	return thing{s.handle(traps, int(t.ID)), t.Kind.Name, t.At}
}

func (s *session) exitThing(at grid.Point) thing {
	return thing{s.handle(exits, grid.Index(at)), words.Terrain(s.v.Map.Terrain(at)), at}
}

// nearest returns the addresses of values, the nearest to the hero first.
func nearest[T any](v *view.View, values []T, at func(*T) grid.Point) []*T {
	sorted := make([]*T, len(values))
	for i := range values {
		sorted[i] = &values[i]
	}
	slices.SortStableFunc(sorted, func(a, b *T) int {
		return cmp.Compare(grid.Squared(v.Hero.At, at(a)), grid.Squared(v.Hero.At, at(b)))
	})
	return sorted
}

func (s *session) knownLoot() []*view.Loot {
	return nearest(s.v, s.v.Items, func(l *view.Loot) grid.Point { return l.At })
}

func (s *session) knownTraps() []*view.Trap {
	return nearest(s.v, s.v.Traps, func(t *view.Trap) grid.Point { return t.At })
}

// tilesOf lists the known tiles of some terrains, nearest first.
func (s *session) tilesOf(terrains ...grid.Terrain) []grid.Point {
	return grid.NearestFirst(s.v.Hero.At, s.v.Map.FindAll(terrains...))
}

func (s *session) landmarks() []grid.Point {
	return s.tilesOf(grid.Stairs, grid.SealedStairs, grid.Shrine)
}

func (s *session) doors() []grid.Point { return s.tilesOf(grid.Door, grid.OpenDoor, grid.LockedDoor) }

// things lists all that has a name or a handle, the likeliest to be meant first.
func (s *session) things() (things []thing) {
	for i := range s.v.Monsters {
		things = append(things, s.monsterThing(&s.v.Monsters[i]))
	}
	for i := range s.v.Followers {
		things = append(things, s.followerThing(&s.v.Followers[i]))
	}
	things = append(things, s.leftBehind()...)
	for _, l := range s.knownLoot() {
		things = append(things, s.lootThing(l))
	}
	for _, t := range s.knownTraps() {
		things = append(things, s.trapThing(t))
	}
	for _, h := range nearest(s.v, s.v.Heard, func(h *view.Heard) grid.Point { return h.At }) {
		if h.Kind != nil || h.Sound.Hums() {
			things = append(things, thing{name: words.HeardName(h), at: h.At})
		}
	}
	for _, at := range slices.Concat(s.landmarks(), s.doors()) {
		things = append(things, thing{name: words.Terrain(s.v.Map.Terrain(at)), at: at})
	}
	for _, index := range s.handles[exits] {
		things = append(things, s.exitThing(grid.PointAt(index)))
	}
	return things
}

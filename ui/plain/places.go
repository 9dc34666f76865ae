package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	things = append(things, s.sleepers...)
	for _, l := range s.knownLoot() {
		things = append(things, s.lootThing(l))
	}
	for _, t := range s.knownTraps() {
		things = append(things, s.trapThing(t))
	}
	for _, at := range slices.Concat(s.landmarks(), s.doors()) {
		things = append(things, thing{name: words.Terrain(s.v.Map.Terrain(at)), at: at})
	}
	for _, index := range s.handles[exits] {
		things = append(things, s.exitThing(grid.PointAt(index)))
	}
	return things
}

// place finds the tile that some words mean: an offset, a handle or a name.
func (s *session) place(args []string) (grid.Point, problem) {
	text := strings.Join(args, " ")
	if slices.Contains([]string{"here", "me", "self"}, text) {
		return s.v.Hero.At, ""
	}
	if offset, ok := parseOffset(args); ok {
		if at := s.v.Hero.At.Add(offset); grid.InBounds(at) {
			return at, ""
		}
		return grid.Point{}, "That is beyond the edge of the floor."
	}
	var names []string
	for _, t := range s.things() {
		if calls(args, t.label()) || t.handle != "" && t.handle == strings.Join(args, "") {
			return t.at, ""
		}
		names = append(names, strings.Fields(strings.ToLower(t.name))...)
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(text, string(monsters))); err == nil && text[0] == 'm' && n > 0 && n <= len(s.handles[monsters]) {
		return grid.Point{}, problemf("%s is no longer in sight.", text)
	}
	return grid.Point{}, problemf("You know of no %q here. %s", text, suggest(text, names, "Give a name, a handle such as m1, or a place such as 3 east 1 north."))
}

// where says where a tile is, as the player could type it.
func (s *session) where(at grid.Point) string { return words.Offset(s.v.Hero.At, at) }

// parseOffset reads "ne", "3 east 1 north", "3e1n" or "east 3". Each term after
// the first needs its number, or words such as "new" would be places.
func parseOffset(args []string) (offset grid.Point, ok bool) {
	const digits = "0123456789"
	text := strings.NewReplacer("north-", "n", "south-", "s", "north", "n", "south", "s", "east", "e", "west", "w").Replace(strings.Join(args, ""))
	if way := strings.TrimRight(text, digits); !strings.ContainsAny(way, digits) {
		text = text[len(way):] + way
	}
	for text != "" {
		rest := strings.TrimLeft(text, digits)
		count, err := strconv.ParseUint(cmp.Or(text[:len(text)-len(rest)], "1"), 10, 16)
		end := strings.IndexAny(rest+"0", digits)
		way := slices.Index([]string{"e", "s", "w", "n", "se", "sw", "nw", "ne"}, rest[:end]) // as in grid.Directions
		if err != nil || way < 0 {
			return grid.Point{}, false
		}
		offset, text, ok = offset.Add(grid.Directions[way].Mul(int(count))), rest[end:], true
	}
	return offset, ok
}

package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knell/levels/grid"
	"knell/ui/words"
)

// compass is the eight steps in the order in which they are read out.
var compass = [8]grid.Point{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}}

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

func (s *session) directions(tiles []grid.Point) (names []string) {
	for _, at := range tiles {
		names = append(names, words.Direction(s.v.Hero.At, at))
	}
	return names
}

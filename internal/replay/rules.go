package replay

import (
	"encoding/binary"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"knell/game/save"
	"knell/game/view"
	"knell/internal/replay/patch"
	"knell/levels/grid"
)

// unknownEvent is the kind of an event that this release does not have.
const unknownEvent = view.EventKinds

// rules has the types in a frame that are not stored just as they are declared.
var rules = []patch.Rule{
	// An enumeration is stored by its IDs, with a value for any that this release does not have.
	enumeration(idsBelow(view.EditVerbs), view.NoEdit),
	enumeration(idsBelow(view.EventKinds), unknownEvent),
	enumeration(idsBelow(view.Families), view.NoFamily),
	enumeration(idsBelow(view.JobKinds), view.PulseJob),
	enumeration(idsBelow(view.Minds), view.Wandering),
	enumeration(idsBelow(view.Outcomes), view.Abandoned),
	enumeration(idsBelow(view.Statuses), view.NoStatus),
	enumeration(idsBelow(grid.Clouds), grid.Clear),
	enumeration(idsBelow(grid.Terrains), grid.Floor),
	enumeration(hues, view.White),
	enumeration([]string{view.TrapLayer: "trap", view.ItemLayer: "item", view.MonsterLayer: "monster", view.HeroLayer: "hero"}, view.TrapLayer),
	enumeration([]string{view.AimNowhere: "nowhere", view.AimTile: "tile"}, view.AimNowhere),

	patch.Convert(storeCommand, loadCommand),
	patch.Convert(storePoint, loadPoint),
	patch.Convert(storeTiles, loadTiles),
	set[view.StatusSet](view.Statuses),
	set[view.EditSet](view.EditVerbs),
	patch.Convert(storeRender, loadRender),
	patch.Convert(storeKind, loadKind),
	patch.Convert(storeMove, loadMove),
	patch.Convert(storeRegion, loadRegion),
	patch.Convert(storeTitle, loadTitle),
	patch.Convert(storeKinship, loadKinship),
	patch.Comparable[grid.Tile](),
}

var hues = []string{
	view.White: "white", view.Grey: "grey", view.Brown: "brown", view.Red: "red", view.Orange: "orange", view.Yellow: "yellow",
	view.Green: "green", view.Teal: "teal", view.Cyan: "cyan", view.Blue: "blue", view.Violet: "violet", view.Pink: "pink",
}

// enumerated is a value that has a permanent ID.
type enumerated interface {
	~uint8
	String() string
}

func idsBelow[T enumerated](end T) (ids []string) {
	for value := T(0); value < end; value++ {
		ids = append(ids, value.String())
	}
	return ids
}

func enumeration[T ~uint8](ids []string, unknown T) patch.Rule {
	return patch.Convert(func(value T) string { return ids[value] }, func(id string) (T, bool) {
		if i := slices.Index(ids, id); i >= 0 {
			return T(i), true
		}
		return unknown, true
	})
}

// storeCommand gives the JSON that a journal and a crash report hold too.
func storeCommand(c view.Command) []byte {
	data, _ := json.Marshal(c) // It holds only numbers and strings.
	return data
}

func loadCommand(data []byte) (c view.Command, ok bool) {
	ok = json.Unmarshal(data, &c) == nil
	c.Verb = view.Verb(view.Printable(string(c.Verb)))
	return c, ok
}

// storePoint gives the number of a tile, since every point in a View or an Event is on the floor.
func storePoint(p grid.Point) int {
	if !grid.InBounds(p) {
		return 0
	}
	return grid.Index(p)
}

func loadPoint(index int) (grid.Point, bool) {
	return grid.PointAt(index), index >= 0 && index < grid.Area
}

// storeTiles gives the lengths of runs in reading order, out of the set and in it by turns.
func storeTiles(set grid.Set) (runs []byte) {
	start, end := 0, 0
	for p := range set.All() {
		if at := grid.Index(p); at != end || end == 0 {
			if end > 0 {
				runs = binary.AppendUvarint(runs, uint64(end-start))
			}
			runs, start, end = binary.AppendUvarint(runs, uint64(at-end)), at, at
		}
		end++
	}
	if end > 0 {
		runs = binary.AppendUvarint(runs, uint64(end-start))
	}
	return runs
}

func loadTiles(runs []byte) (set grid.Set, ok bool) {
	for at, inside := 0, false; len(runs) > 0; inside = !inside {
		length, size := binary.Uvarint(runs)
		if size <= 0 || length > uint64(grid.Area-at) {
			return set, false
		}
		for i := 0; inside && i < int(length); i++ {
			set.Add(grid.PointAt(at + i))
		}
		at, runs = at+int(length), runs[size:]
	}
	return set, true
}

// set stores the IDs of a set's members, and leaves out any that this release does not have.
func set[S interface {
	Has(T) bool
	With(T) S
}, T enumerated](end T) patch.Rule {
	return patch.Convert(func(members S) string {
		var ids []string
		for value := T(0); value < end; value++ {
			if members.Has(value) {
				ids = append(ids, value.String())
			}
		}
		return strings.Join(ids, " ")
	}, func(ids string) (members S, ok bool) {
		for id := range strings.FieldsSeq(ids) {
			if value, known := save.Find(id, end); known {
				members = members.With(value)
			}
		}
		return members, true
	})
}

// storeKinship gives each family's ID, once for each member.
func storeKinship(kinship view.Kinship) string {
	var ids strings.Builder
	for family, members := range kinship {
		ids.WriteString(strings.Repeat(view.Family(family).String()+" ", members))
	}
	return ids.String()
}

func loadKinship(ids string) (kinship view.Kinship, ok bool) {
	for id := range strings.FieldsSeq(ids) {
		if family, known := save.Find(id, view.Families); known {
			kinship[family]++
		}
	}
	return kinship, true
}

type storedRender view.Render

func storeRender(r view.Render) storedRender { return storedRender(r) }

func loadRender(r storedRender) (view.Render, bool) {
	harmless := func(glyph rune) bool { return glyph == 0 || view.PrintableRune(glyph) == glyph }
	return view.Render(r), harmless(r.Glyph) && harmless(rune(r.ASCII)) && r.ASCII <= unicode.MaxASCII
}

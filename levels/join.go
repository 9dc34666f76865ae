package levels

import (
	"slices"

	"knell/levels/grid"
)

// join makes one connected floor, with loops, of the spaces that were dug. No
// common tile depends on a set piece for its way to another.
func (d *draft) join() bool {
	spaces := d.spaces()
	links := d.links()
	spanning, spaces := d.span(spaces, links)
	if !d.gather(spaces) {
		return false
	}
	d.addLoops(links)
	for _, l := range spanning {
		d.bypass(l)
	}
	return d.openEntrances()
}

// spaces lists the tiles of each separate stretch of common ground. It fills
// in pockets that are not worth a tunnel.
func (d *draft) spaces() (spaces [][]grid.Point) {
	const pocket = 8
	var seen grid.Set
	all := make([]grid.Point, 0, maxWalkable)
	for p := range interior().tiles() {
		if !d.common(p) || seen.Has(p) {
			continue
		}
		first := len(all)
		for q := range d.field.Spread(d.commonCost, p) {
			seen.Add(q)
			all = append(all, q)
		}
		if tiles := slices.Clip(all[first:]); len(tiles) > pocket {
			spaces = append(spaces, tiles)
		} else {
			d.fillIn(tiles)
		}
	}
	return spaces
}

// span opens the fewest links that join all the spaces that links can join,
// and returns them with the spaces that are left.
func (d *draft) span(spaces [][]grid.Point, links []link) (opened []link, left [][]grid.Point) {
	var space [grid.Area]uint8
	claim := func(s uint8, tiles []grid.Point) {
		for _, p := range tiles {
			space[grid.Index(p)] = s
		}
	}
	for s, tiles := range spaces {
		claim(uint8(s), tiles)
	}
	for _, l := range links {
		a, b := space[grid.Index(l.from)], space[grid.Index(l.to())]
		if a == b || !d.open(l) {
			continue
		}
		if opened = append(opened, l); len(spaces[a]) < len(spaces[b]) {
			a, b = b, a
		}
		claim(a, spaces[b])
		spaces[a], spaces[b] = append(spaces[a], spaces[b]...), nil
	}
	return opened, slices.DeleteFunc(spaces, func(tiles []grid.Point) bool { return tiles == nil })
}

// gather burrows from each stray space to the largest, and reports whether
// that left one space.
func (d *draft) gather(spaces [][]grid.Point) bool {
	slices.SortStableFunc(spaces, func(a, b []grid.Point) int { return len(b) - len(a) })
	var joined grid.Set
	for next := 0; len(spaces) > 0; {
		for _, p := range spaces[next] {
			joined.Add(p)
		}
		spaces = slices.Delete(spaces, next, next+1)
		// A space may be out of reach until another, between, has been joined.
		next = slices.IndexFunc(spaces, func(tiles []grid.Point) bool {
			_, ok := d.burrow(tiles, &grid.Set{}, joined.Has)
			return ok
		})
		if next < 0 {
			break
		}
	}
	return len(spaces) == 0
}

// fillIn gives tiles to the pit beside them, or else to the rock.
func (d *draft) fillIn(tiles []grid.Point) {
	for _, p := range tiles {
		fill := grid.Wall
		for _, step := range straight() {
			if t := d.Map.Terrain(p.Add(step)); t.Pit() {
				fill = t
			}
		}
		d.set(p, fill)
		d.Spots = slices.DeleteFunc(d.Spots, func(s Spot) bool { return s.At == p })
	}
}

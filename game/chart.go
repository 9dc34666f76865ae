package game

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"knell/game/content"
	"knell/game/world"
	"knell/levels/grid"
)

// Chart draws a seed's floor as ASCII text, with nothing hidden, and lists what
// is on it. The depth must be from 1 to Floors.
func Chart(seed uint64, depth int) string {
	w := world.New(seed, content.Kits[0])
	for above := range depth {
		enterDepth(w, above+1)
	}
	for id, mind := range w.Minds.All() {
		mind.Unmasked = true
		w.Redraw(id)
	}

	var text strings.Builder
	fmt.Fprintf(&text, "Seed %d, depth %d: %s\n", seed, depth, w.Plan().Region.Name)
	for y := range grid.Height {
		var row [grid.Width]byte
		for x := range row {
			row[x] = chartSymbol(w, grid.Pt(x, y))
		}
		fmt.Fprintf(&text, "%s\n", bytes.TrimRight(row[:], " "))
	}
	counts := map[string]int{}
	for id, render := range w.Render.All() {
		if monster := w.Monster(id); monster != nil {
			counts[fmt.Sprintf("%c %s", render.ASCII, monster.Name)]++
		} else if loot := w.Loot.Get(id); loot != nil {
			counts[fmt.Sprintf("%c %s", render.ASCII, loot.Kind.Kind().Name)] += loot.Count
		} else if trap := w.Traps.Get(id); trap != nil {
			counts[fmt.Sprintf("%c %s", render.ASCII, trap.Kind.Kind().Name)]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&text, "%3d %s\n", counts[name], name)
	}
	fmt.Fprintf(&text, "Set pieces: %s\n", strings.Join(w.Pieces, ", "))
	return text.String()
}

func chartSymbol(w *world.World, p grid.Point) byte {
	for _, level := range []world.Level{world.Standing, world.Lying, world.Sunk} {
		if render := w.Render.Get(w.Occupant(p, level)); render != nil {
			return render.ASCII
		}
	}
	for near := range grid.Disc(p, 1) {
		if w.Map.Terrain(near) != grid.Wall {
			return w.Map.Terrain(p).Symbol()
		}
	}
	return ' ' // solid rock
}

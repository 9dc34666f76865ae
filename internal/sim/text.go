package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"knell/game/view"
)

// String lays the report out for a person, 80 columns wide.
func (r *Report) String() string {
	var text strings.Builder
	row := func(heading string, cells ...string) { writeRow(&text, heading, cells) }

	row("Games", fmt.Sprintf("%d by the %s bot from seed %d", r.Games, r.Bot, r.Seed))
	row("Given", r.Gifts...)
	row("Results", share("won", r.Wins, r.Games), fmt.Sprint("died ", r.Deaths), fmt.Sprint("stuck ", r.Stuck), fmt.Sprint("crashed ", r.Crashed))
	var kits, floors []string
	for _, kit := range slices.Sorted(maps.Keys(r.GamesByKit)) {
		kits = append(kits, share(kit, r.WinsByKit[kit], r.GamesByKit[kit]))
	}
	row("Wins by kit", kits...)
	if r.Wins > 0 {
		row("  by family", r.WinsByFamily.commonest(func(family string, n int) string { return share(family, n, r.Wins) })...)
		row("Builds", fmt.Sprintf("%.1f choices a win", float64(r.Choices)/float64(r.Wins)), fmt.Sprintf("%.1f%% shared by two wins", 100*r.Overlap.Build))
	}
	turns := []string{fmt.Sprintf("%d in all", r.Turns), fmt.Sprintf("%d a game", r.Turns/max(r.Games, 1))}
	if r.Wins > 0 {
		turns = append(turns, fmt.Sprintf("%d a win", r.WinningTurns/r.Wins))
	}
	row("Turns", turns...)

	for i, deaths := range r.DeathsByFloor {
		if deaths > 0 {
			floors = append(floors, fmt.Sprintf("%d on %d", deaths, i+1))
		}
	}
	row("Deaths by floor", floors...)
	ofDeaths := func(name string, n int) string { return share(name, n, r.Deaths) }
	row("  by region", r.DeathsByRegion.commonest(ofDeaths)...)
	row("  by cause", r.DeathsByCause.commonest(ofDeaths)...)

	edits := 0
	for _, n := range r.Edits {
		edits += n
	}
	row("Fight turns", fmt.Sprint(r.FightTurns), share("edits", edits, r.FightTurns))
	row("  by verb", r.Edits.commonest(func(verb string, n int) string { return share(verb, n, edits) })...)
	marks := r.FloorsByMark
	row("Floors", fmt.Sprint(r.Floors), share("sealed", marks[view.SealMark], r.Floors), share("woken", marks[view.WakeMark], r.Floors), share("wardens", marks[view.WardenMark], r.Floors))
	row("Kills", fmt.Sprint(r.Kills), share("by traps", r.TrapKills, r.Kills))
	row("Ambushes", fmt.Sprint(r.Ambushes))
	row("Items used", r.ItemUses.commonest(func(name string, n int) string { return fmt.Sprint(name, " ", n) })...)
	seen := r.KindsSeen
	row("Kinds seen", fmt.Sprint(seen.Monsters, " monsters"), fmt.Sprint(seen.Items, " items"), fmt.Sprint(seen.Traps, " traps"), fmt.Sprint(seen.SetPieces, " set pieces"))
	for _, f := range r.Faults {
		row("Fault", fmt.Sprintf("seed %d, %s, depth %d, turn %d: %s", f.Seed, f.Kit, f.Depth, f.Turn, f.What))
	}
	return text.String()
}

func share(name string, part, whole int) string {
	return fmt.Sprintf("%s %d (%.1f%%)", name, part, 100*float64(part)/float64(max(whole, 1)))
}

// commonest words the greatest counts, the greatest first.
func (c Counts) commonest(word func(string, int) string) (cells []string) {
	const most = 12
	names := slices.SortedFunc(maps.Keys(c), func(a, b string) int { return cmp.Or(c[b]-c[a], cmp.Compare(a, b)) })
	for _, name := range names[:min(len(names), most)] {
		cells = append(cells, word(name, c[name]))
	}
	if len(names) > most {
		cells = append(cells, fmt.Sprintf("and %d more", len(names)-most))
	}
	return cells
}

// writeRow wraps a list under its heading. An empty list has no row.
func writeRow(text *strings.Builder, heading string, cells []string) {
	const margin, width = 16, 79
	line := fmt.Sprintf("%-*s", margin, heading)
	for i, cell := range cells {
		if i < len(cells)-1 {
			cell += ","
		}
		if i > 0 && len(line)+len(cell) >= width {
			fmt.Fprintln(text, line)
			line = strings.Repeat(" ", margin)
		}
		line += " " + cell
	}
	if len(cells) > 0 {
		fmt.Fprintln(text, line)
	}
}

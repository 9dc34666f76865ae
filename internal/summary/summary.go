// Package summary puts runs into words, for the packages that keep them hold only IDs.
package summary

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"knell/game/content"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/levels/grid"
	"knell/ui/widget"
	"knell/ui/words"
)

// Width leaves a margin beside a summary on the narrowest screen.
const Width = grid.Width - 2

// Text tells a finished run in plain ASCII.
func Text(run *profile.Finished) string {
	var text strings.Builder
	v, record := run.View, run.Record
	paragraph := func(label, body string) {
		for _, line := range widget.Hang(nil, words.Plain.Text(label), words.Plain.Text(body), Width) {
			fmt.Fprintln(&text, strings.TrimRight(line.Text.String(), " "))
		}
	}
	paragraph("", words.Fate(v))
	paragraph("", fmt.Sprintf("%s Score %d, in %s.", words.Tally(v), record.Score, Duration(record.Seconds)))
	paragraph("", strings.TrimSpace(fmt.Sprintf("%s %s UTC. %s. Seed %d.", record.Player, record.Ended.Format("2006-01-02 15:04"), Category(record), record.Seed)))

	text.WriteString("\nTHE BUILD\n")
	h := &v.Hero
	paragraph("", fmt.Sprintf("Health %d/%d, armour %d, honing %d%%, %s damage a blow.", max(h.Health, 0), h.Max, h.Armour, h.Honing, words.Span(h.Damage)))
	for _, section := range words.Possessions(v) {
		paragraph("", words.Capital(section.Title)+":")
		for _, line := range section.Body {
			paragraph("  ", line.String())
		}
	}
	paragraph("", "Pack:")
	for _, item := range &h.Pack {
		if item.Count == 0 {
			continue
		}
		line := words.Capital(words.AnItem(item))
		if state := words.ItemState(item); state != "" {
			line += " (" + state + ")"
		}
		paragraph("  ", line)
	}

	text.WriteString("\nTHE FINAL MAP\n" + drawMap(v) + "\nTHE LAST MESSAGES\n")
	const lastMessages = 10
	if r := run.Replay; r != nil {
		for _, message := range NewTranscript(r).UpTo(r.Frames()-1, lastMessages) {
			paragraph(fmt.Sprintf("%5d  ", message.Turn), message.Text.String())
		}
		if r.Missing > 0 {
			paragraph("", fmt.Sprintf("The replay lacks %s, lost from the run's files.", words.Count(r.Missing, "turn")))
		}
	}

	text.WriteString("\nTHE FLOORS\n" + floorTable(run.Floors))
	return text.String()
}

// Category says whether a run is ranked, and if not, why.
func Category(record *store.Record) string {
	switch {
	case record.Daily != "" && record.Ranked:
		return "The daily run of " + record.Daily
	case record.Daily != "":
		return "Unranked practice at the daily run of " + record.Daily
	case record.Seeded:
		return "Unranked, as the seed was chosen"
	case record.Ranked:
		return "Ranked"
	}
	return "Unranked"
}

// Duration writes a time of play as a clock shows it.
func Duration(seconds int) string {
	d := time.Duration(seconds) * time.Second
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", d/time.Hour, seconds/60%60, seconds%60)
}

// drawMap draws what the hero knew of the floor, without its blank rows.
func drawMap(v *view.View) string {
	var cells [grid.Area]byte
	for i, tile := range &v.Map {
		cells[i] = tile.Terrain.Symbol()
	}
	for _, sprite := range v.Sprites {
		cells[grid.Index(sprite.At)] = sprite.ASCII
	}
	var text strings.Builder
	for y := range grid.Height {
		fmt.Fprintf(&text, "%s\n", bytes.TrimRight(cells[y*grid.Width:][:grid.Width], " "))
	}
	return strings.Trim(text.String(), "\n") + "\n"
}

func floorTable(floors []profile.Floor) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Depth\tRegion\tTurns\tKills\tTolls\tClamour\tHealth\tFound")
	var above profile.Floor
	for _, f := range floors {
		region, finds := f.Region, slices.Clone(f.Finds)
		if known, ok := content.FindRegion(region); ok {
			region = known.Name
		}
		for i, id := range finds {
			if kind, ok := content.FindKind(id); ok {
				finds[i] = kind.Name
			}
		}
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t%d\t%d/%d\t%s\n",
			f.Depth, strings.TrimPrefix(region, "the "), f.Turn-above.Turn, f.Kills-above.Kills, f.Tolls, f.Clamour, f.Health, f.Max, cmp.Or(strings.Join(finds, ", "), "-"))
		above = f
	}
	_ = table.Flush() // A Builder takes all.
	return text.String()
}

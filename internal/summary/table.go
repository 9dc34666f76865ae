package summary

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"knell/game/view"
	"knell/internal/store"
	"knell/ui/words"
)

type column struct {
	heading string
	right   bool
	cell    func(*store.Standing) string
}

// Table lays out a board as text: a heading, and a line for each run. A column with
// nothing in it is left out.
func Table(board store.Board, standings []store.Standing) []string {
	columns := []column{
		{"#", true, rank},
		{"Player", false, func(s *store.Standing) string { return s.Player }},
		{"Score", true, func(s *store.Standing) string { return strconv.Itoa(s.Score) }},
		{"Kit", false, func(s *store.Standing) string { return s.Kit }},
		{"Depth", true, func(s *store.Standing) string { return strconv.Itoa(s.Depth) }},
		{"Turns", true, func(s *store.Standing) string { return strconv.Itoa(s.Turns) }},
		{"Date", false, func(s *store.Standing) string { return s.Ended.Format(time.DateOnly) }},
		{"Run", false, mark},
		{"Ended by", false, ending},
	}
	if board == store.Fastest {
		columns[len(columns)-1] = column{"Time", true, func(s *store.Standing) string { return Duration(s.Seconds) }}
	}
	// Eighty columns have no room for both names and dates.
	if len(standings) > 0 && standings[0].Player != "" {
		spare := "Date"
		if board == store.History && !slices.ContainsFunc(standings, func(s store.Standing) bool { return s.Player != standings[0].Player }) {
			spare = "Player"
		}
		columns = slices.DeleteFunc(columns, func(c column) bool { return c.heading == spare })
	}
	lines := make([]string, 1+len(standings))
	for _, c := range columns {
		cells, width := []string{c.heading}, len(c.heading)
		for i := range standings {
			cell := words.Printable(c.cell(&standings[i]))
			cells, width = append(cells, cell), max(width, len([]rune(cell)))
		}
		if !slices.ContainsFunc(cells[1:], func(cell string) bool { return cell != "" }) {
			continue
		}
		if !c.right {
			width = -width
		}
		for i, cell := range cells {
			lines[i] += fmt.Sprintf("%*s  ", width, cell)
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

func rank(s *store.Standing) string {
	if s.Rank == 0 {
		return ""
	}
	return strconv.Itoa(s.Rank)
}

func mark(s *store.Standing) string {
	switch {
	case s.Seeded:
		return "seeded"
	case !s.Ranked:
		return "practice"
	case s.Daily != "":
		return "daily"
	}
	return ""
}

func ending(s *store.Standing) string {
	switch s.Outcome {
	case view.Won.String():
		return "victory"
	case view.Died.String():
		if s.Cause == "" { // It is still a secret.
			return "death"
		}
		return words.Cause(s.Cause)
	}
	return "giving up"
}

package pages

import (
	"fmt"

	"knell/ui/manual"

	"knell/ui/screens"

	"knell/ui/widget"
	"knell/ui/words"
)

// Codex opens the descriptions of all that the player has met.
func Codex(u *screens.UI) {
	entries, total := manual.Entries(u.Met, u.Codex())
	b := &screens.Browser{Title: fmt.Sprintf("Codex: %d of %d met", len(entries), total), ListWidth: 28}
	if len(entries) == 0 {
		entries = []words.Entry{{Title: "nothing yet", Body: []words.Text{
			words.Plain.Text("Each monster, item and trap is written here once you have met it."),
		}}}
	}
	entries = append(manual.Reference(u.Codex()), entries...)
	for _, entry := range entries {
		b.List.Rows = append(b.List.Rows, widget.Row{Icon: entry.Render, Cells: words.Plain.Text(entry.Title)})
	}
	b.Describe = func(row int) words.Entry { return entries[row] }
	u.Browse(b)
}

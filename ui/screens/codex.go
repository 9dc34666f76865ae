package screens

import (
	"fmt"

	"knell/ui/manual"
	"knell/ui/widget"
	"knell/ui/words"
)

func (u *UI) openCodex() {
	entries, total := manual.Entries(u.config.Met, u.config.Codex())
	b := &browser{title: fmt.Sprintf("Codex: %d of %d met", len(entries), total), listWidth: 28}
	if len(entries) == 0 {
		entries = []words.Entry{{Title: "nothing yet", Body: []words.Text{
			words.Plain.Text("Each monster, item and trap is written here once you have met it."),
		}}}
	}
	for _, entry := range entries {
		b.list.Rows = append(b.list.Rows, widget.Row{Icon: entry.Render, Cells: words.Plain.Text(entry.Title)})
	}
	b.describe = func(row int) words.Entry { return entries[row] }
	u.browse(b)
}

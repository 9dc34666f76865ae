// Package title is the title screen, and the choice of a kit.
package title

import (
	"image"
	"slices"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/screens/pages"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Menu is what the title screen offers.
type Menu struct {
	Kits    []view.Kit
	Kit     int              // the one on offer, which is the last one chosen
	Entries []screens.Choice // beside those that it always has
}

// Open returns a title screen.
func (m *Menu) Open(u *screens.UI) screens.Screen { return &screen{Menu: m, u: u} }

type screen struct {
	*Menu
	u     *screens.UI
	list  widget.List
	shown []screens.Choice // which another copy of the game may since have made stale
}

func (t *screen) start(kit int) {
	t.Kit = kit
	t.u.Show(t.u.Control.Start(control.Plan{Kit: t.Kits[kit].ID}))
}

func (t *screen) choices() []screens.Choice {
	u := t.u
	choices := []screens.Choice{
		{Key: "d", Label: "Descend as " + words.The(t.Kits[t.Kit].Name), Note: "Start a run. Death is permanent.", Do: func() { t.start(t.Kit) }},
		{Key: "a", Label: "Choose another kit", Note: "Each starts with its own gear, and plays its own way.", Do: t.openKits},
	}
	if u.Control.InProgress() {
		choices[0].Note = "Start a new run, in place of the one in progress."
		choices = slices.Insert(choices, 0, screens.Choice{
			Key: "o", Label: "Continue the run", Note: "Take up your run where you left it.", Do: func() { u.Show(u.Control.Resume()) },
		})
	}
	for _, entry := range slices.Concat(t.Entries, u.Lobby.Entries) {
		if i := slices.IndexFunc(choices, func(c screens.Choice) bool { return c.Key == entry.Key }); i >= 0 {
			choices[i] = entry
		} else {
			choices = append(choices, entry)
		}
	}
	return append(choices,
		screens.Choice{Key: "c", Label: "Codex", Note: "The monsters, items and traps that you have met.", Do: func() { pages.Codex(u) }},
		screens.Choice{Key: "s", Label: "Settings", Note: "Volume, theme, glyphs, animation and keys.", Do: func() { pages.Settings(u) }},
		screens.Choice{Key: "?", Label: "Help", Note: "The keys, and how time, noise and traps work.", Do: func() { pages.Help(u) }},
		screens.Choice{Key: "q", Label: "Quit", Note: "The Bell will keep.", Do: u.Quit},
	)
}

func (t *screen) Draw(f *widget.Frame) {
	var greeting words.Text
	if t.u.Lobby.Greeting != nil {
		greeting = t.u.Lobby.Greeting()
	}
	page := screens.Marquee(f, greeting)
	t.shown = t.choices()
	t.list.Rows, t.list.Selected = t.list.Rows[:0], min(t.list.Selected, len(t.shown)-1)
	for _, c := range t.shown {
		t.list.Rows = append(t.list.Rows, widget.Row{Key: c.Key, Cells: words.Plain.Text(c.Label)})
	}
	t.list.Draw(f, image.Rect(41, 10, 75, 22).Add(page.Min), theme.Page)
	f.Centre(page, max(22, min(11+len(t.shown), 23)), theme.Page, words.Plain.Text(t.shown[t.list.Selected].Note))
}

func (t *screen) Handle(in widget.Input) {
	switch {
	case t.list.Handle(in):
		t.shown[t.list.Selected].Do()
	case in.Sideways() != 0:
		t.Kit = (t.Kit + in.Sideways() + len(t.Kits)) % len(t.Kits)
	case in.Action == keys.Quit || in.Action == keys.Abandon:
		t.u.Quit()
	}
}

func (t *screen) openKits() {
	b := &screens.Browser{
		Title: "Choose a kit", ListWidth: 19, Height: 24, Verb: "descend", Choose: t.start,
		Describe: func(row int) words.Entry { return words.DescribeKit(t.Kits[row]) },
	}
	for i, kit := range t.Kits {
		b.List.Rows = append(b.List.Rows, widget.Row{Key: t.u.Keys().Letter(i), Icon: kit.Knack.Render, Cells: words.Plain.Text(words.Capital(kit.Name))})
	}
	b.List.Selected = t.Kit
	t.u.Browse(b)
}

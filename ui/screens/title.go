package screens

import (
	"image"
	"slices"

	"knell/ui/art"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

type titleScreen struct {
	u     *UI
	list  widget.List
	shown []Choice // which another copy of the game may since have made stale
}

// showTitle leaves any run's screens for the title screen.
func (u *UI) showTitle() { u.run, u.stack = nil, []Screen{&titleScreen{u: u}} }

func (u *UI) start(kit int) {
	u.kit, u.request = kit, Request{Kind: Start, Kit: u.config.Kits[kit].ID}
}

func (t *titleScreen) choices() []Choice {
	u := t.u
	choices := []Choice{
		{"d", "Descend as " + words.The(u.config.Kits[u.kit].Name), "Start a run. Death is permanent.", func() { u.start(u.kit) }},
		{"a", "Choose another kit", "Each starts with its own gear, and plays its own way.", u.openKits},
	}
	if u.config.InProgress() {
		choices[0].Note = "Start a new run, in place of the one in progress."
		choices = slices.Insert(choices, 0, Choice{"o", "Continue the run", "Take up your run where you left it.", func() { u.request.Kind = Resume }})
	}
	return append(append(choices, u.config.Entries...),
		Choice{"c", "Codex", "The monsters, items and traps that you have met.", u.openCodex},
		Choice{"s", "Settings", "Volume, theme, glyphs, animation and keys.", u.openSettings},
		Choice{"?", "Help", "The keys, and how time, noise and traps work.", u.openHelp},
		Choice{"q", "Quit", "The Bell will keep.", u.Quit},
	)
}

// Marquee draws the Bell and the game's name over a caption, or else its motto, and returns the page that they are on.
func Marquee(f *widget.Frame, caption words.Text) (page image.Rectangle) {
	page = widget.Centred(f.Bounds(), scene.MinWidth, scene.MinHeight)
	art.Bell(f, page.Min.Add(image.Pt(2, 1)))
	art.Name(f, page.Min.Add(image.Pt(40, 2)))
	if caption == nil {
		caption = words.Faint.Text("Knell: hear it coming, and change when.")
	}
	f.Centre(image.Rect(38, 8, 79, 9).Add(page.Min), 0, theme.Page, caption)
	return page
}

func (t *titleScreen) Draw(f *widget.Frame) {
	page := Marquee(f, t.u.greeting())
	choices := t.choices()
	t.shown = choices
	t.list.Rows, t.list.Selected = t.list.Rows[:0], min(t.list.Selected, len(choices)-1)
	for _, c := range choices {
		t.list.Rows = append(t.list.Rows, widget.Row{Key: c.Key, Cells: words.Plain.Text(c.Label)})
	}
	t.list.Draw(f, image.Rect(41, 10, 75, 22).Add(page.Min), theme.Page)
	f.Centre(page, max(22, min(11+len(choices), 23)), theme.Page, words.Plain.Text(choices[t.list.Selected].Note))
}

func (t *titleScreen) Handle(in widget.Input) {
	u := t.u
	switch kits := len(u.config.Kits); {
	case t.list.Handle(in):
		t.shown[t.list.Selected].Do()
	case in.Sideways() != 0:
		u.kit = (u.kit + in.Sideways() + kits) % kits
	case in.Action == keys.Quit || in.Action == keys.Abandon:
		u.request.Kind = Quit
	}
}

func (u *UI) openKits() {
	b := &browser{
		title: "Choose a kit", listWidth: 22, height: 20, verb: "descend", choose: u.start,
		describe: func(row int) words.Entry { return words.DescribeKit(u.config.Kits[row]) },
	}
	for i, kit := range u.config.Kits {
		b.list.Rows = append(b.list.Rows, widget.Row{Key: letter(i), Cells: words.Plain.Text(words.Capital(kit.Name))})
	}
	b.list.Selected = u.kit
	u.browse(b)
}

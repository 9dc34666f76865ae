package screens

import (
	"slices"

	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Choice is an entry of a menu.
type Choice struct {
	Key   keys.Key // chooses it at once, if set
	Label string
	Note  string // shown beside it, or on the title screen under it
	Do    func()
}

// Menu is a dialogue of choices. It closes before the chosen one is done.
type Menu struct {
	Width  int
	Footer func() words.Text
	// Shortcuts lets the keys that are shown as the choices' notes work in the menu.
	Shortcuts bool

	u       *UI
	title   string
	choices []Choice
	list    widget.List
}

// OpenMenu opens a dialogue of choices.
func (u *UI) OpenMenu(title string, choices []Choice) { u.Push(u.NewMenu(title, choices)) }

// NewMenu returns a menu, to Push.
func (u *UI) NewMenu(title string, choices []Choice) *Menu {
	m := &Menu{u: u, title: title, choices: choices}
	labels, notes := widget.Width(words.Plain.Text(title)), 0
	for _, c := range choices {
		row := widget.Row{Key: c.Key, Cells: words.Text{words.Plain.Say(c.Label), words.Faint.Say(c.Note)}}
		m.list.Rows = append(m.list.Rows, row)
		labels, notes = max(labels, widget.Width(row.Cells[:1])), max(notes, widget.Width(row.Cells[1:]))
	}
	m.list.Widths, m.Width = []int{-notes}, max(labels+notes+12, 30)
	return m
}

// Draw draws the menu.
func (m *Menu) Draw(f *widget.Frame) {
	var footer []widget.Line
	if m.Footer != nil {
		footer = widget.Wrap([]widget.Line{{}}, m.Footer(), m.Width-4)
	}
	area := m.u.Dialogue(m.Width, len(m.choices)+len(footer)+2, m.title, Back)
	below := area
	area.Max.Y -= len(footer)
	below.Min.Y = area.Max.Y
	m.list.Draw(f, area, theme.Panel)
	f.Lines(below, theme.Panel, footer)
}

// Handle moves, chooses or closes.
func (m *Menu) Handle(in widget.Input) {
	shortcut := slices.IndexFunc(m.choices, func(c Choice) bool {
		return m.Shortcuts && in.Action != "" && !in.Confirms() && c.Note == m.u.keys.Name(in.Action)
	})
	switch {
	case in.Cancels():
		m.u.Pop()
	case shortcut >= 0:
		m.u.Pop()
		m.choices[shortcut].Do()
	case picks(&m.list, in):
		m.u.Pop()
		m.choices[m.list.Selected].Do()
	}
}

// picks hands an input to a list, and reports whether it chose a row. Enter or Space does not
// if the player has made it a step.
func picks(list *widget.List, in widget.Input) bool {
	return list.Handle(in) && (!in.Confirms() || !in.Action.Steps())
}

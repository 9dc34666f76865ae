package screens

import (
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

// menu is a dialogue of choices. It closes before the chosen one is done.
type menu struct {
	u       *UI
	title   string
	choices []Choice
	list    widget.List
	width   int
	footer  func() words.Text
}

// OpenMenu opens a dialogue of choices.
func (u *UI) OpenMenu(title string, choices []Choice) { u.Push(u.newMenu(title, choices)) }

func (u *UI) newMenu(title string, choices []Choice) *menu {
	m := &menu{u: u, title: title, choices: choices}
	labels, notes := len(title), 0
	for _, c := range choices {
		m.list.Rows = append(m.list.Rows, widget.Row{Key: c.Key, Cells: words.Text{words.Plain.Say(c.Label), words.Faint.Say(c.Note)}})
		labels, notes = max(labels, len(c.Label)), max(notes, len(c.Note))
	}
	m.list.Widths, m.width = []int{-notes}, max(labels+notes+12, 30)
	return m
}

func (m *menu) Draw(f *widget.Frame) {
	var footer []widget.Line
	if m.footer != nil {
		footer = widget.Wrap([]widget.Line{{}}, m.footer(), m.width-4)
	}
	area := m.u.Dialogue(m.width, len(m.choices)+len(footer)+2, m.title, back)
	below := area
	area.Max.Y -= len(footer)
	below.Min.Y = area.Max.Y
	m.list.Draw(f, area, theme.Panel)
	f.Lines(below, theme.Panel, footer)
}

func (m *menu) Handle(in widget.Input) {
	if in.Cancels() {
		m.u.Pop()
	} else if m.list.Handle(in) {
		m.u.Pop()
		m.choices[m.list.Selected].Do()
	}
}

// shortcuts lets the keys that a menu shows beside its choices work in it.
type shortcuts struct{ *menu }

func (s shortcuts) Handle(in widget.Input) {
	for _, c := range s.choices {
		if in.Action != "" && !in.Confirms() && c.Note == s.u.keys.Name(in.Action) {
			s.u.Pop()
			c.Do()
			return
		}
	}
	s.menu.Handle(in)
}

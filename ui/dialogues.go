package ui

import (
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

var back = widget.Button{Key: keys.Esc, Label: "back"}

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

// question is a dialogue that only y answers with yes.
type question struct {
	u     *UI
	title string
	text  []words.Text
	yes   func()
}

// Ask opens a question, and calls yes if that is the answer.
func (u *UI) Ask(title string, yes func(), text ...words.Text) {
	u.input.ignoreHeldKey()
	u.Push(&question{u, title, text, yes})
}

func (q *question) Draw(f *widget.Frame) {
	const width = 58
	lines := widget.WrapAll(q.text, width-4)
	area := q.u.Dialogue(width, len(lines)+2, q.title+" (y/n)", widget.Button{Key: "y", Label: "yes"}, widget.Button{Key: "n", Label: "no"})
	f.Lines(area, theme.Panel, lines)
	f.SetCursor(area.Min.X, area.Min.Y)
}

func (q *question) Handle(in widget.Input) {
	switch {
	case in.Key == "y" || in.Key == "Y":
		q.u.Pop()
		q.yes()
	case in.Key == "n" || in.Key == "N" || in.Cancels():
		q.u.Pop()
	}
}

// The most room that a page of text takes.
const (
	pageWidth  = 96
	pageHeight = 34
)

// reader is a dialogue of scrolling text.
type reader struct {
	u      *UI
	title  string
	layOut func(width int) []widget.Line
	scroll widget.Scroll
	lines  []widget.Line
	width  int // that lines were laid out for
}

func (r *reader) Draw(f *widget.Frame) {
	area := r.u.Dialogue(pageWidth, pageHeight, r.title, back)
	if area.Dx() != r.width {
		r.width, r.lines = area.Dx(), r.layOut(area.Dx())
	}
	r.scroll.Draw(f, area, theme.Panel, r.lines)
	f.SetCursor(area.Min.X, area.Min.Y+max(min(len(r.lines), area.Dy())-1, 0))
}

func (r *reader) Handle(in widget.Input) {
	if in.Cancels() || in.Key == keys.Enter {
		r.u.Pop()
	}
	r.scroll.Handle(in)
}

// Browser is a dialogue with a list on the left, and the selected row
// described on the right.
type Browser struct {
	Title     string
	List      widget.List
	ListWidth int
	Height    int // 0 is as tall as a page
	Describe  func(row int) words.Entry
	// Choose, if set, is called for Enter or a click, which Verb names.
	Choose func(row int)
	Verb   string

	u      *UI
	scroll widget.Scroll
}

// Browse opens a Browser, which must have rows.
func (u *UI) Browse(b *Browser) {
	b.u = u
	u.Push(b)
}

// Draw draws the list and the description.
func (b *Browser) Draw(f *widget.Frame) {
	buttons, height := []widget.Button{back}, pageHeight
	if b.Choose != nil {
		buttons = []widget.Button{{Key: keys.Enter, Label: b.Verb}, back}
	}
	if b.Height > 0 {
		height = b.Height
	}
	left, right := widget.Columns(b.u.Dialogue(pageWidth, height, b.Title, buttons...), b.ListWidth, 3)
	b.List.Draw(f, left, theme.Panel)
	f.Divide(right, theme.Panel)
	b.scroll.Draw(f, right, theme.Panel, widget.Describe(right.Dx(), b.Describe(b.List.Selected)))
}

// Handle moves through the list, and pages through a long description.
func (b *Browser) Handle(in widget.Input) {
	before := b.List.Selected
	switch {
	case in.Cancels():
		b.u.Pop()
	case in.Key == keys.Space || (in.Key == keys.PgDn || in.Key == keys.PgUp) && b.scroll.Overflows():
		b.scroll.Page()
	case b.List.Handle(in) && b.Choose != nil:
		b.Choose(b.List.Selected)
	}
	if b.List.Selected != before {
		b.scroll = widget.Scroll{}
	}
}

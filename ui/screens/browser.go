package screens

import (
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// browser is a dialogue with a list on the left, and the selected row
// described on the right.
type browser struct {
	title     string
	list      widget.List
	listWidth int
	height    int // 0 is as tall as a page
	describe  func(row int) words.Entry
	// choose, if set, is called for Enter or a click, which verb names.
	choose func(row int)
	verb   string

	u      *UI
	scroll widget.Scroll
}

// browse opens a browser, which must have rows.
func (u *UI) browse(b *browser) {
	b.u = u
	u.Push(b)
}

func (b *browser) Draw(f *widget.Frame) {
	buttons, height := []widget.Button{back}, pageHeight
	if b.choose != nil {
		buttons = []widget.Button{{Key: keys.Enter, Label: b.verb}, back}
	}
	if b.height > 0 {
		height = b.height
	}
	left, right := widget.Columns(b.u.Dialogue(pageWidth, height, b.title, buttons...), b.listWidth, 3)
	b.list.Draw(f, left, theme.Panel)
	f.Divide(right, theme.Panel)
	b.scroll.Draw(f, right, theme.Panel, widget.Describe(right.Dx(), b.describe(b.list.Selected)))
}

func (b *browser) Handle(in widget.Input) {
	before := b.list.Selected
	switch {
	case in.Cancels():
		b.u.Pop()
	case in.Key == keys.Space || (in.Key == keys.PgDn || in.Key == keys.PgUp) && b.scroll.Overflows():
		b.scroll.Page()
	case b.list.Handle(in) && b.choose != nil:
		b.choose(b.list.Selected)
	}
	if b.list.Selected != before {
		b.scroll = widget.Scroll{}
	}
}

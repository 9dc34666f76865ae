package screens

import (
	"slices"

	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Browser is a dialogue with a list on the left, and the selected row
// described on the right.
type Browser struct {
	Title     string
	List      widget.List
	ListWidth int
	Height    int // 0 is as tall as a page
	Describe  func(row int) words.Entry
	Lead      []words.Entry // stand above whatever is described
	// Choose, if set, is called for a row's key, Enter or a click, which Verb names.
	Choose func(row int)
	Verb   string

	u      *UI
	scroll widget.Scroll
}

// Browse opens a browser, which must have rows.
func (u *UI) Browse(b *Browser) {
	b.u = u
	u.Push(b)
}

// Draw draws the browser.
func (b *Browser) Draw(f *widget.Frame) {
	buttons, height := []widget.Button{Back}, PageHeight
	if b.Choose != nil {
		buttons = []widget.Button{{Key: keys.Enter, Label: b.Verb}, Back}
	}
	if b.Height > 0 {
		height = b.Height
	}
	left, right := widget.Columns(b.u.Dialogue(PageWidth, height, b.Title, buttons...), b.ListWidth, 3)
	b.List.Draw(f, left, theme.Panel)
	f.Divide(right, theme.Panel)
	b.scroll.Draw(f, right, theme.Panel, widget.Describe(right.Dx(), append(slices.Clip(b.Lead), b.Describe(b.List.Selected))...))
}

// Handle moves, scrolls, chooses or closes.
func (b *Browser) Handle(in widget.Input) {
	before := b.List.Selected
	switch {
	case in.Cancels():
		b.u.Pop()
	case in.Key == keys.Space || (in.Key == keys.PgDn || in.Key == keys.PgUp) && b.scroll.Overflows():
		b.scroll.Page()
	case picks(&b.List, in) && b.Choose != nil:
		b.Choose(b.List.Selected)
	}
	if b.List.Selected != before {
		b.scroll = widget.Scroll{}
	}
}

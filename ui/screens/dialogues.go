package screens

import (
	"image"

	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Back is the button that closes a dialogue.
var Back = widget.Button{Key: keys.Esc, Label: "back"}

// The most room that a page of text takes.
const (
	PageWidth  = 96
	PageHeight = 34
)

// Dialogue draws the title, the map or a replay, veiled, with a panel over it, and
// returns the panel's inside.
func (u *UI) Dialogue(width, height int, title string, buttons ...widget.Button) image.Rectangle {
	backdrop := u.stack[0]
	for _, screen := range u.stack {
		if _, ok := screen.(Moving); ok {
			backdrop = screen
		}
	}
	backdrop.Draw(&u.frame)
	return u.frame.Dialogue(width, height, title, buttons...)
}

// notice is a dialogue that only has to be read.
type notice struct {
	u *UI
	words.Dialogue
	closed func()
	scroll widget.Scroll
}

// Notify opens a notice, and calls closed, if that is set, when the player leaves it.
func (u *UI) Notify(d words.Dialogue, closed func()) {
	u.Push(&notice{u: u, Dialogue: d, closed: closed})
}

// Tell opens a notice of some plain paragraphs.
func (u *UI) Tell(title string, paragraphs ...string) {
	u.Notify(words.Notice(title, paragraphs...), nil)
}

func (n *notice) Draw(f *widget.Frame) {
	const width = 76
	lines := widget.WrapAll(n.Text, width-4)
	area := n.u.Dialogue(width, len(lines)+2, n.Title, widget.Button{Key: keys.Enter, Label: "close"})
	n.scroll.Draw(f, area, theme.Panel, lines)
	f.SetCursor(area.Min.X, area.Min.Y)
}

func (n *notice) Handle(in widget.Input) {
	if !in.Cancels() && !in.Confirms() {
		n.scroll.Handle(in)
		return
	}
	if n.u.Pop(); n.closed != nil {
		n.closed()
	}
}

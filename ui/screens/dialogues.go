package screens

import (
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

var back = widget.Button{Key: keys.Esc, Label: "back"}

// question is a dialogue that only one letter answers with yes.
type question struct {
	u      *UI
	title  string
	text   []words.Text
	yes    func()
	yesKey keys.Key
}

// Ask opens a question, and calls yes if that is the answer.
func (u *UI) Ask(title string, yes func(), text ...words.Text) {
	u.input.ignoreHeldKey()
	u.Push(&question{u, title, text, yes, "y"})
}

// interject opens a question that the player did not look for. It takes a capital, since y may be their next step.
func (u *UI) interject(qualm words.Qualm, yes func()) {
	u.input.ignoreHeldKey()
	u.Push(&question{u, qualm.Title, []words.Text{qualm.Text, words.Faint.Text("Only a capital Y means yes.")}, yes, "Y"})
}

func (q *question) Draw(f *widget.Frame) {
	const width = 58
	lines := widget.WrapAll(q.text, width-4)
	title := q.title + " (" + string(q.yesKey) + "/n)"
	area := q.u.Dialogue(width, len(lines)+2, title, widget.Button{Key: q.yesKey, Label: "yes"}, widget.Button{Key: "n", Label: "no"})
	f.Lines(area, theme.Panel, lines)
	f.SetCursor(area.Min.X, area.Min.Y)
}

func (q *question) Handle(in widget.Input) {
	switch {
	case in.Key == q.yesKey || in.Key == "Y":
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

// notice is a dialogue that only has to be read.
type notice struct {
	u      *UI
	title  string
	text   []words.Text
	scroll widget.Scroll
}

// Tell opens a dialogue of some paragraphs.
func (u *UI) Tell(title string, paragraphs ...string) {
	n := &notice{u: u, title: title}
	for _, paragraph := range paragraphs {
		n.text = append(n.text, words.Plain.Text(paragraph))
	}
	u.Push(n)
}

func (n *notice) Draw(f *widget.Frame) {
	const width = 76
	lines := widget.WrapAll(n.text, width-4)
	area := n.u.Dialogue(width, len(lines)+2, n.title, widget.Button{Key: keys.Enter, Label: "close"})
	n.scroll.Draw(f, area, theme.Panel, lines)
	f.SetCursor(area.Min.X, area.Min.Y)
}

func (n *notice) Handle(in widget.Input) {
	if in.Cancels() || in.Confirms() {
		n.u.Pop()
	}
	n.scroll.Handle(in)
}

// letter is the key of the i'th entry of a list.
func letter(i int) keys.Key { return keys.Key(rune('a' + i)) }

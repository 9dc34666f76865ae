package ui

import (
	"strings"

	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Resume shows a run that is being taken up again, with its last messages.
func (u *UI) Resume(game Game, log scene.Log) {
	p := &playScreen{u: u, game: game, log: log}
	u.run, u.stack = p, []Screen{p}
	u.Observe(nil)
}

// Alert keeps a warning over the map, until it is given an empty one.
func (u *UI) Alert(text string) {
	if u.run.alert = nil; text != "" {
		u.run.alert = words.Bad.Text(" " + text + " ")
	}
}

// saveAndQuit asks first if the run is not being saved.
func (p *playScreen) saveAndQuit() {
	if p.alert == nil {
		p.u.Quit()
		return
	}
	p.u.Ask("Quit all the same?", p.u.Quit, words.Bad.Text(strings.TrimSpace(p.alert.String())+"."),
		words.Plain.Text("Put that right before you answer, or the turns since the last good save may be lost."))
}

// Conclude adds a remark to the screen that says how the run ended.
func (u *UI) Conclude(verdict string) { u.run.verdict = verdict }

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

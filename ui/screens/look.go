package screens

import (
	"slices"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// lookScreen describes whatever a cursor is on.
type lookScreen struct {
	p *playScreen
	cursor
	scroll widget.Scroll
}

func (p *playScreen) look(focus scene.Focus) {
	p.u.Push(&lookScreen{p: p, cursor: cursor{focus.At, p.sights()}})
}

func (l *lookScreen) Draw(f *widget.Frame) {
	s, v := l.p.scene(), l.p.v
	s.Focus, s.Card, s.CardScroll = scene.Focus{OnMap: true, At: l.at}, words.Look(v, l.at), &l.scroll
	s.NoRoster = true
	s.Prompt = []words.Text{{
		words.Accent.Say("Look: "), words.Strong.Say(s.Card[0].Title), words.Plain.Say(", " + words.Bearing(v.Hero.At, l.at) + "."),
		words.Faint.Say(" Direction keys move the cursor."),
	}}
	s.Buttons = []widget.Button{{Key: keys.Tab, Label: "next thing"}, {Key: keys.Enter, Label: "go there"}, back}
	if v.Outcome != view.Playing {
		s.Buttons = slices.Delete(s.Buttons, 1, 2)
	}
	s.Draw(f)
}

func (l *lookScreen) Handle(in widget.Input) {
	before, v := l.at, l.p.v
	l.handle(in)
	if job := l.p.focusOn(in.Target); job.Job != 0 && job.OnMap {
		l.at = job.At
	}
	switch goes := in.Key == keys.Enter || in.Gesture == widget.Click && in.Target.OnMap; {
	case goes && v.Outcome == view.Playing && l.at != v.Hero.At:
		l.p.goTo(l.at)
	case goes || in.Cancels() || in.Action == keys.Look:
		l.p.u.Pop()
	case in.Key == keys.Space:
		l.scroll.Page()
	case l.at != before:
		l.scroll = widget.Scroll{}
	}
}

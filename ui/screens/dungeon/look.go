package dungeon

import (
	"slices"

	"knell/ui/screens"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/widget"
	"knell/ui/words"
)

// lookScreen describes whatever a cursor is on.
type lookScreen struct {
	d *mapScreen
	cursor
	scroll widget.Scroll
}

func (d *mapScreen) look(focus scene.Focus) {
	d.u.Push(&lookScreen{d: d, cursor: cursor{focus.At, d.run.Sights()}})
}

func (l *lookScreen) Draw(f *widget.Frame) {
	s, v := l.d.scene(), l.d.run.View()
	s.Focus, s.Card, s.CardScroll = scene.Focus{OnMap: true, At: l.at}, words.Look(v, l.at), &l.scroll
	s.NoRoster = true
	s.Prompt = []words.Text{{
		words.Accent.Say("Look: "), words.Strong.Say(s.Card[0].Title), words.Plain.Say(", " + words.Bearing(v.Hero.At, l.at) + "."),
		words.Faint.Say(" Direction keys move the cursor."),
	}}
	s.Buttons = []widget.Button{{Key: keys.Tab, Label: "next thing"}, {Key: keys.Enter, Label: "go there"}, screens.Back}
	if v.Outcome != view.Playing {
		s.Buttons = slices.Delete(s.Buttons, 1, 2)
	}
	s.Draw(f)
}

func (l *lookScreen) Handle(in widget.Input) {
	before, v := l.at, l.d.run.View()
	l.handle(in)
	if job := l.d.focusOn(in.Target); job.Job != 0 && job.OnMap {
		l.at = job.At
	}
	switch goes := in.Key == keys.Enter && !in.Action.Steps() || in.Gesture == widget.Click && in.Target.OnMap; {
	case goes && v.Outcome == view.Playing && l.at != v.Hero.At:
		l.d.submit(l.d.run.Visit(l.at))
	case goes || in.Cancels() || in.Action == keys.Look:
		l.d.u.Pop()
	case in.Key == keys.Space:
		l.scroll.Page()
	case l.at != before:
		l.scroll = widget.Scroll{}
	}
}

// firstSight is the nearest monster, or else the nearest thing in view.
func (d *mapScreen) firstSight() scene.Focus {
	v, tiles := d.run.View(), d.run.Sights()
	if i := slices.IndexFunc(tiles, v.Visible.Has); i >= 0 {
		return scene.Focus{OnMap: true, At: tiles[i]}
	}
	return scene.Focus{OnMap: true, At: v.Hero.At}
}

package pages

import (
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

type logScreen struct {
	u      *screens.UI
	log    *control.Log
	scroll widget.Scroll
	lines  []widget.Line
	width  int // that lines were laid out for
}

// Log opens a run's messages, at their end.
func Log(u *screens.UI, log *control.Log) {
	s := &logScreen{u: u, log: log}
	s.scroll.ToEnd()
	u.Push(s)
}

func (s *logScreen) Draw(f *widget.Frame) {
	area := s.u.Dialogue(screens.PageWidth, screens.PageHeight, "Messages", screens.Back)
	if area.Dx() != s.width {
		s.width, s.lines = area.Dx(), nil
		for _, message := range s.log.Messages() {
			s.lines = widget.Hang(s.lines, words.Text{words.Faint.Sayf("%5d  ", message.Turn)}, message.Full(), s.width)
		}
	}
	s.scroll.Draw(f, area, theme.Panel, s.lines)
	f.SetCursor(area.Min.X, area.Min.Y+max(min(len(s.lines), area.Dy())-1, 0))
}

func (s *logScreen) Handle(in widget.Input) {
	if in.Cancels() || in.Key == keys.Enter {
		s.u.Pop()
	}
	s.scroll.Handle(in)
}

package records

import (
	"strings"

	"knell/ui/screens"

	"knell/ui/keys"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// summaryScreen has no panel, since its map takes the whole width.
type summaryScreen struct {
	u      *screens.UI
	run    PastRun
	lines  []widget.Line
	scroll widget.Scroll
}

func openSummary(u *screens.UI, run PastRun) {
	lines, err := run.Summary()
	if err != nil {
		u.Tell("The summary cannot be shown", words.Sentence(err))
		return
	}
	s := &summaryScreen{u: u, run: run}
	for i, line := range lines {
		tone := words.Plain
		if i == 0 {
			tone = words.Strong
		} else if strings.HasPrefix(line, "THE ") {
			tone = words.Accent
		}
		s.lines = append(s.lines, widget.Line{Text: tone.Text(line)})
	}
	u.Push(s)
}

func (s *summaryScreen) Draw(f *widget.Frame) {
	page := widget.Centred(f.Bounds(), scene.MinWidth, len(s.lines)+2)
	pen := f.Pen(page, page.Dy()-1, theme.Panel)
	pen.Buttons(widget.Button{Key: keys.Space, Label: "more"}, widget.Button{Key: replayKey, Label: "replay"}, screens.Back)
	pen.PadTo(page.Max.X)
	page.Max.X, page.Max.Y = page.Max.X-1, page.Max.Y-1
	s.scroll.Draw(f, page, theme.Page, s.lines)
	f.SetCursor(page.Min.X, page.Min.Y)
}

func (s *summaryScreen) Handle(in widget.Input) {
	switch {
	case in.Cancels() || in.Key == keys.Enter:
		s.u.Pop()
	case in.Key == replayKey:
		playRun(s.u, s.run)
	case in.Key == keys.Space:
		s.scroll.Page()
	default:
		s.scroll.Handle(in)
	}
}

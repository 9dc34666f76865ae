package scene

import (
	"image"

	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const tallLog = 8 // rows

// LogPane is the end of a log, wrapped to fit, which is kept until the log or its room
// changes. The zero LogPane is ready.
type LogPane struct {
	log     *control.Log
	version int
	room    image.Point
	first   int // the number of the first message on show
	lines   []widget.Line
	turns   []int // of each line
}

// fit lays out the last messages for a room. A tall one that is full scrolls by
// half at once, since every scroll resends all of its rows.
func (p *LogPane) fit(log *control.Log, room image.Point) {
	same, count := log == p.log && room == p.room, room.Y+1
	if same && log.Version() == p.version {
		return
	}
	if p.log, p.version, p.room = log, log.Version(), room; same && room.Y >= tallLog {
		count = min(count, max(log.Len()-p.first, room.Y/2))
	}
	if p.wrap(count); same && room.Y >= tallLog && len(p.lines) > room.Y {
		p.wrap(room.Y / 2)
	}
}

func (p *LogPane) wrap(count int) {
	messages := p.log.Tail(count)
	p.first, p.lines, p.turns = p.log.Len()-len(messages), p.lines[:0], p.turns[:0]
	for _, message := range messages {
		p.lines = widget.Wrap(p.lines, message.Full(), p.room.X)
		for len(p.turns) < len(p.lines) {
			p.turns = append(p.turns, message.Turn)
		}
	}
}

// drawLog shows the last lines. Those from before the last turn that said anything are faint.
func (s *Scene) drawLog(f *widget.Frame, area image.Rectangle) {
	p := s.LogPane
	if p == nil {
		p = &LogPane{}
	}
	p.fit(s.Log, area.Size())
	f.Spot(area, widget.Target{Action: keys.Log})
	if len(p.lines) == 0 {
		return
	}
	first, turn := max(len(p.lines)-area.Dy(), 0), p.turns[len(p.turns)-1]
	for i := first; i < len(p.lines); i++ {
		pen := f.Pen(area, i-first, theme.Page)
		for _, phrase := range p.lines[i].Text {
			if p.turns[i] != turn {
				phrase.Tone = words.Faint
			}
			pen.Say(phrase.Tone, phrase.Text)
		}
	}
	if first > 0 && p.turns[first-1] == turn {
		f.Set(area.Max.X, area.Min.Y, f.Theme.Glyph('▲'), f.Theme.Text(words.Accent, theme.Page))
	}
}

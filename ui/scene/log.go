package scene

import (
	"image"
	"slices"
	"strconv"

	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const (
	logLength = 500 // how many messages a Log keeps
	tallLog   = 8   // rows
)

// Message is what was said at one turn.
type Message struct {
	Turn    int
	Text    words.Text
	Repeats int // how many more times it was said
}

// Full returns the text with its count, if it was repeated.
func (m Message) Full() words.Text {
	if m.Repeats == 0 {
		return m.Text
	}
	return slices.Clip(m.Text).Then(words.Faint.Say("(x" + strconv.Itoa(m.Repeats+1) + ")"))
}

// Log is a run's recent messages. The zero Log is empty.
type Log struct {
	messages []Message

	// The last messages, wrapped to fit, are kept until the log or its room changes.
	lines []widget.Line
	turns []int
	room  image.Point
	shown int // how many of the last messages are on show
	stale bool
}

// Add appends a message, or counts it if it is the same as the last.
func (l *Log) Add(turn int, text words.Text) {
	if len(text) == 0 {
		return
	}
	l.stale = true
	if last := len(l.messages) - 1; last >= 0 && slices.Equal(l.messages[last].Text, text) {
		l.messages[last].Turn = turn
		l.messages[last].Repeats++
		return
	}
	if len(l.messages) == logLength {
		l.messages = slices.Delete(l.messages, 0, logLength/10)
	}
	l.messages, l.shown = append(l.messages, Message{Turn: turn, Text: text}), l.shown+1
}

// Messages returns the messages, oldest first, for reading only.
func (l *Log) Messages() []Message { return l.messages }

// fit lays out the last messages for a room. A tall one that is full scrolls by
// half at once, since every scroll resends all of its rows.
func (l *Log) fit(room image.Point) {
	if room != l.room {
		l.shown = room.Y + 1
	}
	l.wrap(min(l.shown, room.Y+1), room.X)
	if room == l.room && room.Y >= tallLog && len(l.lines) > room.Y {
		l.wrap(room.Y/2, room.X)
	}
	l.room, l.stale = room, false
}

func (l *Log) wrap(count, width int) {
	l.shown, l.lines, l.turns = min(count, len(l.messages)), l.lines[:0], l.turns[:0]
	for _, message := range l.messages[len(l.messages)-l.shown:] {
		l.lines = widget.Wrap(l.lines, message.Full(), width)
		for len(l.turns) < len(l.lines) {
			l.turns = append(l.turns, message.Turn)
		}
	}
}

// draw shows the last lines. Those from before the last turn that said anything are faint.
func (l *Log) draw(f *widget.Frame, area image.Rectangle) {
	if l.stale || l.room != area.Size() {
		l.fit(area.Size())
	}
	f.Spot(area, widget.Target{Action: keys.Log})
	if len(l.lines) == 0 {
		return
	}
	first, turn := max(len(l.lines)-area.Dy(), 0), l.turns[len(l.turns)-1]
	for i := first; i < len(l.lines); i++ {
		pen := f.Pen(area, i-first, theme.Page)
		for _, phrase := range l.lines[i].Text {
			if l.turns[i] != turn {
				phrase.Tone = words.Faint
			}
			pen.Say(phrase.Tone, phrase.Text)
		}
	}
	if first > 0 && l.turns[first-1] == turn {
		f.Set(area.Max.X, area.Min.Y, f.Theme.Glyph('▲'), f.Theme.Text(words.Accent, theme.Page))
	}
}

package control

import (
	"slices"
	"strconv"

	"knell/game/view"
	"knell/ui/words"
)

// logLength is more messages than a long win has. It bounds a run that never ends.
const logLength = 10_000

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

// Log is a run's narrator, and all that it has told. The zero Log is empty.
//
// Its messages follow from the run's turns alone, so telling those again gives the same
// ones. What answers a key instead is a remark, which lasts until the next turn.
type Log struct {
	narrator          words.Narrator
	messages, remarks []Message
	dropped, version  int
}

// Narrate adds the story of a turn, given the view after it, and returns that story.
func (l *Log) Narrate(v *view.View, events []view.Event) words.Text {
	text := l.narrator.Tell(v, events)
	l.remarks = l.remarks[:0]
	l.version++
	l.Add(v.Turn, text)
	return text
}

// Add appends a message, or counts it if it is the same as the last.
func (l *Log) Add(turn int, text words.Text) {
	if len(l.messages) == logLength {
		l.messages, l.dropped = slices.Delete(l.messages, 0, logLength/10), l.dropped+logLength/10
	}
	l.append(&l.messages, turn, text)
}

// Remark shows some text after the messages, until the next turn.
func (l *Log) Remark(turn int, text words.Text) {
	const most = 20
	if len(l.remarks) == most {
		l.remarks = slices.Delete(l.remarks, 0, 1)
	}
	l.append(&l.remarks, turn, text)
}

func (l *Log) append(list *[]Message, turn int, text words.Text) {
	if len(text) == 0 {
		return
	}
	l.version++
	if n := len(*list); n > 0 && slices.Equal((*list)[n-1].Text, text) {
		(*list)[n-1] = Message{turn, text, (*list)[n-1].Repeats + 1}
		return
	}
	*list = append(*list, Message{Turn: turn, Text: text})
}

// Messages returns the messages, oldest first, for reading only.
func (l *Log) Messages() []Message { return l.messages }

// Len counts the messages that there have ever been, and the present remarks.
func (l *Log) Len() int { return l.dropped + len(l.messages) + len(l.remarks) }

// Tail returns a copy of the last n of the messages and remarks.
func (l *Log) Tail(n int) []Message {
	tail := slices.Concat(l.messages[max(len(l.messages)-n, 0):], l.remarks)
	return tail[max(len(tail)-n, 0):]
}

// Version changes whenever the log does.
func (l *Log) Version() int { return l.version }

package summary

import (
	"knell/internal/replay"
	"knell/ui/words"
)

// Message is what the player was told at one turn.
type Message struct {
	Turn int
	Text words.Text
}

// Transcript words the turns of a replay.
type Transcript struct {
	replay   *replay.Replay
	cursor   *replay.Cursor
	next     int // the first frame that has not been worded
	narrator words.Narrator
	messages []Message
}

// NewTranscript returns a Transcript that has read nothing yet.
func NewTranscript(r *replay.Replay) *Transcript { return &Transcript{replay: r, cursor: r.Cursor()} }

// UpTo returns at most so many of the last messages up to a frame, oldest first. They are
// good until the next call. Moving on a little costs least.
func (t *Transcript) UpTo(frame, most int) []Message {
	const lookBack = 200 // frames
	if frame = min(frame, t.replay.Frames()-1); frame < t.next-1 || frame > t.next+lookBack {
		t.next, t.narrator, t.messages = max(frame-lookBack, 0), words.Narrator{}, nil
	}
	for ; t.next <= frame; t.next++ {
		f, err := t.cursor.Seek(t.next)
		if err != nil {
			break
		}
		text := Sentences(f)
		if !f.Worded {
			text = t.narrator.Tell(f.View, f.Events)
		}
		if len(text) > 0 {
			t.messages = append(t.messages, Message{f.View.Turn, text})
		}
	}
	return t.messages[max(len(t.messages)-most, 0):]
}

// Sentences returns the message of a frame that is Worded.
func Sentences(f *replay.Frame) (text words.Text) {
	for _, phrase := range f.Sentences {
		text = append(text, tones[phrase.Tone].Say(phrase.Text))
	}
	return text
}

var tones = map[string]words.Tone{
	"plain": words.Plain, "faint": words.Faint, "strong": words.Strong, "good": words.Good, "warning": words.Warning,
	"bad": words.Bad, "heard": words.Heard, "time": words.Time, "loot": words.Loot, "accent": words.Accent,
}

// Package words is the one place where the game's data becomes English: events
// become messages, sounds become captions, and kinds describe themselves from
// their moves and traits.
//
// It knows nothing of screens or keys. Its text is plain ASCII, and carries
// meaning as a Tone, which a theme may colour and a screen reader may ignore.
package words

import (
	"fmt"
	"slices"
	"strings"

	"knell/game/view"
)

// Tone is what a piece of text means to the player.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota
	Faint        // background, and labels
	Strong       // names and figures
	Good         // the hero gains
	Warning      // something is about to happen
	Bad          // the hero suffers
	Heard        // a sound's caption
	Time         // the timeline and the Bell
	Loot         // items
	Accent       // headings and keys
	Tones        // how many there are
)

// Phrase is some text in one Tone.
type Phrase struct {
	Text string
	Tone Tone
}

// Text is a paragraph.
type Text []Phrase

// Say returns a Phrase in this tone.
func (t Tone) Say(text string) Phrase { return Phrase{text, t} }

// Sayf returns a formatted Phrase in this tone.
func (t Tone) Sayf(format string, args ...any) Phrase { return t.Say(fmt.Sprintf(format, args...)) }

// Text returns a paragraph that is all in this tone.
func (t Tone) Text(text string) Text { return Text{t.Say(text)} }

// Then returns t with another sentence after it. An empty one adds nothing.
func (t Text) Then(sentence Phrase) Text {
	if sentence.Text == "" {
		return t
	}
	if len(t) > 0 {
		t = append(t, Phrase{Text: " "})
	}
	return append(t, sentence)
}

// Join returns t and another paragraph as one. Either may be empty.
func (t Text) Join(other Text) Text {
	if len(t) == 0 || len(other) == 0 {
		return slices.Concat(t, other)
	}
	return slices.Concat(t, Plain.Text(" "), other)
}

// String is the paragraph without its tones.
func (t Text) String() string {
	var b strings.Builder
	for _, phrase := range t {
		b.WriteString(phrase.Text)
	}
	return b.String()
}

// Entry is the description of one thing.
type Entry struct {
	Title  string
	Render view.Render // zero for what is not an entity
	Body   []Text
}

func (e *Entry) add(phrases ...Phrase) {
	var paragraph Text
	for _, phrase := range phrases {
		paragraph = paragraph.Then(phrase)
	}
	if len(paragraph) > 0 {
		e.Body = append(e.Body, paragraph)
	}
}

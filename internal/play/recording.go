package play

import (
	"fmt"
	"time"

	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/summary"
	"knell/sound"
	"knell/ui/control"
	"knell/ui/screens/playback"
	"knell/ui/words"
)

// recording is a replay, as the interface plays it.
type recording struct {
	*replay.Replay
	arrivals []playback.Arrival
	cursor   *replay.Cursor
	frame    *replay.Frame
	number   int // of the frame
	messages *summary.Transcript
	sounds   *sound.Locator
}

func newRecording(r *replay.Replay, sounds *sound.Locator) *recording {
	f := &recording{Replay: r, cursor: r.Cursor(), messages: summary.NewTranscript(r), sounds: sounds}
	for _, floor := range r.Floors() {
		f.arrivals = append(f.arrivals, playback.Arrival(floor))
	}
	return f
}

// captionOf says whose run a replay is.
func captionOf(r *replay.Replay) string {
	caption := fmt.Sprintf("%s, seed %d, %s.", words.Capital(words.Kit(r.Kit)), r.Seed, words.Count(r.Frames()-1, "turn"))
	if r.Player != "" {
		caption += " Played by " + r.Player + "."
	}
	if !r.Started.IsZero() {
		caption += " Begun on " + r.Started.Format(time.DateOnly) + "."
	}
	return caption
}

func (f *recording) Arrivals() []playback.Arrival { return f.arrivals }

func (f *recording) Seek(number int) (v *view.View, events []view.Event, err error) {
	if f.frame, err = f.cursor.Seek(number); err != nil {
		return nil, nil, err
	}
	f.number = number
	return f.frame.View, f.frame.Events, nil
}

func (f *recording) Log() (log control.Log) {
	const screenful = 30
	for _, message := range f.messages.UpTo(f.number, screenful) {
		log.Add(message.Turn, message.Text)
	}
	return log
}

func (f *recording) Sound() { Sound(f.sounds, f.frame.View.Turn, f.frame.Events) }

func (f *recording) Hush() { f.sounds.Service().StopAll() }

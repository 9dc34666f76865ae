package replay

import (
	"slices"

	"knell/game/view"
	"knell/internal/replay/format1"
	"knell/internal/replay/patch"
	"knell/internal/store"
)

// Frame is one turn.
type Frame struct {
	Command view.Command // that led to it; the first frame has none
	Hash    uint32       // of the state after that
	View    *view.View
	Events  []view.Event

	// Worded marks a frame of format 1, which has Sentences, and of its Events only those that make a sound or an animation.
	Worded    bool
	Sentences []format1.Phrase
}

// storedFrame is a Frame of format 2.
type storedFrame struct {
	Command view.Command
	Hash    uint32
	View    view.View
	Events  []view.Event
}

var schema = patch.NewSchema[storedFrame](rules...)

// frameReader returns the frames of a chunk, one at each call. Each is good until the next.
type frameReader func() (Frame, error)

func (c Chunk) reader() frameReader {
	next := readFormat2(c.Data)
	if c.Format == 1 {
		next = readFormat1(c.Data)
	}
	return func() (Frame, error) {
		f, err := next()
		if err != nil || !showable(&f) {
			return Frame{}, store.ErrDamaged
		}
		return f, nil
	}
}

func readFormat1(data []byte) frameReader {
	r := format1.NewReader(data)
	return func() (Frame, error) {
		f, err := r.Next()
		return Frame{f.Command, f.Hash, f.View, f.Events, true, f.Sentences}, err
	}
}

func readFormat2(data []byte) frameReader {
	decoder := schema.NewDecoder(data, largestCost, view.Printable)
	return func() (Frame, error) {
		f, err := decoder.Next()
		if err != nil {
			return Frame{}, err
		}
		events, unknown := f.Events, func(e view.Event) bool { return e.Kind == unknownEvent }
		if slices.ContainsFunc(events, unknown) {
			events = slices.DeleteFunc(slices.Clone(events), unknown)
		}
		return Frame{Command: f.Command, Hash: f.Hash, View: &f.View, Events: events}, nil
	}
}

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

// mostBeats is far more than any rules give, and few enough to draw one by one.
const mostBeats = 20

// showable reports whether a frame has what the screen takes for granted.
func showable(f *Frame) bool {
	v := f.View
	named := func(k *view.ItemKind) bool { return k != nil && k.Name != "" }
	item := func(it *view.Item) bool { return *it == view.Item{} || named(it.Kind) }
	who := func(w *view.Who) bool { return w.Kind == nil || w.Kind.Name != "" }
	return v.Hero.Blow != nil && v.Hero.Max > 0 && all(v.Hero.Pack[:], item) &&
		all(v.Hero.Relics, func(k **view.ItemKind) bool { return named(*k) }) &&
		all(v.Items, func(l *view.Loot) bool { return named(l.Kind) }) &&
		all(v.Monsters, func(m *view.Monster) bool { return m.Kind != nil && m.Kind.Name != "" && m.Max > 0 }) &&
		all(v.Traps, func(t *view.Trap) bool { return t.Kind != nil && t.Kind.Name != "" && len(t.Kind.Moves) > 0 }) &&
		all(v.Heard, func(h *view.Heard) bool { return h.Kind == nil || h.Kind.Name != "" }) &&
		v.Clamour.Passed >= 0 && v.Clamour.Passed <= int(view.Marks) &&
		v.Hero.Beats >= 0 && v.Hero.Beats <= v.Hero.MaxBeats && v.Hero.MaxBeats <= mostBeats &&
		all(v.Timeline, func(j *view.Job) bool { return who(&j.Who) }) &&
		all(f.Events, func(e *view.Event) bool {
			return who(&e.Who) && who(&e.Whom) && (e.Kind != view.Clamoured || e.Amount >= 0 && e.Amount < int(view.Marks)) &&
				item(&e.Item) && e.Volume >= 0 && e.Volume <= 100 && e.Pan >= -100 && e.Pan <= 100
		})
}

func all[T any](values []T, holds func(*T) bool) bool {
	for i := range values {
		if !holds(&values[i]) {
			return false
		}
	}
	return true
}

package play

import (
	"encoding/json"
	"iter"

	"knell/internal/summary"
	"knell/ui/control"
	"knell/ui/words"
)

func (r *run) Past() iter.Seq[control.PastTurn] {
	return func(yield func(control.PastTurn) bool) {
		for f := range r.Run.Past() {
			turn := control.PastTurn{Command: f.Command, View: f.View, Events: f.Events}
			if f.Worded {
				turn.Told = append(words.Text{}, summary.Sentences(f)...) // Not nil, even if nothing was said.
			}
			if !yield(turn) {
				return
			}
		}
	}
}

func (r *run) Notes() (notes control.Notes) {
	if json.Unmarshal(r.Run.Notes(), &notes) != nil {
		return control.Notes{}
	}
	return notes
}

func (r *run) KeepNotes(notes control.Notes) {
	if data, err := json.Marshal(notes); err == nil {
		r.Run.KeepNotes(data)
	}
}

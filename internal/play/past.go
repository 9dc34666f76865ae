package play

import (
	"iter"

	"knell/ui/control"
)

func (r *run) Past() iter.Seq[control.PastTurn] {
	return func(yield func(control.PastTurn) bool) {
		if !r.resumed {
			yield(control.PastTurn{View: r.View(), Events: r.events})
			return
		}
		for _, message := range r.Recent() {
			v := r.View().Clone()
			if v.Turn = message.Turn; !yield(control.PastTurn{View: v, Told: message.Text}) {
				return
			}
		}
	}
}

func (r *run) Notes() control.Notes { return control.Notes{} }

func (r *run) KeepNotes(control.Notes) {}

package screens

import (
	"slices"

	"knell/game/view"
	"knell/ui/words"
)

// historyLength is how many turns the death screen goes back.
const historyLength = 5

// moment is one of the hero's turns, as the death screen tells it.
type moment struct {
	turn, health int // before it
	deed         string
	outcome      words.Text
}

// history is the last few turns, oldest first.
type history struct {
	moments []moment
	pending moment
	warning words.Phrase // what the timeline said of the last turn's tile
}

// begin notes a command that is about to be carried out.
func (h *history) begin(v *view.View, command view.Command) {
	h.pending = moment{turn: v.Turn, health: v.Hero.Health, deed: words.Deed(v, command)}
	h.warning = words.Forewarning(v, command)
}

// settle notes what came of it, unless it was refused.
func (h *history) settle(v *view.View, outcome words.Text) {
	if h.pending.deed == "" || v.Turn == h.pending.turn && v.Outcome == view.Playing {
		return
	}
	if len(h.moments) == historyLength {
		h.moments = slices.Delete(h.moments, 0, 1)
	}
	h.pending.outcome = outcome
	h.moments = append(h.moments, h.pending)
}

package control

import (
	"slices"

	"knell/game/view"
	"knell/ui/words"
)

// historyLength is how many turns the account of a death goes back.
const historyLength = 5

// Moment is one of the hero's turns, as the account of a death tells it.
type Moment struct {
	Turn, Health int // before it
	Deed         string
	Warning      words.Phrase // what the timeline said of the tile on which it left the hero
	Outcome      words.Text
}

// History is the last few turns, oldest first.
type History []Moment

func momentBefore(v *view.View, c view.Command) Moment {
	return Moment{Turn: v.Turn, Health: v.Hero.Health, Deed: words.Deed(v, c), Warning: words.Forewarning(v, c)}
}

func (h *History) add(moment Moment, outcome words.Text) {
	if moment.Outcome = outcome; len(*h) == historyLength {
		*h = slices.Delete(*h, 0, 1)
	}
	*h = append(*h, moment)
}

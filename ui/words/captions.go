package words

import (
	"slices"

	"knell/game/view"
)

// captionTurns is how long a sound must have been absent to be captioned again.
// Its mark on the map and its place on the timeline show it meanwhile.
const captionTurns = 8

func (n *Narrator) captions(v *view.View, events []view.Event) Phrase {
	var list []string
	for i := range events {
		e := &events[i]
		if e.Kind == view.Arrived {
			clear(n.lastHeard)
		}
		if e.Kind != view.Sounded || !e.Unseen {
			continue
		}
		if last, ok := n.lastHeard[e.Sound]; !ok || v.Turn-last > captionTurns {
			list = append(list, caption(v, e))
		}
		if n.lastHeard == nil {
			n.lastHeard = map[view.Sound]int{}
		}
		n.lastHeard[e.Sound] = v.Turn
	}
	if len(list) == 0 {
		return Phrase{}
	}
	return Heard.Say("You hear " + List(list) + ".")
}

// caption names a sound and its direction, and its maker if the hero knows that.
func caption(v *view.View, e *view.Event) string {
	what := Sound(e.Sound)
	if i := slices.IndexFunc(v.Heard, func(h view.Heard) bool { return h.At == e.At && h.Sound == e.Sound }); i >= 0 {
		what = HeardName(&v.Heard[i])
	}
	return what + " (" + Direction(v.Hero.At, e.At) + ")"
}

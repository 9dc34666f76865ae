package keys

import (
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// This file keeps what cannot be undone off the keys that move the hero. Those are pressed
// fast, held down and typed ahead, so they come to whatever opens meanwhile.

// listKeys are those that can pick from a list. Plain mode steps with e, n, s and w under any bindings.
const listKeys = "a b c d f g h i j k l m o p q r t u v x y z @ # $ % & * + / ; : < [ ] { } ( ) ^ ~ |"

// Steps reports whether an action is a step or a run.
func (a Action) Steps() bool {
	step, _ := a.Direction()
	return step != grid.Point{}
}

// Letter returns the key that picks the i'th entry of a list, or "" if they have run out. It is never a step.
func (m *Map) Letter(i int) Key {
	if i >= len(m.letters) {
		return ""
	}
	return m.letters[i]
}

// keepConfirm gives Confirm a spare key if its own were taken, since nothing else answers a question.
func (m *Map) keepConfirm() {
	binding := &m.bindings[slices.IndexFunc(m.bindings, func(b Binding) bool { return b.Action == Confirm })]
	for key := '!'; len(binding.Keys) == 0; key++ {
		if m.actions[Key(key)] == "" {
			binding.Keys, m.actions[Key(key)] = []Key{Key(key)}, Confirm
		}
	}
}

// verbKeys are in the order of the view.EditVerbs. Hold's is for a pocket, and also lets go.
const verbKeys = "d a t o s c p q w r"

// VerbKey returns the key that picks a verb of editing. If its own is a step, it takes a spare letter.
func (m *Map) VerbKey(verb view.EditVerb) Key {
	own := split(verbKeys)
	spare := slices.DeleteFunc(slices.Clone(m.letters), func(k Key) bool { return slices.Contains(own, k) })
	for i, key := range own {
		if m.actions[key].Steps() && len(spare) > 0 {
			own[i], spare = spare[0], spare[1:]
		}
	}
	return own[verb-1]
}

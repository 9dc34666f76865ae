// Package synth holds Knell's sound effects, each synthesised from a recipe.
//
// The catalogue only describes: nothing is computed until [Effect.Render], and
// nothing is cached here. Rendering is deterministic and safe for concurrent
// use. Every clip is mono, starts and ends at zero, and leaves headroom.
//
// A recipe mixes a few generators (struck bodies in modal.go, filtered noise in
// noise.go, oscillators and formant voices in tone.go) and shapes them with the
// methods of wave. Times are in seconds and pitches in hertz. Generators peak
// at 1, so the gains in a recipe are the balance of its parts.
package synth

import "knell/sound"

// Importance decides which sounds give way when there are too many.
type Importance int

// The grades of importance, least first.
const (
	Ambient   Importance = iota + 1 // heard all the time, such as a tread
	Routine                         // an ordinary deed
	Notable                         // something changed that the player cares about
	Warning                         // danger, now or soon
	Momentous                       // the Bell, death and victory
)

// Effect is one entry of the catalogue.
type Effect struct {
	ID          sound.ID
	Family      string
	Description string
	Importance  Importance

	level  level
	recipe func() wave
}

func effect(id sound.ID, importance Importance, level level, description string, recipe func() wave) Effect {
	return Effect{ID: id, Description: description, Importance: importance, level: level, recipe: recipe}
}

// Render synthesises the effect.
func (e Effect) Render() Clip { return master(e.recipe(), e.level) }

// Catalogue lists every effect, family by family.
func Catalogue() []Effect {
	var all []Effect
	for _, family := range []struct {
		name    string
		effects []Effect
	}{
		{"treads", treads()},
		{"doors", doors()},
		{"fights", fights()},
		{"voices", append(creatures(), instruments()...)},
		{"traps", append(traps(), terrain()...)},
		{"items", items()},
		{"time", timeEdits()},
		{"bell", bells()},
	} {
		for _, e := range family.effects {
			e.Family = family.name
			all = append(all, e)
		}
	}
	return all
}

// Find returns the effect with the given ID, if there is one.
func Find(id sound.ID) (Effect, bool) {
	for _, e := range Catalogue() {
		if e.ID == id {
			return e, true
		}
	}
	return Effect{}, false
}

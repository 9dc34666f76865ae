package play

import (
	"slices"

	"knell/game/view"
	"knell/sound"
)

// Sound gives a player's sound service all that the hero heard in one turn.
func Sound(sounds *sound.Locator, turn int, events []view.Event) {
	service := sounds.Service()
	service.Begin(turn)
	// Stopping comes first, or it would cut off the sound of the stairs too.
	if slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == view.Arrived }) {
		service.StopAll()
	}
	for i := range events {
		switch e := &events[i]; e.Kind {
		case view.Sounded:
			service.Play(sound.ID(e.Sound), float64(e.Volume)/100, float64(e.Pan)/100)
		case view.SoundStopped:
			service.Stop(sound.ID(e.Sound))
		default:
		}
	}
	service.Flush()
}

package play

import (
	"knell/game"
	"knell/game/view"
	"knell/sound"
)

// Run is one game from its start to its end. Every front end plays through it,
// so it is the one place that sees each command and each event.
type Run struct {
	game   *game.Game
	sounds *sound.Locator
}

// StartRun begins a game, and returns its opening events.
func StartRun(setup game.Setup, sounds *sound.Locator) (*Run, []view.Event, error) {
	g, err := game.New(setup)
	if err != nil {
		return nil, nil, err
	}
	r := &Run{game: g, sounds: sounds}
	opening := g.Opening()
	Sound(sounds, 0, opening)
	return r, opening, nil
}

// Step carries out a command. The events are good until the next Step.
func (r *Run) Step(command view.Command) []view.Event {
	events := r.game.Step(command)
	Sound(r.sounds, r.View().Turn, events)
	return events
}

// View returns what the hero knows. It is good until the next Step.
func (r *Run) View() *view.View { return r.game.View() }

// Preview says what a command would do.
func (r *Run) Preview(command view.Command) view.Preview { return r.game.Preview(command) }

// End leaves the run, whether or not it is over.
func (r *Run) End() { r.sounds.Service().StopAll() }

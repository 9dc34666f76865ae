// Package play is one player's loop. A key goes to the interface, which yields
// a Command; a Run steps the game by it; and the events go to the player's
// sound service and back to the interface, to be shown.
//
// It reads nothing from the process and keeps nothing between players, so one
// process can run any number of loops, each on its own goroutine.
package play

import (
	"knell/game"
	"knell/sound"
	"knell/ui/manual"
	"knell/ui/settings"
)

// Speaker is the control of a player's sound output.
type Speaker interface {
	// Status says that sound is on, or why it is off.
	Status() string
	// SetVolume takes a volume from 0 to 1.
	SetVolume(volume float64)
}

// Player is all that belongs to one player, whatever the front end.
type Player struct {
	Sounds  *sound.Locator
	Speaker Speaker

	Settings     settings.Settings
	SaveSettings func(settings.Settings) error
	NoAnimation  bool // whatever the settings say

	// Met is what the codex shows. Play adds to it. If nil, it starts empty.
	Met *manual.Met
	// Start, if set, begins a run at once, with no title screen.
	Start *game.Setup
}

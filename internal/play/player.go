// Package play is one player's loop. A key goes to a front end, and from there to
// ui/control, which yields a Command; the profile's run steps the game by it; and
// the events go to the player's sound service and back to the front end, to be shown.
//
// It reads nothing from the process and keeps nothing between players, so one
// process can run any number of loops, each on its own goroutine.
package play

import (
	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/replay"
	"knell/sound"
	"knell/ui/screens"
	"knell/ui/settings"
)

// Speaker is the control of a player's sound output.
type Speaker interface {
	// Status says that sound is on, or why it is off.
	Status() string
	// SetVolume takes a volume from 0 to 1.
	SetVolume(volume float64)
}

// Audience is told of every turn, on the player's goroutine.
type Audience interface {
	// Begin says that another run is to be shown: the daily run of a day, if that is given.
	Begin(daily string)
	// Show must copy what it keeps.
	Show(*view.View, []view.Event)
}

// Lobby is what a server adds to the full screen.
type Lobby struct {
	Open   func(*screens.UI) // is called before the first frame
	Redraw <-chan struct{}
}

// Player is all that belongs to one player, whatever the front end.
type Player struct {
	Sounds  *sound.Locator
	Speaker Speaker

	Settings     settings.Settings
	SaveSettings func(settings.Settings) error
	NoAnimation  bool // whatever the settings say

	// Profile keeps the runs, the records and the codex. If it is nil, nothing is kept.
	Profile *profile.Profile
	// Start, if set, begins a run at once, with no title screen.
	Start  *game.Setup
	Seeded bool // the player chose Start's seed
	// Continue takes up the run in progress at once, or else starts one.
	Continue bool
	// Replay, if set, is shown instead of the title screen, and leaving it quits.
	Replay *replay.Replay

	// These are for a server, and may be left out.
	Audience Audience
	Lobby    Lobby
}

package screens

import "time"

// Moving is a screen that changes by itself. Its times are as [UI.Now] gives them.
type Moving interface {
	Screen
	// Due returns when Advance next has something to do, if it has.
	Due() (time.Duration, bool)
	Advance()
}

// Now is how long the UI has been open.
func (u *UI) Now() time.Duration { return time.Since(u.epoch) }

// Animated reports whether the player wants to see things move.
func (u *UI) Animated() bool { return u.Settings.Animation && !u.NoAnimation }

// moving returns the run or the replay that is on show, or nil.
func (u *UI) moving() Moving {
	if u.run != nil {
		return u.run
	}
	screen, _ := u.Top().(Moving)
	return screen
}

// Due returns how long until Advance has something to do. An idle UI has nothing.
func (u *UI) Due() (time.Duration, bool) {
	moving := u.moving()
	if moving == nil {
		return 0, false
	}
	at, ok := moving.Due()
	return max(at-u.Now(), 0), ok
}

// Hurrying reports whether the next Advance takes a step that need not be shown first.
func (u *UI) Hurrying() bool { return u.run != nil && u.Control.Run().Walking() && !u.Animated() }

// Advance moves on any animation, walk or replay.
func (u *UI) Advance() {
	if moving := u.moving(); moving != nil {
		moving.Advance()
	}
}

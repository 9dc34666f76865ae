package server

import (
	"errors"
	"fmt"

	"knell/ui/words"
)

// Why a session ends before its player has quit.
var (
	errGone      = errors.New("the connection was lost")
	errStalled   = errors.New("your terminal stopped reading")
	errShutdown  = errors.New("the server is shutting down; any run in progress is saved")
	errTakenOver = errors.New("another connection has taken over this account; any run in progress carries on there")
	errBanned    = errors.New("this account is banned")
	errUnlinked  = errors.New("this key has been unlinked from the account")
	errCrashed   = errors.New("the game crashed, and the host has a report; your run is kept as it was before that key")
)

// Why something is refused.
var (
	errNoAccount  = errors.New("this needs an account: connect with a key, and choose a name in the lobby")
	errNoTerminal = errors.New("this needs a terminal: connect with `ssh -t`, or ask for `play --plain`")
	errWrongCode  = errors.New("that code is wrong, or has expired")
	errGuestDaily = errors.New("the daily run needs an account, or anyone could scout it as a guest")
	errHeldGame   = errors.New("this is today's daily run, which you can watch once you have finished your own")
)

func errFull(players int) error {
	return fmt.Errorf("the server is full: its limit is %s; try again soon", words.Count(players, "player"))
}

// misuse is a command that was not asked for rightly.
type misuse struct{ error }

// exitStatus is as for `knell` itself: 2 for misuse, and 1 for any other failure.
func exitStatus(err error) uint32 {
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(misuse)):
		return 2
	}
	return 1
}

// sentence words an error for a player. It may quote them, so it is made safe for their terminal.
func sentence(err error) string { return words.Printable(words.Sentence(err)) }

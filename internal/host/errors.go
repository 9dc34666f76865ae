package host

import (
	"errors"

	"knell/internal/host/refusal"
	"knell/internal/profile"
	"knell/ui/words"
)

// Why a transport ends a session.
var (
	ErrGone     = refusal.New("the connection was lost")
	ErrStalled  = refusal.New("your terminal stopped reading")
	ErrShutdown = refusal.New("the server is shutting down; any run in progress is saved")
)

// Why the host does.
var (
	errTakenOver = refusal.New("another connection has taken over this account; any run in progress carries on there")
	errUnlinked  = refusal.New("this key or code no longer opens the account")
	errDeleted   = refusal.New("this account has been deleted")
	errCrashed   = refusal.New("the game crashed, and the host has a report; your run is kept as it was before that key")
)

// Why something is refused.
var (
	ErrNoAccount  = refusal.New("this needs an account: connect with a key, and choose a name in the lobby")
	errNoKey      = refusal.New("you connected without a key, and an account needs one")
	errWrongCode  = refusal.New("that code is wrong, or has expired")
	errGuestDaily = refusal.New("the daily run needs an account, or anyone could scout it as a guest")
	errHeldGame   = refusal.New("this is today's daily run, which you can watch once you have finished your own")
)

// failure is an error that has been logged, and names no path.
type failure struct{ error }

func (f *failure) Unwrap() error { return f.error }

// report returns what the player may be told of an error, and logs it if it is a failure.
// It is safe from any goroutine, and for an error that has been through it before.
func (s *Session) report(err error) error {
	switch {
	case err == nil, refusal.Is(err), errors.Is(err, profile.ErrHeld), errors.Is(err, profile.ErrRemoved):
		return err
	case errors.As(err, new(*failure)):
		return s.host.Data.HidePaths(err)
	}
	s.log().Error("failure", "error", err)
	told := &failure{s.host.Data.HidePaths(err)}
	s.firstFailure.CompareAndSwap(nil, told)
	return told
}

// Sentence words an error for a player. It may quote them, so it is made safe for their terminal.
func Sentence(err error) string { return words.Printable(words.Sentence(err)) }

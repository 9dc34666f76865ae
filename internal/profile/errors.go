package profile

import (
	"errors"
	"fmt"

	"knell/internal/store"
)

// Why something cannot be done, when nothing has failed.
var (
	ErrNoRun   = errors.New("there is no run in progress")
	ErrTryUsed = errors.New("you have had your try at today's run, and the next begins at midnight UTC")
	ErrHeld    = errors.New("a daily run's summary and replay are held until its day is over, at midnight UTC")
	ErrRemoved = errors.New("this run's files are no longer kept")
)

// ErrUnreadable marks the error for a run in progress whose journal, or whose every snapshot, cannot be read. [Profile.SetAside] gets past it.
var ErrUnreadable = errors.New("the run in progress cannot be read")

// unreadable is an ErrUnreadable that says only its cause.
type unreadable struct{ error }

func (u unreadable) Unwrap() []error { return []error{ErrUnreadable, u.error} }

// report passes an error through Report, if it is a failure.
func (c *Profile) report(err error) error {
	if err == nil || errors.Is(err, ErrNoRun) || errors.Is(err, ErrTryUsed) || errors.Is(err, store.ErrBusy) {
		return err
	}
	return c.Report(err)
}

// notify reports a failure that play goes on after, in sentences, and has the player told of it.
func (r *Run) notify(format string, args ...any) {
	r.notices = append(r.notices, r.profile.Report(fmt.Errorf(format, args...)).Error())
}

// Notices returns what the player should be told of the run's files, once.
func (r *Run) Notices() []string {
	if r.profile != nil && r.profile.codex.err != nil {
		r.notify("The codex is not kept until its file is moved away: %w.", r.profile.codex.err)
		r.profile.codex.err = nil
	}
	notices := r.notices
	r.notices = nil
	return notices
}

// trouble is why a run is not being saved. Its zero value is none.
type trouble struct{ cause, told error }

// setTrouble reports a failure, unless it is the last one again. The caller holds mu, or has no timer to fear.
func (r *Run) setTrouble(err error) {
	if err == nil || r.trouble.cause == nil || err.Error() != r.trouble.cause.Error() {
		r.trouble = trouble{err, r.profile.report(err)}
	}
}

// Trouble returns why the run is not being saved, or nil if it is.
func (r *Run) Trouble() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.trouble.told
}

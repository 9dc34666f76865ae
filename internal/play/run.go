package play

import (
	"errors"
	"fmt"
	"syscall"

	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/summary"
	"knell/sound"
)

// Run is a profile's run, with its sound. Every front end plays through it, so it
// is the one place that sees each command and each event.
type Run struct {
	*profile.Run
	sounds   *sound.Locator
	audience Audience

	unsettled bool
	events    []view.Event // of the turn to settle
}

// InProgress reports whether the player has a run that Begin would replace.
func (p *Player) InProgress() bool { return p.Profile != nil && p.Profile.InProgress() }

// Begin starts a run, and records any in progress as abandoned. End the last one first.
func (p *Player) Begin(plan profile.Plan) (*Run, error) {
	if p.Profile == nil {
		return p.voice(profile.Practise(plan.Setup))
	}
	return p.voice(p.Profile.Start(plan))
}

// Resume takes up the run in progress. End the last one first.
func (p *Player) Resume() (*Run, error) {
	if p.Profile == nil {
		return nil, profile.ErrNoRun
	}
	return p.voice(p.Profile.Resume())
}

func (p *Player) voice(run *profile.Run, err error) (*Run, error) {
	if err != nil {
		return nil, err
	}
	if p.Audience != nil {
		p.Audience.Begin(run.Daily())
	}
	r := &Run{Run: run, sounds: p.Sounds, audience: p.Audience}
	r.took(run.Opening())
	return r, nil
}

// plan is the run that the player asked for at the start.
func (p *Player) plan(setup game.Setup) profile.Plan {
	return profile.Plan{Setup: setup, Seeded: p.Seeded}
}

// Step carries out a command, and saves it. The events are good until the next Step.
func (r *Run) Step(command view.Command) []view.Event {
	r.took(r.Run.Step(command))
	return r.events
}

// took tells any audience of a turn at once, so that whatever a player can see can be watched.
func (r *Run) took(events []view.Event) {
	r.events, r.unsettled = events, true
	if r.audience != nil {
		r.audience.Show(r.View(), events)
	}
}

// Settle must follow the start of a run and each Step, once they are on the screen. It lets the turn be heard,
// and reports whether the run has a new Alert. A nil Run is settled.
func (r *Run) Settle() (alert bool) {
	if r == nil || !r.unsettled {
		return false
	}
	r.unsettled = false
	Sound(r.sounds, r.View().Turn, r.events)
	saved := r.Trouble() == nil
	r.RecordTurn()
	return saved && r.Trouble() != nil
}

// Alert is a few words on why the run is not being saved, or nothing if it is.
func (r *Run) Alert() string {
	err := r.Trouble()
	if err == nil {
		return ""
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok { // A path would push it off the screen.
		err = cause
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return "NOT SAVED: " + err.Error()
}

// Verdict says what became of the record of a run that has ended.
func (r *Run) Verdict() string {
	record := r.Record()
	switch err := r.Trouble(); {
	case err != nil:
		return "Not recorded yet: " + err.Error() + ". Continue the run later to try again."
	case record == nil:
		return ""
	case record.Ranked:
		return fmt.Sprintf("Score %d. Its summary and replay are under Scores.", record.Score)
	}
	return fmt.Sprintf("Score %d. %s. Its summary and replay are under Scores.", record.Score, summary.Category(record))
}

// End saves the run and leaves it, whether or not it is over. A nil Run has ended.
func (r *Run) End() error {
	if r == nil {
		return nil
	}
	r.sounds.Service().StopAll()
	if err := r.Close(); err != nil {
		return fmt.Errorf("the run is not saved in full: %w", err)
	}
	return nil
}

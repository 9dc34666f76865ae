package play

import (
	"errors"
	"syscall"

	"knell/game/view"
	"knell/internal/play/tutorial"
	"knell/internal/profile"
	"knell/internal/summary"
	"knell/ui/control"
	"knell/ui/words"
)

// run is a profile's run as a control.Game. It is the one place that sees each command and
// each event, and hands them on to the codex, the sound service, any audience and any coach.
type run struct {
	*profile.Run
	host    *host
	resumed bool
	coach   *tutorial.Coach // only a tutorial has one
	lesson  string

	events     []view.Event // of the last turn
	unfinished bool         // that turn is
}

// Step carries out a command, and saves it. The events are good until the next Step.
func (r *run) Step(command view.Command) []view.Event {
	r.took(r.Run.Step(command))
	return r.events
}

// took tells any audience of a turn at once, so that whatever a player can see can be watched.
func (r *run) took(events []view.Event) {
	r.events, r.unfinished = events, true
	r.host.met.Meet(r.View(), events)
	if r.coach != nil {
		r.lesson = r.coach.Lesson(r.View(), events)
	}
	if r.host.Audience != nil {
		r.host.Audience.Show(r.View(), events)
	}
	if r.host.frameless {
		r.finishTurn()
	}
}

// finishTurn does what can wait until a turn is on the screen: it is heard, and recorded. It
// reports whether the run has thereby stopped being saved. It does nothing for a nil run.
func (r *run) finishTurn() (alert bool) {
	if r == nil || !r.unfinished {
		return false
	}
	r.unfinished = false
	Sound(r.host.Sounds, r.View().Turn, r.events)
	saved := r.Trouble() == nil
	r.RecordTurn()
	return saved && r.Trouble() != nil
}

func (r *run) teach() {
	r.coach = &tutorial.Coach{}
	r.lesson = r.coach.Lesson(r.View(), r.events)
}

func (r *run) Lesson() string { return r.lesson }

func (r *run) Standing() control.Standing {
	standing := control.Standing{Tutorial: r.coach != nil, Resumed: r.resumed}
	switch record, err := r.Record(), r.Trouble(); {
	case err != nil && r.View().Outcome == view.Playing:
		standing.Alert = words.NotSaved(briefly(err))
	case err != nil:
		standing.Verdict = words.NotRecorded(err)
	case record != nil && record.Ranked:
		standing.Verdict, standing.Recorded = words.Scored(record.Score, ""), true
	case record != nil:
		standing.Verdict, standing.Recorded = words.Scored(record.Score, summary.Category(record)), true
	}
	return standing
}

// briefly gives only the system's own reason, if there is one, since a path would push that off the screen.
func briefly(err error) error {
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		return cause
	}
	return err
}

package profile

import (
	"knell/game/view"
	"knell/internal/replay"
)

// owedTurn is a turn that the game has taken, and the replay, the progress and the codex have not.
type owedTurn struct {
	entry
	events   []view.Event
	snapshot bool // one fell due meanwhile
}

// Preview says what a command would do. It treats a panic as Step does.
func (r *Run) Preview(command view.Command) (preview view.Preview) {
	r.RecordTurn()
	r.guard(command, func(bool) { preview = r.game.Preview(command) }) // It changes the state while it runs.
	return preview
}

// Step carries out a command, and journals it. The events are good until the next
// Step. If the rules panic, Step writes a crash report, closes the run as it was
// before the command, and panics in turn, naming the report.
func (r *Run) Step(command view.Command) []view.Event {
	if r.profile == nil || r.ended() {
		return r.game.Step(command)
	}
	events := r.play(command)
	if r.ended() {
		r.finish()
		r.release()
	}
	return events
}

// guard calls the rules. A panic leaves the run stopped, so that a half-changed state is never saved.
func (r *Run) guard(command view.Command, call func(kept bool)) {
	defer r.reportPanic(command)
	r.mu.Lock()
	defer r.mu.Unlock()
	stopped := r.stopped
	r.stopped = true
	call(!stopped)
	r.stopped = stopped
}

// play steps the game and writes the journal.
func (r *Run) play(command view.Command) (events []view.Event) {
	r.RecordTurn()
	r.guard(command, func(kept bool) {
		turn := r.progress.Turn
		if events = r.game.Step(command); r.View().Turn == turn || !kept {
			return
		}
		now := r.profile.Now()
		e := entry{Command: command, Hash: r.game.Hash(), Took: min(max(now.Sub(r.lastStep), 0), longestPause).Milliseconds()}
		r.lastStep, r.owed = now, &owedTurn{entry: e, events: events}
		r.appendEntry(e)
	})
	return events
}

// RecordTurn does the bookkeeping of Start or Step that a frame need not wait for, so
// call it once they are shown. Whatever comes next does it otherwise.
func (r *Run) RecordTurn() {
	turn := r.owed
	if turn == nil {
		return
	}
	floors := len(r.progress.Floors)
	r.guard(turn.Command, func(bool) {
		r.owed = nil
		if r.observe(turn.entry, turn.events); floors == 0 {
			r.setTrouble(r.writeFirst())
		}
	})
	r.schedule(turn.snapshot || len(r.progress.Floors) != floors)
}

// observe adds a turn to the replay, the progress and the codex.
func (r *Run) observe(e entry, events []view.Event) {
	v := r.View()
	r.recorder.Record(replay.Frame{Command: e.Command, Hash: e.Hash, View: v, Events: events})
	r.progress.Played += e.Took
	r.progress.addTurn(v, events)
	r.profile.Met.Meet(v, events)
	r.met = *r.profile.Met
}

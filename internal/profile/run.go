package profile

import (
	"errors"
	"sync"
	"time"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/ui/words"
)

// Run is a game that is being played.
type Run struct {
	profile  *Profile // nil if the run is not kept
	claim    *store.Claim
	narrator words.Narrator
	lastStep time.Time
	notices  []string
	record   *store.Record

	// writing is held while a snapshot is written, and is taken before mu.
	writing sync.Mutex
	// mu guards the rest from the timer's goroutine.
	mu       sync.Mutex
	game     *game.Game
	progress progress
	recorder *replay.Recorder
	met      view.Met  // its slices are only ever added to
	owed     *owedTurn // nil once settled
	timer    *time.Timer
	due      bool // the timer is set to go off at once
	saved    int  // the turn of the last snapshot that is on the disk, or -1
	lost     int  // the last turn that the journal did not take
	trouble  trouble
	stopped  bool // nothing more may be written
}

// Practise starts a run of which nothing is kept.
func Practise(setup game.Setup) (*Run, error) {
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	return &Run{game: g, stopped: true}, nil
}

func (r *Run) attach(c *Profile, claim *store.Claim, recorder *replay.Recorder, p progress) {
	r.profile, r.claim, r.recorder, r.progress = c, claim, recorder, p
	r.lastStep, r.saved, r.stopped = c.Now(), -1, false
}

// Opening returns the events of the hero's arrival. A resumed run has none.
func (r *Run) Opening() []view.Event { return r.game.Opening() }

// View returns what the hero knows. It is good until the next Step.
func (r *Run) View() *view.View { return r.game.View() }

func (r *Run) ended() bool { return r.View().Outcome != view.Playing }

// Recent returns the run's last messages, from before it was resumed too.
func (r *Run) Recent() []replay.Message {
	if r.profile == nil {
		return nil
	}
	return r.recorder.Recent()
}

// Ranked reports whether the run will be ranked.
func (r *Run) Ranked() bool { return r.progress.Ranked }

// Daily returns the day whose daily run this is, if it is one.
func (r *Run) Daily() string { return r.progress.Daily }

// Record returns the run's record, once it has ended and been recorded.
func (r *Run) Record() *store.Record { return r.record }

// Close takes a last snapshot and lets go of the run. It returns the Trouble that remains.
func (r *Run) Close() error {
	if r.profile != nil {
		r.RecordTurn()
		r.checkpoint()
		r.release()
	}
	return r.Trouble()
}

// stop waits for any snapshot that is being written, and lets no other be.
func (r *Run) stop() {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stopped = true; r.timer != nil {
		r.timer.Stop()
	}
}

func (r *Run) release() {
	r.stop()
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.claim.Release(); err != nil {
		r.setTrouble(errors.Join(r.trouble.cause, err))
	}
}

// Fork makes f the world as the hero knows it.
func (r *Run) Fork(f *game.Fork) { r.game.Fork(f) }

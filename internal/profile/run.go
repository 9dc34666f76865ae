package profile

import (
	"errors"
	"sync"
	"time"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// Run is a game that is being played.
type Run struct {
	profile  *Profile // nil if the run is not kept
	claim    *store.Claim
	lastStep time.Time
	notices  []string
	record   *store.Record
	archived []byte       // the replay's chunks, once the run has been recorded
	sync     func() error // waits until the journal is on the disk

	// writing is held while a snapshot is written, and is taken before mu.
	writing sync.Mutex
	// mu guards the rest from the timers' goroutines.
	mu        sync.Mutex
	game      *game.Game
	progress  progress
	recorder  *replay.Recorder
	met       view.Met    // its slices are only ever added to
	owed      *owedTurn   // nil after RecordTurn
	timer     *time.Timer // for the next snapshot
	due       bool        // it is set to go off at once
	syncTimer *time.Timer // nil unless the journal is due a sync
	saved     int64       // how much of the journal the last snapshot covers, or unsaved
	lost      int64       // how much of the journal must be covered to make up for its failures
	trouble   trouble
	stopped   bool // nothing more may be written
}

// unsaved is for a run that needs a snapshot, whatever the journal holds.
const unsaved = -1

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
	r.lastStep, r.saved, r.stopped, r.sync = c.Now(), unsaved, false, claim.SyncJournal
}

// Opening returns the events of the hero's arrival. A resumed run has none.
func (r *Run) Opening() []view.Event { return r.game.Opening() }

// View returns what the hero knows. It is good until the next Step.
func (r *Run) View() *view.View { return r.game.View() }

func (r *Run) ended() bool { return r.View().Outcome != view.Playing }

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
	r.stopped = true
	for _, timer := range []*time.Timer{r.timer, r.syncTimer} {
		if timer != nil {
			timer.Stop()
		}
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

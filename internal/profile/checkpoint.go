package profile

import (
	"fmt"
	"slices"
	"time"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
)

const (
	// snapshotTurns is the longest tail that a resume has to run.
	snapshotTurns = 200
	// frameTime is left before a snapshot that is due, for the turn to be drawn in.
	frameTime = 10 * time.Millisecond
)

// writeFirst puts a new run on the disk.
func (r *Run) writeFirst() error {
	contents, err := encodeSnapshot(r.progress, r.game.Snapshot(), r.recorder.Takes()[0])
	if err != nil {
		return err
	}
	return r.claim.Begin(contents)
}

// schedule sets the timer for the next snapshot: after a pause, unless one is due now.
func (r *Run) schedule(now bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.due || r.stopped || r.ended() {
		return
	}
	delay := r.profile.Pause
	if r.due = now || r.trouble.cause != nil || r.progress.Turn%snapshotTurns == 0; r.due {
		delay = frameTime
	}
	if r.timer == nil {
		r.timer = time.AfterFunc(delay, r.checkpoint)
	} else {
		r.timer.Reset(delay)
	}
}

// survive must be deferred. It makes a panic in saving a Trouble like any other: the journal still has every turn.
func (r *Run) survive() {
	if value := recover(); value != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.setTrouble(fmt.Errorf("saving crashed: %v", value))
	}
}

// capture copies what a snapshot is made of. The state is nil if none is needed.
func (r *Run) capture() (p progress, state *game.Snapshot, takes []replay.Take, met view.Met) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.due = false; r.owed != nil { // The game is a turn ahead of the rest.
		r.owed.snapshot = true
		return p, nil, nil, met
	}
	if r.stopped || r.saved == r.progress.Turn && r.trouble.cause == nil {
		return p, nil, nil, met
	}
	p = r.progress
	p.Floors = slices.Clone(p.Floors)
	return p, r.game.Snapshot(), r.recorder.Takes(), r.met
}

// checkpoint takes a snapshot, unless the last is up to date. It holds up play
// only while it copies the state.
func (r *Run) checkpoint() {
	r.writing.Lock()
	defer r.writing.Unlock()
	defer r.survive()

	p, state, takes, met := r.capture()
	if state == nil {
		return
	}
	err := r.write(&p, state, takes)
	r.profile.writeCodex(met)

	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		r.setTrouble(err)
		return
	}
	r.saved, r.progress.Reel = p.Turn, p.Reel
	r.recorder.Forget(len(takes) - 1)
	if r.lost <= p.Turn {
		r.setTrouble(nil)
	}
}

// write moves the replay's complete takes to the reel, and then writes the snapshot.
func (r *Run) write(p *progress, state *game.Snapshot, takes []replay.Take) error {
	last := len(takes) - 1
	if reel := replay.Compress(takes[:last]); len(reel) > 0 {
		if err := r.claim.ExtendReel(p.Reel, reel); err != nil {
			return err
		}
		p.Reel += int64(len(reel))
	}
	contents, err := encodeSnapshot(*p, state, takes[last])
	if err != nil {
		return err
	}
	return r.claim.Save(contents)
}

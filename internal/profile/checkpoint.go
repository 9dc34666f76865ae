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
	contents, err := encodeSnapshot(r.progress, r.game.Snapshot(), r.recorder.Chunks()[0])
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
func (r *Run) capture() (p progress, state *game.Snapshot, chunks []replay.Chunk, met view.Met) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.due = false; r.owed != nil { // The game is a turn ahead of the rest.
		r.owed.snapshot = true
		return p, nil, nil, met
	}
	if r.stopped || r.saved == r.progress.Journal && r.trouble.cause == nil {
		return p, nil, nil, met
	}
	p = r.progress
	p.Floors = slices.Clone(p.Floors)
	return p, r.game.Snapshot(), r.recorder.Chunks(), r.met
}

// checkpoint takes a snapshot, unless the last is up to date. It holds up play
// only while it copies the state.
func (r *Run) checkpoint() {
	r.writing.Lock()
	defer r.writing.Unlock()
	defer r.survive()

	p, state, chunks, met := r.capture()
	if state == nil {
		return
	}
	err := r.write(&p, state, chunks)
	r.profile.writeCodex(met)

	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		r.setTrouble(err)
		return
	}
	r.saved, r.progress.Stored = p.Journal, p.Stored
	r.recorder.Forget(len(chunks) - 1)
	if r.lost <= p.Journal {
		r.setTrouble(nil)
	}
}

// write moves the replay's complete chunks to the chunk file, and then writes the snapshot.
func (r *Run) write(p *progress, state *game.Snapshot, chunks []replay.Chunk) error {
	last := len(chunks) - 1
	if stored := replay.Compress(chunks[:last]); len(stored) > 0 {
		if err := r.claim.ExtendChunks(p.Stored, stored); err != nil {
			return err
		}
		p.Stored += int64(len(stored))
	}
	contents, err := encodeSnapshot(*p, state, chunks[last])
	if err != nil {
		return err
	}
	return r.claim.Save(contents)
}

package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"slices"

	"knell/game"
	"knell/internal/replay"
	"knell/internal/store"
)

// Past yields every turn so far, from the opening on, less any that the files have lost. Each
// is good until the next. A run that is not kept has only its opening, and only at the start.
func (r *Run) Past() iter.Seq[*replay.Frame] {
	if r.View().Turn == 0 && r.Opening() != nil {
		return slices.Values([]*replay.Frame{{View: r.View(), Events: r.Opening(), Hash: r.game.Hash()}})
	}
	if r.profile == nil {
		return replay.Frames(nil, nil)
	}
	r.RecordTurn()
	r.writing.Lock()
	defer r.writing.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.archived != nil {
		return replay.Frames(r.archived, nil)
	}
	stored, _ := r.storedChunks() // Resume has told of any failure.
	return replay.Frames(stored, r.recorder.Chunks())
}

// Notes returns what KeepNotes was last given, before the run was resumed too.
func (r *Run) Notes() json.RawMessage { return r.progress.Notes }

// KeepNotes saves a little that the player's interface knows of the run, and its turns do not tell.
func (r *Run) KeepNotes(notes json.RawMessage) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(notes) == 0 || bytes.Equal(notes, r.progress.Notes) {
		return
	}
	// Until there is a first snapshot there is no journal, and that snapshot will have them.
	if r.progress.Notes = slices.Clone(notes); !r.stopped && len(r.progress.Floors) > 0 {
		r.appendEntry(entry{Notes: notes})
	}
}

// storedChunks reads the part of the replay that has left the recorder, which may be damaged.
func (r *Run) storedChunks() ([]byte, error) {
	stored, err := r.claim.Read(store.Chunks)
	if errors.Is(err, fs.ErrNotExist) || r.progress.Stored == 0 {
		return nil, nil
	}
	return stored[:min(int64(len(stored)), r.progress.Stored)], err
}

// wholeChunks returns all of the replay so far that is not damaged, compressed.
func (r *Run) wholeChunks() ([]byte, error) {
	stored, err := r.storedChunks()
	stored, _ = replay.Salvage(stored)
	return append(stored, replay.Compress(r.recorder.Chunks())...), err
}

// mendReplay makes up for any turns that the chunk file has lost, or else says that they are gone.
// No snapshot may be in hand meanwhile.
func (r *Run) mendReplay() error {
	stored, err := r.storedChunks()
	if err != nil {
		return err
	}
	_, frames := replay.Salvage(stored)
	for _, chunk := range r.recorder.Chunks() {
		frames += chunk.Frames
	}
	missing, path := r.progress.Turn+1-frames, r.claim.Path(store.Chunks)
	if missing <= r.progress.Missing {
		return nil
	}
	if recorder := r.recordAgain(); recorder != nil {
		r.recorder, r.progress.Stored, r.progress.Missing = recorder, 0, 0
		r.notify("The replay so far, %s, was lost or damaged. It has been made again, whole, from the journal.", path)
	} else {
		r.progress.Missing = missing
		r.notify("The replay so far, %s, is lost or damaged. The run goes on, but its replay will lack %d of its turns.", path, missing)
	}
	r.saved = unsaved
	return nil
}

// recordAgain plays the journal from the start. It returns nil unless that leads to the present state.
func (r *Run) recordAgain() *replay.Recorder {
	p := &r.progress
	journal, err := r.claim.Read(store.Journal)
	if err != nil || p.Mixed {
		return nil
	}
	again, err := Practise(game.Setup{Seed: p.Seed, Kit: p.Kit, Ghost: game.Ghost(p.Ghost)})
	if err != nil {
		return nil
	}
	again.attach(r.profile, r.claim, &replay.Recorder{}, progress{})
	again.observe(entry{Hash: again.game.Hash()}, again.Opening())
	if !again.apply(readJournal(journal, p.firstID(), 0)) || again.game.Hash() != r.game.Hash() {
		return nil
	}
	return again.recorder
}

package profile

import (
	"knell/internal/replay"
	"knell/internal/store"
)

// renewIfFinished deals with a run whose files were copied back after it was finished.
// It goes on, unranked, as another run, so that nothing of the first is rewritten.
func (r *Run) renewIfFinished() error {
	if finished, err := r.finishedOtherwise(); !finished {
		return err
	}
	r.writing.Lock()
	defer r.writing.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	p := &r.progress
	r.notify("This run has already been finished, as %s. That result stands, and this copy goes on unranked.", p.ID)
	p.FirstID, p.ID, p.Ranked, r.saved = p.firstID(), r.profile.newID(), false, unsaved
	return nil
}

// finishedOtherwise reports whether the run's ID belongs to an end other than its own, which a crash may have left half recorded.
func (r *Run) finishedOtherwise() (bool, error) {
	c, id, v := r.profile, r.progress.ID, r.View()
	if c.Folder.Has(replayName(id)) {
		return !r.ended() || !endsWith(c.Folder.Path(replayName(id)), r.game.Hash()), nil
	}
	if c.Records == nil {
		return false, nil
	}
	runs, err := c.Records.List(store.Query{Board: store.History, ID: id, Limit: 1})
	return len(runs) > 0 && (runs[0].Outcome != v.Outcome.String() || runs[0].Turns != v.Turn), err
}

// endsWith reports whether a replay's last frame has a hash.
func endsWith(path string, hash uint32) bool {
	finished, err := replay.Open(path)
	if err != nil {
		return false
	}
	last, err := finished.Cursor().Seek(finished.Frames() - 1)
	return err == nil && last.Hash == hash
}

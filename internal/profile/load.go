package profile

import (
	"errors"
	"fmt"
	"io/fs"

	"knell/game"
	"knell/game/save"
	"knell/internal/store"
)

// load returns the run in a claimed folder: the latest snapshot that can be read,
// and as much of the journal after it as still holds.
func (c *Profile) load(claim *store.Claim) (*Run, error) {
	journal, err := claim.Read(store.Journal)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	r, latest := c.loadFrom(claim, store.Snapshot, journal)
	if latest != nil {
		if r, err = c.fallBack(claim, latest, journal); err != nil {
			return nil, err
		}
	}
	r.dropRest(len(journal) / recordSize)
	return r, nil
}

// fallBack loads the previous snapshot, given what was wrong with the latest.
func (c *Profile) fallBack(claim *store.Claim, latest error, journal []byte) (*Run, error) {
	if errors.Is(latest, save.ErrNewer) {
		return nil, latest
	}
	r, err := c.loadFrom(claim, store.Previous, journal)
	// The latest is missing if the game was killed as it replaced it.
	switch missing := errors.Is(latest, fs.ErrNotExist); {
	case missing && errors.Is(err, fs.ErrNotExist):
		return nil, ErrNoRun
	case missing && errors.Is(err, save.ErrNewer):
		return nil, err
	case missing && err != nil:
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, latest)
	case err != nil:
		return nil, fmt.Errorf("%w: %w; %w", ErrUnreadable, latest, err)
	case !missing:
		aside, err := claim.SetAside(store.Snapshot)
		if err != nil {
			return nil, fmt.Errorf("%w, nor move it away: %w", latest, err)
		}
		r.notify("The latest save has been moved to %s: %w. The run goes on from the save before it, at turn %d.", aside, latest, r.progress.Turn)
	}
	r.saved = -1
	return r, nil
}

// loadFrom reads one snapshot, and applies the journal's tail as far as it matches.
func (c *Profile) loadFrom(claim *store.Claim, name string, journal []byte) (*Run, error) {
	contents, err := claim.ReadSnapshot(name)
	if err != nil {
		return nil, err
	}
	for {
		p, g, recorder, err := decodeSnapshot(contents)
		if err != nil {
			return nil, &store.FileError{Path: claim.Path(name), Err: err}
		}
		r := &Run{game: g, met: *c.Met}
		r.attach(c, claim, recorder, p)
		if r.saved = p.Turn; p.Rules != game.RulesVersion {
			r.progress.Rules, r.progress.Mixed, r.saved = game.RulesVersion, true, -1
		}
		if r.apply(readTail(journal, p.ID, p.Turn)) {
			return r, nil
		}
		// The command that went astray cannot be undone, so start again and stop before it.
		journal = journal[:r.progress.Turn*recordSize]
	}
}

// apply runs entries, and reports whether each did what it did before.
func (r *Run) apply(tail []entry) (matched bool) {
	defer func() { matched = recover() == nil && matched }()
	for _, e := range tail {
		events := r.game.Step(e.command)
		if r.View().Turn == r.progress.Turn || r.game.Hash() != e.hash {
			return false
		}
		r.observe(e, events)
	}
	return true
}

// dropRest cuts off what could not be used of a journal of so many turns. A torn
// record was never shown, and goes without a word; whole ones are kept aside.
func (r *Run) dropRest(turns int) {
	turn := r.progress.Turn
	if turns > turn {
		why := "is damaged"
		if journal, _ := r.claim.Read(store.Journal); len(readTail(journal, r.progress.ID, turn)) > 0 {
			why = "was played under other rules"
		}
		aside, err := r.claim.CopyAside(store.Journal)
		if err != nil {
			r.notify("The run resumes at turn %d, not %d: the rest of %s %s.", turn, turns, r.claim.Path(store.Journal), why)
			r.setTrouble(err)
			return
		}
		r.notify("The run resumes at turn %d, not %d: the rest of %s %s. A copy is kept as %s.", turn, turns, r.claim.Path(store.Journal), why, aside)
	}
	r.setTrouble(r.claim.CutJournal(int64(turn) * recordSize))
}

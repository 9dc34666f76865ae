package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"knell/game"
	"knell/game/save"
	"knell/internal/store"
)

// load returns the run in a claimed folder, ready to be played on.
func (c *Profile) load(claim *store.Claim) (*Run, error) {
	r, err := c.loadLatest(claim)
	if err != nil {
		return nil, err
	}
	r.dropRest()
	if err := r.mendReplay(); err != nil {
		r.notify("The run goes on without its earlier messages: %w.", err)
	}
	_ = r.renewIfFinished() // Records that cannot be read stop no play, and finish asks again.
	return r, nil
}

// loadLatest reads the latest snapshot that it can, and as much of the journal after it as still holds.
func (c *Profile) loadLatest(claim *store.Claim) (*Run, error) {
	journal, err := claim.Read(store.Journal)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unreadable{err}
	}
	r, err := c.loadFrom(claim, store.Snapshot, journal)
	if err != nil {
		return c.fallBack(claim, err, journal)
	}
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
		return nil, unreadable{err}
	case errors.Is(err, fs.ErrNotExist):
		return nil, unreadable{latest}
	case err != nil:
		return nil, unreadable{fmt.Errorf("%w; %w", latest, err)}
	case !missing:
		aside, err := claim.SetAside(store.Snapshot)
		if err != nil {
			return nil, fmt.Errorf("%w, nor move it away: %w", latest, err)
		}
		r.notify("The latest save has been moved to %s: %w. The run goes on from the save before it, at turn %d.", aside, latest, r.progress.Turn)
	}
	r.saved = unsaved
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
		if p.Rules != game.RulesVersion {
			r.progress.Rules, r.progress.Mixed = game.RulesVersion, true
		} else if p.Format == format {
			r.saved = p.Journal
		}
		if r.apply(readJournal(journal, p.firstID(), p.Journal)) {
			return r, nil
		}
		// The command that went astray cannot be undone, so start again and stop before it.
		journal = journal[:r.progress.Journal]
	}
}

// apply runs entries, and reports whether each did what it did before.
func (r *Run) apply(entries []entry) (matched bool) {
	defer func() { matched = recover() == nil && matched }()
	for _, e := range entries {
		if e.Notes != nil {
			r.progress.Notes = e.Notes
		} else {
			events := r.game.Step(e.Command)
			if r.View().Turn == r.progress.Turn || r.game.Hash() != e.Hash {
				return false
			}
			r.observe(e, events)
		}
		r.progress.Journal = e.end
	}
	return true
}

// dropRest cuts off what could not be used of the journal. A torn entry was never
// shown, and goes without a word; whole ones are kept aside.
func (r *Run) dropRest() {
	p := &r.progress
	journal, _ := r.claim.Read(store.Journal) // It has just been read, if it is there.
	rest := journal[min(p.Journal, int64(len(journal))):]
	if bytes.IndexByte(rest, '\n') >= 0 || p.Format == 1 && len(rest) >= format1RecordSize {
		where, why := fmt.Sprint("turn ", p.Turn), "is damaged"
		unused := slices.DeleteFunc(readJournal(journal, p.firstID(), p.Journal), func(e entry) bool { return e.Notes != nil })
		if len(unused) > 0 {
			where, why = fmt.Sprintf("%s, not %d", where, p.Turn+len(unused)), "was played under other rules"
		}
		loss := fmt.Sprintf("The run resumes at %s: the rest of %s %s.", where, r.claim.Path(store.Journal), why)
		aside, err := r.claim.CopyAside(store.Journal)
		if err != nil {
			r.notify("%s", loss)
			r.setTrouble(err)
			return
		}
		r.notify("%s A copy is kept as %s.", loss, aside)
	}
	r.setTrouble(r.claim.CutJournal(p.Journal))
}

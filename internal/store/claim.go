package store

import (
	"errors"
	"io/fs"
	"os"
	"sync/atomic"

	"github.com/gofrs/flock"
)

// ErrBusy is the error for a run that is being played elsewhere.
var ErrBusy = errors.New("another copy of Knell is playing this run")

// Claim is the right to write a folder's run. It holds two descriptors. One
// goroutine may call Append while another calls the other methods.
type Claim struct {
	Folder
	lock    *flock.Flock
	found   [2]stamp // the snapshot and the journal, when the claim was made
	journal atomic.Pointer[os.File]
}

// Claim takes the folder's run, and fails only with ErrBusy. On a disk that
// cannot be written the run can still be read: each write then tries again, and
// returns what is wrong.
func (f Folder) Claim() (*Claim, error) {
	c := &Claim{Folder: f, lock: flock.New(f.Path(lockFile))}
	if err := c.takeLock(); errors.Is(err, ErrBusy) {
		return nil, err
	}
	c.found = c.stamps()
	return c, nil
}

func (c *Claim) stamps() [2]stamp { return [2]stamp{c.stamp(Snapshot), c.stamp(Journal)} }

func (c *Claim) takeLock() error {
	if err := os.MkdirAll(string(c.Folder), 0o700); err != nil {
		return err
	}
	locked, err := c.lock.TryLock()
	if err == nil && !locked {
		return ErrBusy
	}
	return err
}

// hold takes the lock if Claim could not, unless another has changed the run meanwhile.
func (c *Claim) hold() error {
	if c.lock.Locked() {
		return nil
	}
	if err := c.takeLock(); err != nil {
		return err
	}
	if c.stamps() != c.found {
		return errors.Join(ErrBusy, c.lock.Unlock())
	}
	return nil
}

// ready takes the lock and opens the journal, unless that has been done.
func (c *Claim) ready() error {
	if c.journal.Load() != nil {
		return nil
	}
	if err := c.hold(); err != nil {
		return err
	}
	journal, err := os.OpenFile(c.Path(Journal), os.O_WRONLY|os.O_CREATE, 0o600)
	if err == nil {
		c.journal.Store(journal)
	}
	return err
}

// Begin writes a new run's first snapshot. That outlasts the process at once, but
// it does not wait for the disk: the next Save does.
func (c *Claim) Begin(contents []byte) error {
	if err := c.CutJournal(0); err != nil {
		return err
	}
	draft, err := writeDraft(c.Path(Snapshot), Seal(snapshotKind, contents), false)
	if err != nil {
		return err
	}
	return os.Rename(draft, c.Path(Snapshot))
}

// Save writes a snapshot, waits until it is on the disk, and keeps the one before.
func (c *Claim) Save(contents []byte) error {
	if err := c.ready(); err != nil {
		return err
	}
	draft, err := writeDraft(c.Path(Snapshot), Seal(snapshotKind, contents), true)
	if err != nil {
		return err
	}
	if err := unlessMissing(os.Rename(c.Path(Snapshot), c.Path(Previous))); err != nil {
		return err
	}
	if err := os.Rename(draft, c.Path(Snapshot)); err != nil {
		return err
	}
	return SyncFolder(string(c.Folder))
}

// Append writes to the journal at an offset, with one call to the system.
func (c *Claim) Append(offset int64, record []byte) error {
	journal := c.journal.Load()
	if journal == nil {
		return &fs.PathError{Op: "write", Path: c.Path(Journal), Err: fs.ErrPermission}
	}
	_, err := journal.WriteAt(record, offset)
	return err
}

// SyncJournal waits until all that has been appended is on the disk. Any goroutine may call it.
func (c *Claim) SyncJournal() error {
	journal := c.journal.Load()
	if journal == nil {
		return nil
	}
	return journal.Sync()
}

// CutJournal drops all of the journal from an offset on, and readies it for Append.
func (c *Claim) CutJournal(offset int64) error {
	if err := c.ready(); err != nil {
		return err
	}
	if journal := c.stamp(Journal); journal.exists && journal.size == offset {
		return nil
	}
	return c.journal.Load().Truncate(offset)
}

// ExtendChunks writes to the chunk file at an offset, and waits until that is on the disk.
func (c *Claim) ExtendChunks(offset int64, data []byte) error {
	if err := c.ready(); err != nil {
		return err
	}
	file, err := os.OpenFile(c.Path(Chunks), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(data, offset)
	return errors.Join(err, file.Sync(), file.Close())
}

// Clear removes the run. The snapshots go first, so that being killed part way
// leaves either the whole run or none.
func (c *Claim) Clear() error {
	if err := c.ready(); err != nil {
		return err
	}
	for _, name := range []string{Previous, Snapshot, Chunks} {
		if err := unlessMissing(os.Remove(c.Path(name))); err != nil {
			return err
		}
	}
	if err := SyncFolder(string(c.Folder)); err != nil {
		return err
	}
	return c.CutJournal(0)
}

// Release gives up the claim.
func (c *Claim) Release() (err error) {
	if journal := c.journal.Swap(nil); journal != nil {
		err = journal.Close()
	}
	return errors.Join(err, c.lock.Unlock())
}

package store

import "os"

// The files of the run in progress.
const (
	Snapshot = "run.save"
	Previous = "run.previous.save"
	Journal  = "run.journal"
	Chunks   = "run.reel" // the replay so far, under the name that the first release gave it
	lockFile = "run.lock"
)

// The folders that gather files over many runs. Each file's name begins with its time.
const (
	Finished = "runs"
	Damaged  = "damaged"
	Crashes  = "crashes"
)

// LargestRunFile limits each file of the run in progress.
const LargestRunFile = 128 << 20

const snapshotKind = "save" // in its seal

// HasRun reports whether a run is in progress, be it readable or not.
func (f Folder) HasRun() bool { return f.Has(Snapshot) || f.Has(Previous) }

// stamp tells one version of a file from the next.
type stamp struct {
	exists        bool
	size, changed int64
}

func (f Folder) stamp(name string) stamp {
	info, err := os.Lstat(f.Path(name))
	if err != nil {
		return stamp{}
	}
	return stamp{true, info.Size(), info.ModTime().UnixNano()}
}

// Read returns one of the run's files. Its error is a *FileError.
func (f Folder) Read(name string) ([]byte, error) { return ReadFile(f.Path(name), LargestRunFile) }

// ReadSnapshot returns the contents of Snapshot or Previous. Its error is a *FileError.
func (f Folder) ReadSnapshot(name string) ([]byte, error) {
	data, err := f.Read(name)
	if err != nil {
		return nil, err
	}
	if data, err = Unseal(snapshotKind, data); err != nil {
		return nil, &FileError{f.Path(name), err}
	}
	return data, nil
}

// Package profile is one player's runs: started, saved, resumed and recorded.
//
// A run on the disk is a snapshot and a journal. [Run.Step] writes each command to
// the journal before it returns, so no action that has been shown is lost with the
// process, and leaves all else to [Run.RecordTurn], which follows the frame.
// The journal is synced, and snapshots are written, on timers' goroutines; a run has
// no goroutine of its own. Only a run's last Step waits for the disk, so that the end
// is recorded before it is shown. A disk that fails stops nothing: [Run.Trouble]
// says so until saving works again.
//
// A Profile is a player's folder and a database of records. A server gives each
// account a Profile with its own Folder, Account and Player and the same Records, and may
// set the hooks. A Profile and its Run belong to one goroutine.
package profile

import (
	"cmp"
	"strings"
	"time"

	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// RecordsFile is the name of the database in a data folder.
const RecordsFile = "records.db"

// Profile is one player's files. New gives the other fields their defaults.
type Profile struct {
	Folder  store.Folder
	Records *store.Records
	// Account is the ID that owns its records, and Player the name on them. Both are empty in local play.
	Account, Player string
	// DailySeed gives the seed of a UTC day, written as in time.DateOnly.
	DailySeed func(day string) uint64
	// SecretDailies hides all that a daily run tells of its dungeon until its day is over, and allows no practice at it.
	SecretDailies bool
	// Tries remembers which daily runs have been begun. If it is nil, a file in the Folder does.
	Tries Tries
	// Report is given each failure once, on any goroutine, and returns what the player is told of it.
	Report func(error) error
	// Summarize, if set, words the summary that is kept beside a finished run's replay.
	Summarize func(*Finished) string
	// Vet, if set, may change or refuse each run that would be kept, before it starts.
	Vet func(*Plan) error
	// FolderOf says where the summaries and replays of a record's account are.
	FolderOf func(account string) store.Folder
	Now      func() time.Time
	// Pause is how long after the last command a snapshot is taken.
	Pause time.Duration
	// SyncDelay is how long after a command the journal is synced, and so about what a power cut can cost.
	SyncDelay time.Duration
	// Met is the codex, which Open reads and play adds to.
	Met *view.Met

	codex codexFile
}

// New returns a Profile. It touches no file.
func New(folder store.Folder, records *store.Records) *Profile {
	return &Profile{
		Folder: folder, Records: records, DailySeed: publicSeed, FolderOf: func(string) store.Folder { return folder },
		Now: time.Now, Pause: 5 * time.Second, SyncDelay: time.Second / 2, Met: &view.Met{},
		Report: func(err error) error { return err },
	}
}

// List returns the top of a board. Its Day is today unless it is set.
func (c *Profile) List(query store.Query) ([]store.Standing, error) {
	query.Day = cmp.Or(query.Day, c.Today())
	standings, err := c.Records.List(query)
	for i := range standings {
		c.conceal(&standings[i].Record)
	}
	return standings, c.report(err)
}

func summaryName(id string) string { return store.Finished + "/" + id + ".txt" }
func replayName(id string) string  { return store.Finished + "/" + id + ".replay" }

// SummaryPath is where a finished run's summary is.
func (c *Profile) SummaryPath(run *store.Record) string {
	return c.FolderOf(run.Account).Path(summaryName(run.ID))
}

// ReplayPath is where a finished run's replay is.
func (c *Profile) ReplayPath(run *store.Record) string {
	return c.FolderOf(run.Account).Path(replayName(run.ID))
}

// Summary returns the lines of a finished run's summary.
func (c *Profile) Summary(run *store.Record) ([]string, error) {
	const largest = 1 << 20
	data, err := c.readFinished(run, c.SummaryPath(run), largest)
	var lines []string
	for line := range strings.Lines(string(data)) {
		lines = append(lines, view.Printable(strings.TrimRight(line, "\r\n")))
	}
	return lines, err
}

// ReplayFile returns a finished run's replay, as it is on the disk.
func (c *Profile) ReplayFile(run *store.Record) ([]byte, error) {
	return c.readFinished(run, c.ReplayPath(run), replay.LargestFile)
}

// Replay returns a finished run's replay.
func (c *Profile) Replay(run *store.Record) (*replay.Replay, error) {
	data, err := c.ReplayFile(run)
	if err != nil {
		return nil, err
	}
	r, err := replay.Decode(data)
	if err != nil {
		return nil, c.report(&store.FileError{Path: c.ReplayPath(run), Err: err})
	}
	return r, nil
}

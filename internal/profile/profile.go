// Package profile is one player's runs: started, saved, resumed and recorded.
//
// A run on the disk is a snapshot and a journal. [Run.Step] writes each command to
// the journal before it returns, so no action that has been shown is lost with the
// process, and leaves all else to [Run.Settle], which follows the frame.
// Snapshots are encoded, written and synced on a timer's goroutine; a run has no
// goroutine of its own. Only a run's last Step waits for the disk, so that the end
// is recorded before it is shown. A disk that fails stops nothing: [Run.Trouble]
// says so until saving works again.
//
// A Profile is a player's folder and a database of records. A server gives each
// account a Profile with its own Folder, Account and Player and the same Records, and may
// set DailySeed and FolderOf. A Profile and its Run belong to one goroutine.
package profile

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/ui/manual"
	"knell/ui/words"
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
	// SecretDailies hides all that a daily run tells of its dungeon until its day is over.
	SecretDailies bool
	// Vet, if set, may change or refuse each run that would be kept, before it starts.
	Vet func(*Plan) error
	// FolderOf says where the summaries and replays of a record's account are.
	FolderOf func(account string) store.Folder
	Now      func() time.Time
	// Pause is how long after the last command a snapshot is taken.
	Pause time.Duration
	// Met is the codex, which Open reads and play adds to.
	Met *manual.Met

	codex codexFile
}

// New returns a Profile. It touches no file.
func New(folder store.Folder, records *store.Records) *Profile {
	return &Profile{
		Folder: folder, Records: records, DailySeed: publicSeed, FolderOf: func(string) store.Folder { return folder },
		Now: time.Now, Pause: 5 * time.Second, Met: &manual.Met{},
	}
}

// Plan is a run to start.
type Plan struct {
	game.Setup
	Seeded   bool   // the player chose the seed, so it is not ranked
	Unranked bool   // for any other reason
	Daily    string // the day whose run it is; only a player's first try is ranked
}

// Today is the present UTC day.
func (c *Profile) Today() string { return c.Now().UTC().Format(time.DateOnly) }

// Daily returns today's run, in which the kit too is the same for everyone.
func (c *Profile) Daily() Plan {
	day, kits := c.Today(), game.Kits()
	const secondsPerDay = 24 * 60 * 60
	date, _ := time.Parse(time.DateOnly, day)
	return Plan{Daily: day, Setup: game.Setup{Seed: c.DailySeed(day), Kit: kits[int(date.Unix()/secondsPerDay)%len(kits)].ID}}
}

func publicSeed(day string) uint64 {
	sum := sha256.Sum256([]byte("knell daily " + day))
	return binary.BigEndian.Uint64(sum[:])
}

// InProgress reports whether there is a run to Resume. It reads no file.
func (c *Profile) InProgress() bool { return c.Folder.HasRun() }

// Resume takes up the run in progress. Its error is store.ErrBusy, or names a file.
// A run that ended just before a crash is recorded now, and returned as it ended.
func (c *Profile) Resume() (*Run, error) {
	claim, err := c.Folder.Claim()
	if err != nil {
		return nil, err
	}
	r, err := c.load(claim)
	if err != nil {
		return nil, errors.Join(err, claim.Release())
	}
	if r.ended() {
		r.finish()
		r.release()
	} else if r.saved != r.progress.Turn || r.trouble != nil {
		r.schedule(true)
	}
	return r, nil
}

// Start begins a run. One that is in progress is recorded as abandoned, so ask first.
// A plan with its own Floor is only played: nothing of it is kept.
func (c *Profile) Start(plan Plan) (*Run, error) {
	if c.Vet != nil && plan.Floor == nil {
		if err := c.Vet(&plan); err != nil {
			return nil, err
		}
	}
	r, err := Practise(plan.Setup)
	if err != nil || plan.Floor != nil {
		return r, err
	}
	claim, err := c.Folder.Claim()
	if err != nil {
		return nil, err
	}
	tried := false
	if err = c.abandon(claim); err == nil && plan.Daily != "" {
		tried, err = c.Records.TriedDaily(c.Account, plan.Daily)
	}
	if err != nil {
		return nil, errors.Join(err, claim.Release())
	}
	now := c.Now().UTC()
	r.attach(c, claim, &replay.Recorder{}, progress{
		ID: fmt.Sprintf("%s-%08x", now.Format("20060102-150405"), rand.Uint32()), Started: now.Truncate(time.Second),
		Seed: plan.Seed, Kit: r.View().Kit, Ghost: ghost(plan.Ghost), Rules: game.RulesVersion,
		Seeded: plan.Seeded, Daily: plan.Daily, Ranked: !plan.Seeded && !plan.Unranked && !tried,
	})
	r.owed = &owedTurn{entry: entry{hash: r.game.Hash()}, events: r.Opening()}
	return r, nil
}

func (c *Profile) abandon(claim *store.Claim) error {
	if !c.InProgress() {
		return nil
	}
	old, err := c.load(claim)
	if err != nil {
		return err
	}
	if !old.ended() {
		old.play(view.Command{Verb: view.Abandon})
	}
	if old.finish(); old.trouble != nil {
		return fmt.Errorf("cannot record the run in progress: %w", old.trouble)
	}
	return nil
}

// List returns the top of a board. Its Day is today unless it is set.
func (c *Profile) List(query store.Query) ([]store.Standing, error) {
	query.Day = cmp.Or(query.Day, c.Today())
	standings, err := c.Records.List(query)
	for i := range standings {
		c.conceal(&standings[i].Record)
	}
	return standings, err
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
		lines = append(lines, words.Printable(strings.TrimRight(line, "\r\n")))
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
		return nil, &store.FileError{Path: c.ReplayPath(run), Err: err}
	}
	return r, nil
}

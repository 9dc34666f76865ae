package profile

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"knell/game"
	"knell/internal/store"
)

// Tries remembers the daily runs that one player has begun.
type Tries interface {
	Used(day string) (bool, error)
	// Use may return ErrTryUsed.
	Use(day string) error
}

// Terms is what starting today's run would mean.
type Terms uint8

// The terms.
const (
	OneTry           Terms = iota // it is the one ranked try
	OneTryByMidnight              // and is ranked only if it ends today
	Practice                      // the ranked try has been used
	NoTry                         // it has, and Start would return ErrTryUsed
)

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

// DailyTerms says what starting today's run would mean.
func (c *Profile) DailyTerms() (Terms, error) {
	terms, err := c.termsOf(c.Today())
	return terms, c.report(err)
}

func (c *Profile) termsOf(day string) (Terms, error) {
	switch tried, err := c.tried(day); {
	case tried && c.SecretDailies:
		return NoTry, err
	case tried:
		return Practice, err
	case c.SecretDailies:
		return OneTryByMidnight, err
	default:
		return OneTry, err
	}
}

// tried asks the run in progress and the records too, since format 1 noted a try nowhere else.
func (c *Profile) tried(day string) (bool, error) {
	if used, err := c.tries().Used(day); used || err != nil {
		return used, err
	}
	if p, err := savedProgress(c.Folder); err == nil && p.Daily == day {
		return true, nil
	}
	return c.Records.TriedDaily(c.Account, day)
}

func (c *Profile) tries() Tries {
	if c.Tries == nil {
		return lastTry{c.Folder}
	}
	return c.Tries
}

// lastTry is a file that holds the day of the latest try. Its failures stop no
// play: the records still know of each try that ends, and the run tells of a bad disk.
type lastTry struct{ folder store.Folder }

const lastTryName = "daily.txt"

func (t lastTry) Used(day string) (bool, error) {
	last, _ := store.ReadFile(t.folder.Path(lastTryName), int64(len(day)))
	return string(last) == day, nil
}

func (t lastTry) Use(day string) error {
	_ = t.folder.Write(lastTryName, []byte(day))
	return nil
}

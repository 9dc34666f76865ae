package profile

import (
	"errors"
	"io/fs"

	"knell/internal/store"
)

// Holds reports whether a day's daily run is still a secret.
func (c *Profile) Holds(day string) bool { return c.SecretDailies && day >= c.Today() }

// conceal blanks all that a record tells of a dungeon that is still a secret.
func (c *Profile) conceal(run *store.Record) {
	if c.Holds(run.Daily) {
		run.Seed, run.Cause, run.Weapon, run.Armour = 0, "", "", ""
	}
}

// overdue reports whether a daily run has outlasted its secret, and so cannot be ranked.
func (c *Profile) overdue(day string) bool { return c.SecretDailies && day != "" && !c.Holds(day) }

// readFinished reads one of a finished run's files.
func (c *Profile) readFinished(run *store.Record, path string, limit int64) ([]byte, error) {
	if c.Holds(run.Daily) {
		return nil, ErrHeld
	}
	data, err := store.ReadFile(path, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrRemoved
	}
	return data, c.report(err)
}

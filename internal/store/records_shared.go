package store

import (
	"cmp"
	"database/sql"
	"errors"
)

// This file is what only a server does with its records.

// BoardLength is how many places a board has.
const BoardLength = 500

// notable is the runs that are worth keeping on a board, however many there are.
const notable = "ranked AND (daily != '' OR depth > 1)"

// OpenShared opens the file now, as OpenSharedDatabase does, rather than at the first use.
func (r *Records) OpenShared() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.db != nil {
		return errors.New("the records are open already")
	}
	r.db, err = OpenSharedDatabase(r.path, recordMigrations)
	return err
}

// AssignAccounts gives an owner to each run that was recorded under a name alone, as in format 1.
func (r *Records) AssignAccounts(accountOf func(player string) string) error {
	return r.write(false, func(db *sql.DB) error {
		players, err := Column[string](db, "SELECT DISTINCT player FROM runs WHERE account = '' AND player != ''")
		if err != nil || len(players) == 0 {
			return err
		}
		return Transact(db, func(tx *sql.Tx) error {
			for _, player := range players {
				if _, err := tx.Exec("UPDATE runs SET account = ? WHERE account = '' AND player = ?", accountOf(player), player); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// Accounts lists those that have a run on record.
func (r *Records) Accounts() ([]string, error) {
	return r.column("SELECT DISTINCT account FROM runs WHERE account != ''")
}

// RunsOf lists the IDs of an account's runs.
func (r *Records) RunsOf(account string) ([]string, error) {
	return r.column("SELECT id FROM runs WHERE account = ?", account)
}

// LastName returns the name under which an account's last run was recorded, if it has one.
func (r *Records) LastName(account string) (string, error) {
	names, err := r.column("SELECT player FROM runs WHERE account = ? ORDER BY ended DESC LIMIT 1", account)
	return cmp.Or(names...), err
}

// Highlights lists the IDs of an account's runs that are its best, or are notable and on a board.
func (r *Records) Highlights(account string) ([]string, error) {
	return r.column(`SELECT id FROM runs WHERE account = ?1 AND (
		id = (SELECT id FROM runs WHERE account = ?1 ORDER BY score DESC, turns) OR
		id = (SELECT id FROM runs WHERE account = ?1 AND ranked ORDER BY score DESC, turns) OR
		id = (SELECT id FROM runs WHERE account = ?1 AND outcome = 'won' ORDER BY turns, seconds) OR
		`+notable+` AND (daily != '' OR
			id IN (SELECT id FROM runs ORDER BY ranked DESC, score DESC, turns LIMIT ?2) OR
			id IN (SELECT id FROM runs WHERE ranked AND outcome = 'won' ORDER BY turns, seconds LIMIT ?2)))`, account, BoardLength)
}

// RemoveAccount forgets all of an account's runs.
func (r *Records) RemoveAccount(account string) error { return r.remove("account = ?", account) }

// RemoveSlight forgets a run, unless it is ranked and either is a daily run or got past the first floor.
func (r *Records) RemoveSlight(id string) error {
	return r.remove("id = ? AND NOT ("+notable+")", id)
}

func (r *Records) remove(where, arg string) error {
	return r.write(false, func(db *sql.DB) error {
		_, err := db.Exec("DELETE FROM runs WHERE "+where, arg)
		return err
	})
}

func (r *Records) column(query string, args ...any) (values []string, err error) {
	err = r.read(func(db *sql.DB) (err error) {
		values, err = Column[string](db, query, args...)
		return err
	})
	return values, err
}

package account

import (
	"database/sql"

	"knell/internal/store"
)

// A try at a daily run is noted against its account and against each of the account's keys, and
// passes both ways whenever a key joins. So neither a new account nor a new key brings it back.

// Tried reports whether an account has used its try at a day's run.
func (r *Registry) Tried(id ID, day string) (tried bool, err error) {
	err = r.db.QueryRow("SELECT EXISTS (SELECT 1 FROM tries WHERE holder = ? AND day = ?)", id, day).Scan(&tried)
	return tried, err
}

// UseTry uses an account's try at a day's run, and reports whether it had one left.
func (r *Registry) UseTry(id ID, day string) (had bool, err error) {
	err = store.Transact(r.db, func(tx *sql.Tx) error {
		result, err := tx.Exec("INSERT INTO tries VALUES (?, ?) ON CONFLICT DO NOTHING", id, day)
		if err != nil {
			return err
		}
		rows, err := result.RowsAffected()
		if had = rows > 0; err != nil {
			return err
		}
		return shareTries(tx, id)
	})
	return had, err
}

// ForgetTries forgets those of all days before one.
func (r *Registry) ForgetTries(before string) error {
	_, err := r.db.Exec("DELETE FROM tries WHERE day < ?", before)
	return err
}

func shareTries(tx *sql.Tx, id ID) error {
	_, err := tx.Exec(`WITH holders (holder) AS (SELECT ?1 UNION SELECT credential FROM credentials WHERE account = ?1)
		INSERT OR IGNORE INTO tries SELECT holders.holder, day FROM holders, tries WHERE tries.holder IN holders`, id)
	return err
}

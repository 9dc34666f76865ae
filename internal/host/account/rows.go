package account

import (
	"database/sql"
	"time"

	"knell/internal/store"
)

func (r *Registry) accounts(where string, args ...any) ([]Account, error) {
	return store.Collect(r.db, "SELECT id, name, guest, banned, created, seen FROM accounts WHERE NOT deleted AND "+where, args, func(rows *sql.Rows) (a Account, err error) {
		var created, seen int64
		err = rows.Scan(&a.ID, &a.Name, &a.Guest, &a.Banned, &created, &seen)
		a.Created, a.Seen = time.Unix(created, 0).UTC(), time.Unix(seen, 0).UTC()
		return a, err
	})
}

func one(accounts []Account, err error) (Account, error) {
	switch {
	case err != nil:
		return Account{}, err
	case len(accounts) == 0:
		return Account{}, ErrUnknown
	}
	return accounts[0], nil
}

// changed gives ErrUnknown for a statement that touched no row.
func changed(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return ErrUnknown
	}
	return err
}

// each runs statements that take the same arguments.
func each(tx *sql.Tx, statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := tx.Exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

package account

import (
	"database/sql"
	"errors"
	"fmt"

	"knell/internal/store"
)

// mostKeys is how many keys one account can have.
const mostKeys = 16

// Keys returns an account's credentials, the oldest first.
func (r *Registry) Keys(name string) ([]Credential, error) {
	return r.credentials("SELECT credential FROM credentials WHERE name = ? ORDER BY rowid", name)
}

// BannedCredentials returns the credentials of all banned accounts.
func (r *Registry) BannedCredentials() ([]Credential, error) {
	return r.credentials("SELECT credential FROM credentials WHERE name IN (SELECT name FROM accounts WHERE banned)")
}

func (r *Registry) credentials(query string, args ...any) ([]Credential, error) {
	return store.Collect(r.db, query, args, func(rows *sql.Rows) (c Credential, err error) {
		err = rows.Scan(&c)
		return c, err
	})
}

// Link gives an account a further key, which must not belong to any yet.
func (r *Registry) Link(name string, key Credential) error {
	return store.Transact(r.db, func(tx *sql.Tx) error { return link(tx, name, key) })
}

func link(tx *sql.Tx, name string, key Credential) error {
	var keys int
	if err := tx.QueryRow("SELECT count(*) FROM credentials WHERE name = ?", name).Scan(&keys); err != nil {
		return err
	}
	if keys >= mostKeys {
		return fmt.Errorf("an account can have at most %d keys", mostKeys)
	}
	err := changed(tx.Exec("INSERT INTO credentials VALUES (?, ?) ON CONFLICT DO NOTHING", key, name))
	if errors.Is(err, ErrUnknown) {
		return errors.New("this key already has an account")
	}
	return err
}

// Unlink takes a key from an account, unless it is the last.
func (r *Registry) Unlink(name string, key Credential) error {
	err := changed(r.db.Exec(`DELETE FROM credentials WHERE name = ?1 AND credential = ?2
		AND (SELECT count(*) FROM credentials WHERE name = ?1) > 1`, name, key))
	if errors.Is(err, ErrUnknown) {
		return errors.New("that is not one of the account's other keys")
	}
	return err
}

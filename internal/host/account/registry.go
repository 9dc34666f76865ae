package account

import (
	"database/sql"
	"errors"
	"strings"
	"time"

	"knell/internal/host/refusal"
	"knell/internal/store"
)

// Registry is the database of accounts.
type Registry struct{ db *sql.DB }

// Open opens the registry at path, and makes it if need be.
func Open(path string) (*Registry, error) {
	db, err := store.OpenSharedDatabase(path, migrations)
	if err != nil {
		return nil, err
	}
	return &Registry{db}, nil
}

// Close closes the file.
func (r *Registry) Close() error { return r.db.Close() }

// Revision returns a number that changes whenever another process has written to the registry.
func (r *Registry) Revision() (revision int64, err error) {
	err = r.db.QueryRow("PRAGMA data_version").Scan(&revision)
	return revision, err
}

// OpenedBy returns the account that a credential opens.
func (r *Registry) OpenedBy(credential Credential) (Account, error) {
	return one(r.accounts("id = (SELECT account FROM credentials WHERE credential = ?)", credential))
}

// WithID returns the account with an ID.
func (r *Registry) WithID(id ID) (Account, error) { return one(r.accounts("id = ?", id)) }

// Named returns the account with a name, in any case.
func (r *Registry) Named(name string) (Account, error) { return one(r.accounts("name = ?", name)) }

// All returns every account, by name.
func (r *Registry) All() ([]Account, error) { return r.accounts("true ORDER BY name") }

// Guests returns the guests, the longest unseen first.
func (r *Registry) Guests() ([]Account, error) { return r.accounts("guest ORDER BY seen") }

// Register makes an account for a key. The name must have passed CheckName.
func (r *Registry) Register(name string, key Credential, now time.Time) (Account, error) {
	return r.create(Account{ID: newID(), Name: name, Created: now, Seen: now}, key)
}

// AddGuest makes a guest, whom a code will open.
func (r *Registry) AddGuest(code Code, now time.Time) (Account, error) {
	return r.create(Account{ID: newID(), Name: madeUpName(guestPrefix), Guest: true, Created: now, Seen: now}, code.Credential())
}

// Restore makes an account with no key, for data that has lost its own. If its former name cannot be had, one is made up.
func (r *Registry) Restore(id ID, formerName string, now time.Time) (Account, error) {
	a := Account{ID: id, Name: formerName, Created: now, Seen: now}
	err := store.Transact(r.db, func(tx *sql.Tx) error {
		if CheckName(a.Name, LongestName) != nil || checkFree(tx, a) != nil {
			a.Name = madeUpName("player")
		}
		return insert(tx, a)
	})
	return a, err
}

func (r *Registry) create(a Account, by Credential) (Account, error) {
	return a, store.Transact(r.db, func(tx *sql.Tx) error {
		if err := insert(tx, a); err != nil {
			return err
		}
		return addCredential(tx, a.ID, by)
	})
}

func insert(tx *sql.Tx, a Account) error {
	if err := checkFree(tx, a); err != nil {
		return err
	}
	_, err := tx.Exec("INSERT INTO accounts (id, name, outline, guest, created, seen) VALUES (?, ?, ?, ?, ?, ?)",
		a.ID, a.Name, outline(a.Name), a.Guest, a.Created.Unix(), a.Seen.Unix())
	return err
}

// checkFree says why an account cannot have its name.
func checkFree(tx *sql.Tx, a Account) error {
	var other string
	switch err := tx.QueryRow("SELECT name FROM accounts WHERE outline = ? AND id != ?", outline(a.Name), a.ID).Scan(&other); {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil:
		return err
	case strings.EqualFold(other, a.Name):
		return refusal.New("the name %s is taken", other)
	}
	return refusal.New("the name %s looks too like %s, which is taken", a.Name, other)
}

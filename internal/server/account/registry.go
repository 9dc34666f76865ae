package account

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"knell/internal/store"
)

// migrations are as store.OpenDatabase takes them.
var migrations = []string{`
CREATE TABLE accounts (
	name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE, outline TEXT NOT NULL UNIQUE, guest INTEGER NOT NULL,
	created INTEGER NOT NULL, seen INTEGER NOT NULL, banned INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE credentials (credential TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE) STRICT;
CREATE INDEX owners ON credentials (name);
CREATE INDEX guests ON accounts (seen) WHERE guest;
CREATE INDEX bans ON accounts (name) WHERE banned;`}

// ErrUnknown is the error for a name or a credential that no account has.
var ErrUnknown = errors.New("there is no such account")

// Account is one player.
type Account struct {
	Name          string
	Guest, Banned bool
	Created, Seen time.Time
}

// Registry is the database of accounts.
type Registry struct{ db *sql.DB }

// Open opens the registry at path, and makes it if need be.
func Open(path string) (*Registry, error) {
	db, err := store.OpenDatabase(path, migrations)
	if err != nil {
		return nil, &store.FileError{Path: path, Err: err}
	}
	// Callers queue here rather than spin in SQLite, and a new account costs one sync rather than three.
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return nil, errors.Join(&store.FileError{Path: path, Err: err}, db.Close())
	}
	return &Registry{db}, nil
}

// Close closes the file.
func (r *Registry) Close() error { return r.db.Close() }

// OpenedBy returns the account that a credential opens.
func (r *Registry) OpenedBy(credential Credential) (Account, error) {
	return one(r.accounts("name = (SELECT name FROM credentials WHERE credential = ?)", credential))
}

// Named returns the account with a name, in any case.
func (r *Registry) Named(name string) (Account, error) { return one(r.accounts("name = ?", name)) }

// All returns every account, by name.
func (r *Registry) All() ([]Account, error) { return r.accounts("true ORDER BY name") }

// Guests returns the guests, the longest unseen first.
func (r *Registry) Guests() ([]Account, error) { return r.accounts("guest ORDER BY seen") }

// Register makes an account for a key. The name must have passed CheckName.
func (r *Registry) Register(name string, key Credential, now time.Time) (Account, error) {
	return r.create(Account{Name: name, Created: now, Seen: now}, key)
}

// Invite makes a guest, whom a code will open.
func (r *Registry) Invite(code Code, now time.Time) (Account, error) {
	name := guestPrefix + "-" + strings.ToLower(rand.Text()[:6])
	return r.create(Account{Name: name, Guest: true, Created: now, Seen: now}, code.Credential())
}

func (r *Registry) create(a Account, by Credential) (Account, error) {
	return a, store.Transact(r.db, func(tx *sql.Tx) error {
		var other string
		switch err := tx.QueryRow("SELECT name FROM accounts WHERE outline = ?", outline(a.Name)).Scan(&other); {
		case err == nil && strings.EqualFold(other, a.Name):
			return fmt.Errorf("the name %s is taken", other)
		case err == nil:
			return fmt.Errorf("the name %s looks too like %s, which is taken", a.Name, other)
		case !errors.Is(err, sql.ErrNoRows):
			return err
		}
		_, err := tx.Exec("INSERT INTO accounts (name, outline, guest, created, seen) VALUES (?, ?, ?, ?, ?)",
			a.Name, outline(a.Name), a.Guest, a.Created.Unix(), a.Seen.Unix())
		if err != nil {
			return err
		}
		return link(tx, a.Name, by)
	})
}

// Touch notes when an account was last used.
func (r *Registry) Touch(name string, now time.Time) error {
	return changed(r.db.Exec("UPDATE accounts SET seen = ? WHERE name = ?", now.Unix(), name))
}

// SetBanned bans an account, or lifts its ban.
func (r *Registry) SetBanned(name string, banned bool) error {
	return changed(r.db.Exec("UPDATE accounts SET banned = ? WHERE name = ?", banned, name))
}

// Remove forgets an account and its credentials.
func (r *Registry) Remove(name string) error {
	return store.Transact(r.db, func(tx *sql.Tx) error {
		if _, err := tx.Exec("DELETE FROM credentials WHERE name = ?", name); err != nil {
			return err
		}
		return changed(tx.Exec("DELETE FROM accounts WHERE name = ?", name))
	})
}

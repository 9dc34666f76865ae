package account

import (
	"database/sql"
	"errors"
	"time"

	"knell/internal/host/refusal"
	"knell/internal/store"
)

// mostKeys is how many keys one account can have, besides any that its host lets in.
const mostKeys = 16

// Keys returns an account's credentials, the oldest first.
func (r *Registry) Keys(id ID) ([]Credential, error) {
	return store.Column[Credential](r.db, "SELECT credential FROM credentials WHERE account = ? ORDER BY rowid", id)
}

func addCredential(tx *sql.Tx, id ID, credential Credential) error {
	err := changed(tx.Exec("INSERT INTO credentials VALUES (?, ?) ON CONFLICT DO NOTHING", credential, id))
	if errors.Is(err, ErrUnknown) {
		return refusal.New("this key already has an account")
	} else if err != nil {
		return err
	}
	return shareTries(tx, id)
}

// Unlink takes a key from an account, unless it is the last.
func (r *Registry) Unlink(id ID, key Credential) error {
	return store.Transact(r.db, func(tx *sql.Tx) error {
		var keys int
		if err := tx.QueryRow(countKeys, id).Scan(&keys); err != nil {
			return err
		}
		err := removeCredential(tx, id, key)
		if errors.Is(err, ErrUnknown) || keys < 2 {
			return refusal.New("that is not one of the account's other keys")
		}
		return err
	})
}

const countKeys = "SELECT count(*) FROM credentials WHERE account = ?"

// removeCredential also withdraws any code that the credential asked for.
func removeCredential(tx *sql.Tx, id ID, credential Credential) error {
	if _, err := tx.Exec("DELETE FROM codes WHERE sponsor = ? AND account = ?", credential, id); err != nil {
		return err
	}
	return changed(tx.Exec("DELETE FROM credentials WHERE credential = ? AND account = ?", credential, id))
}

// Invite returns a code with which one more key can join an account, in place of its sponsor's last.
// The sponsor is the credential that asks, or none if the host does. A code goes from an account's
// owner to the new key, never the other way, so an owner cannot be talked into approving a stranger.
func (r *Registry) Invite(id ID, sponsor Credential, now time.Time, life time.Duration) (Code, error) {
	code := NewCode()
	return code, store.Transact(r.db, func(tx *sql.Tx) error {
		if _, err := tx.Exec("DELETE FROM codes WHERE account = ? AND sponsor = ? OR expires < ?", id, sponsor, now.Unix()); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO codes VALUES (?, ?, ?, ?)", code.Credential(), id, sponsor, now.Add(life).Unix())
		return err
	})
}

// Join uses up a code from Invite, and gives its account a key. The key has no account, or else leaves
// the one given. A code that is wrong or has expired is ErrUnknown; any other refusal leaves it good.
func (r *Registry) Join(code Code, key Credential, leaving ID, now time.Time) error {
	return store.Transact(r.db, func(tx *sql.Tx) error {
		var (
			id             ID
			banned, byHost bool
			keys           int
		)
		err := tx.QueryRow(`SELECT id, banned, sponsor = '' FROM codes JOIN accounts ON id = account WHERE code = ? AND expires >= ?`,
			code.Credential(), now.Unix()).Scan(&id, &banned, &byHost)
		if err == nil {
			err = tx.QueryRow(countKeys, id).Scan(&keys)
		}
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return ErrUnknown
		case err != nil:
			return err
		case banned:
			return ErrBanned
		case id == leaving:
			return refusal.New("that code is for the account that this key has now")
		case keys >= mostKeys && !byHost:
			return refusal.New("an account can have at most %d keys", mostKeys)
		}
		if leaving != "" {
			if err := removeCredential(tx, leaving, key); err != nil {
				return err
			}
		}
		if _, err := tx.Exec("DELETE FROM codes WHERE code = ?", code.Credential()); err != nil {
			return err
		}
		return addCredential(tx, id, key)
	})
}

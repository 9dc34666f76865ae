package account

import (
	"database/sql"
	"time"

	"knell/internal/store"
)

// Touch notes when an account was last used.
func (r *Registry) Touch(id ID, now time.Time) error {
	return changed(r.db.Exec("UPDATE accounts SET seen = ? WHERE id = ?", now.Unix(), id))
}

// SetBanned bans an account, or lifts its ban.
func (r *Registry) SetBanned(id ID, banned bool) error {
	return changed(r.db.Exec("UPDATE accounts SET banned = ? WHERE id = ?", banned, id))
}

// Rename gives an account a name that has passed CheckName, and frees its last.
func (r *Registry) Rename(id ID, name string) error {
	return store.Transact(r.db, func(tx *sql.Tx) error { return rename(tx, id, name) })
}

func rename(tx *sql.Tx, id ID, name string) error {
	if err := checkFree(tx, Account{ID: id, Name: name}); err != nil {
		return err
	}
	return changed(tx.Exec("UPDATE accounts SET name = ?, outline = ? WHERE id = ? AND NOT deleted", name, outline(name), id))
}

// Promote makes a guest a full account, with a name that has passed CheckName, and a key in place of its code.
func (r *Registry) Promote(guest ID, name string, key Credential) error {
	return store.Transact(r.db, func(tx *sql.Tx) error {
		if err := changed(tx.Exec("UPDATE accounts SET guest = false WHERE id = ? AND guest", guest)); err != nil {
			return err
		}
		if err := rename(tx, guest, name); err != nil {
			return err
		}
		if _, err := tx.Exec("DELETE FROM credentials WHERE account = ?", guest); err != nil {
			return err
		}
		return addCredential(tx, guest, key)
	})
}

// MarkDeleted closes an account for good. It stays among the Deleted until Forget, so that
// a removal of its data that is cut short is finished later.
func (r *Registry) MarkDeleted(id ID) error {
	return store.Transact(r.db, func(tx *sql.Tx) error {
		return each(tx, []string{
			"UPDATE accounts SET deleted = true WHERE id = ?",
			"DELETE FROM credentials WHERE account = ?",
			"DELETE FROM codes WHERE account = ?",
			"DELETE FROM tries WHERE holder = ?", // Those of its keys stay.
		}, id)
	})
}

// Deleted lists the accounts whose data has yet to be removed.
func (r *Registry) Deleted() ([]ID, error) {
	return store.Column[ID](r.db, "SELECT id FROM accounts WHERE deleted")
}

// Forget removes the last of a deleted account, which frees its name.
func (r *Registry) Forget(id ID) error {
	_, err := r.db.Exec("DELETE FROM accounts WHERE id = ? AND deleted", id)
	return err
}

// IDs lists every account, the deleted too.
func (r *Registry) IDs() ([]ID, error) { return store.Column[ID](r.db, "SELECT id FROM accounts") }

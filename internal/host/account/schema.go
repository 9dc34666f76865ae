package account

import (
	"database/sql"

	"knell/internal/store"
)

// migrations are as store.OpenDatabase takes them. The second leaves each account
// with its name after an @ for an ID, until AssignIDs.
var migrations = []string{`
CREATE TABLE accounts (
	name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE, outline TEXT NOT NULL UNIQUE, guest INTEGER NOT NULL,
	created INTEGER NOT NULL, seen INTEGER NOT NULL, banned INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE credentials (credential TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE) STRICT;
CREATE INDEX owners ON credentials (name);
CREATE INDEX guests ON accounts (seen) WHERE guest;
CREATE INDEX bans ON accounts (name) WHERE banned;`, `
ALTER TABLE accounts RENAME TO named_accounts;
ALTER TABLE credentials RENAME TO named_credentials;
CREATE TABLE accounts (
	id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE, outline TEXT NOT NULL UNIQUE,
	guest INTEGER NOT NULL, created INTEGER NOT NULL, seen INTEGER NOT NULL,
	banned INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE credentials (credential TEXT NOT NULL PRIMARY KEY, account TEXT NOT NULL) STRICT;
INSERT INTO accounts SELECT '@' || name, name, outline, guest, created, seen, banned, false FROM named_accounts;
INSERT INTO credentials SELECT credential, '@' || a.name FROM named_credentials c JOIN named_accounts a USING (name) ORDER BY c.rowid;
DROP TABLE named_accounts;
DROP TABLE named_credentials;
CREATE TABLE codes (code TEXT NOT NULL PRIMARY KEY, account TEXT NOT NULL, sponsor TEXT NOT NULL, expires INTEGER NOT NULL) STRICT;
CREATE TABLE tries (holder TEXT NOT NULL, day TEXT NOT NULL, PRIMARY KEY (holder, day)) STRICT;
CREATE INDEX owners ON credentials (account);
CREATE INDEX guests ON accounts (seen) WHERE guest;
CREATE INDEX deletions ON accounts (id) WHERE deleted;`}

// Version is the version of the registry that this release writes.
func Version() int { return len(migrations) }

// AssignIDs gives an ID to each account of format 1, which had only a name.
func (r *Registry) AssignIDs(idOf func(name string) ID) error {
	names, err := store.Column[string](r.db, "SELECT substr(id, 2) FROM accounts WHERE id GLOB '@*'")
	if err != nil || len(names) == 0 {
		return err
	}
	return store.Transact(r.db, func(tx *sql.Tx) error {
		for _, name := range names {
			err := each(tx, []string{
				"UPDATE accounts SET id = ? WHERE id = ?",
				"UPDATE credentials SET account = ? WHERE account = ?",
			}, idOf(name), "@"+name)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

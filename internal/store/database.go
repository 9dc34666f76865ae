package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // the driver
)

// OpenDatabase opens an SQLite file, which it makes if need be. The file's version is the number
// of migrations that it has had, so that list may only ever be added to. Those that it lacks are
// run, all or none. A file from a later release is refused, and left as it is.
func OpenDatabase(path string, migrations []string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Other processes' writes are waited for. A transaction takes the write lock as it begins, so two cannot deadlock.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+"?_pragma=busy_timeout(20000)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	if err := migrate(db, migrations); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func migrate(db *sql.DB, migrations []string) error {
	const askVersion = "PRAGMA user_version"
	var version uint
	if err := db.QueryRow(askVersion).Scan(&version); err != nil || version == uint(len(migrations)) {
		return err
	}
	return Transact(db, func(tx *sql.Tx) error {
		// Another process may have got the lock first.
		if err := tx.QueryRow(askVersion).Scan(&version); err != nil {
			return err
		}
		if version > uint(len(migrations)) {
			return errors.New("it comes from a newer release of Knell")
		}
		for _, migration := range migrations[version:] {
			if _, err := tx.Exec(migration); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf("%s = %d", askVersion, len(migrations)))
		return err
	})
}

// Transact does all of something or none.
func Transact(db *sql.DB, do func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after Commit.
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Collect runs a query, and returns what scan makes of each row.
func Collect[T any](db *sql.DB, query string, args []any, scan func(*sql.Rows) (T, error)) (all []T, err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		row, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

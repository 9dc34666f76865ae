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

const askVersion = "PRAGMA user_version"

var errNewer = errors.New("it comes from a newer release of Knell")

// OpenDatabase opens an SQLite file, which it makes if need be, and keeps from other users. The file's
// version is the number of migrations that it has had, so that list may only ever be added to. Those
// that it lacks are run, all or none. A file from a later release is refused, and left as it is.
func OpenDatabase(path string, migrations []string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// SQLite would let everyone read a file that it made. It gives side files the mode of their database.
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // Nothing was written.
	}
	_ = makeDatabasePrivate(path) // Another user's file, or one on a read-only disk, can still be read.
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	if err := migrate(db, migrations); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// connect waits for other processes' writes. A transaction takes the write lock as it begins, so two
// cannot deadlock. What is deleted is overwritten.
func connect(path string) (*sql.DB, error) {
	return sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+"?_pragma=busy_timeout(20000)&_pragma=secure_delete(1)&_txlock=immediate")
}

func makeDatabasePrivate(path string) error {
	return errors.Join(MakePrivate(path), MakePrivate(path+"-journal"), MakePrivate(path+"-wal"), MakePrivate(path+"-shm"))
}

// MakePrivate takes away the rights of all but its owner to a file, if there is one.
func MakePrivate(path string) error {
	const others = 0o077
	info, err := os.Stat(path)
	if err != nil || info.Mode()&others == 0 {
		return unlessMissing(err)
	}
	return unlessMissing(os.Chmod(path, info.Mode()&^others))
}

func migrate(db *sql.DB, migrations []string) error {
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
			return errNewer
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

// Column runs a query of one column.
func Column[T any](db *sql.DB, query string, args ...any) ([]T, error) {
	return Collect(db, query, args, func(rows *sql.Rows) (value T, err error) {
		err = rows.Scan(&value)
		return value, err
	})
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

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

// OpenDatabase opens an SQLite file, which it makes if need be. If the file is older than
// version it runs schema; a newer one is refused.
func OpenDatabase(path string, version int, schema string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Other processes' writes are waited for. A transaction takes the write lock as it begins, so two cannot deadlock.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+"?_pragma=busy_timeout(20000)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	if err := prepare(db, version, schema); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func prepare(db *sql.DB, version int, schema string) error {
	var found int
	switch err := db.QueryRow("PRAGMA user_version").Scan(&found); {
	case err != nil || found == version:
		return err
	case found > version:
		return errors.New("it comes from a newer release of Knell")
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if _, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d;", schema, version)); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

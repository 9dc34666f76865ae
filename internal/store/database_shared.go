package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// OpenSharedDatabase is OpenDatabase for a server, where nobody's reading may hold up a player.
// Its error names the file.
func OpenSharedDatabase(path string, migrations []string) (*sql.DB, error) {
	db, err := OpenDatabase(path, migrations)
	if err != nil {
		return nil, &FileError{path, err}
	}
	// Callers queue here rather than spin in SQLite, and a write costs one sync rather than three.
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return nil, errors.Join(&FileError{path, err}, db.Close())
	}
	return db, nil
}

// CheckDatabase reads all of a database, if it is there, and says why a server cannot rely on it:
// SQLite itself finds damage only when a query meets it, takes an empty file for a new database, and
// opens one that it cannot write without a word. Nothing in the file is changed.
func CheckDatabase(path string, latestVersion int) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return &FileError{path, errors.New("it is not a file")}
	case info.Size() == 0:
		return &FileError{path, fmt.Errorf("%w: it is empty", ErrDamaged)}
	case info.Mode()&0o200 == 0:
		return fmt.Errorf("cannot write %s: it is read-only", path)
	}
	if err := makeDatabasePrivate(path); err != nil {
		return fmt.Errorf("cannot keep a database from other users: %w", err)
	}
	db, err := connect(path)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := checkContents(db, info.Size(), latestVersion); err != nil {
		return &FileError{path, err}
	}
	if err := checkWritable(db); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func checkContents(db *sql.DB, fileSize int64, latestVersion int) error {
	var finding string
	var pageSize int64
	var version int
	switch err := db.QueryRow("SELECT * FROM pragma_integrity_check, pragma_page_size, pragma_user_version").Scan(&finding, &pageSize, &version); {
	case err != nil:
		return err
	case version > latestVersion:
		return errNewer
	case fileSize%pageSize != 0:
		return fmt.Errorf("%w: it has been cut short", ErrDamaged)
	case finding != "ok":
		return fmt.Errorf("%w: %s", ErrDamaged, finding)
	}
	return nil
}

// checkWritable makes a change, and takes it back.
func checkWritable(db *sql.DB) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	_, err = tx.Exec(askVersion + " = 0")
	return errors.Join(err, tx.Rollback())
}

// DatabaseVersion returns how many migrations a database has had, and gives it no more.
func DatabaseVersion(path string) (version int, err error) {
	db, err := connect(path)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if err := db.QueryRow(askVersion).Scan(&version); err != nil {
		return 0, &FileError{path, err}
	}
	return version, nil
}

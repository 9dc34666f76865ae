package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// These read a database that another process may be using. They neither make it nor migrate it.

// CopyDatabase writes a database as it is at one instant to a new file, which needs no side
// files, and checks the copy. Its error is fs.ErrNotExist if there is no database.
func CopyDatabase(ctx context.Context, path, to string, latestVersion int) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.Size() == 0: // SQLite would make a sound, empty database of it.
		return &FileError{path, fmt.Errorf("%w: it is empty", ErrDamaged)}
	}
	db, err := connect(path)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, "VACUUM INTO ?", to); err != nil {
		return fmt.Errorf("cannot copy %s: %w", path, err)
	}
	err = CheckDatabase(to, latestVersion)
	if unusable, ok := errors.AsType[*FileError](err); ok {
		unusable.Path = path
	}
	return err
}

// ReadColumn runs a query of one column of text: the first if the database has had one migration,
// and so on, or else the last. One that is not there, or has no tables yet, has no rows.
func ReadColumn(path string, queryByVersion ...string) ([]string, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	version, err := DatabaseVersion(path)
	if err != nil || version < 1 {
		return nil, err
	}
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	rows, err := Column[string](db, queryByVersion[min(version, len(queryByVersion))-1])
	if err != nil {
		return nil, &FileError{path, err}
	}
	return rows, nil
}

package backup

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/store"
)

type database struct {
	name    string
	version int // the latest that this release knows
}

// databases are in the order to copy them in: an account is made before its records.
func databases() []database {
	return []database{{profile.RecordsFile, store.RecordsVersion()}, {data.AccountsFile, account.Version()}}
}

// index is what a folder's databases say exists.
type index struct {
	runs    map[string]int  // the IDs of finished runs, numbered from 1 in the order that they ended
	players map[string]bool // the folders of the accounts
}

func (x index) recorded(id string) bool { return x.runs[id] > 0 }

func readIndex(folder store.Folder) (index, error) {
	runs, err := store.ReadColumn(folder.Path(profile.RecordsFile), "SELECT id FROM runs ORDER BY rowid")
	if err != nil {
		return index{}, err
	}
	players, err := store.ReadColumn(folder.Path(data.AccountsFile),
		"SELECT '"+format1Players+"/' || name FROM accounts",
		"SELECT '"+data.ProfilesFolder+"/' || id FROM accounts WHERE NOT deleted")
	x := index{runs: map[string]int{}, players: map[string]bool{}}
	for i, id := range runs {
		x.runs[id] = i + 1
	}
	for _, name := range players {
		x.players[name] = true
	}
	return x, err
}

// copyDatabases copies those that a folder has, by way of a folder in scratch, and says what the copies hold.
func (s *spool) copyDatabases(ctx context.Context, root store.Folder, scratch string) (files, index, error) {
	name, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return nil, index{}, err
	}
	defer os.RemoveAll(name)
	copies, copied := store.Folder(name), files{}
	for _, db := range databases() {
		err := store.CopyDatabase(ctx, root.Path(db.name), copies.Path(db.name), db.version)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			copied[db.name], err = s.add(ctx, copies.Path(db.name))
		}
		if err != nil {
			return nil, index{}, err
		}
	}
	x, err := readIndex(copies)
	return copied, x, err
}

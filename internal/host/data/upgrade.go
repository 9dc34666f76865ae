package data

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"knell/internal/host/account"
	"knell/internal/store"
)

// playersFolder is where format 1 kept each player's files, under their name.
const playersFolder = "players"

// upgrade gives IDs to the accounts, records and folders of format 1, which had only names. Each
// step works out the same ID for itself, so they can be cut short anywhere, and a file of format 1
// that is put back later still finds its owner. No account that is made from now on has such an ID.
func (d *Dir) upgrade() error {
	err := d.Accounts.AssignIDs(d.format1ID)
	if err == nil {
		err = d.Records.AssignAccounts(func(player string) string { return string(d.format1ID(player)) })
	}
	if err == nil {
		err = d.movePlayers()
	}
	if err != nil {
		return fmt.Errorf("cannot bring %s up to date: %w", d.Folder, err)
	}
	return nil
}

func (d *Dir) format1ID(name string) account.ID {
	return account.IDFrom(d.derive("account " + strings.ToLower(name)))
}

// movePlayers leaves any folder whose place is taken, for Disagreements to tell of.
// It syncs nothing, since a move that a power cut undoes is made again.
func (d *Dir) movePlayers() error {
	names, err := d.subfolders(playersFolder)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(d.Folder.Path(ProfilesFolder), 0o700); err != nil {
		return err
	}
	for _, name := range names {
		to := string(d.FolderOf(d.format1ID(name)))
		if _, err = os.Lstat(to); errors.Is(err, fs.ErrNotExist) {
			err = os.Rename(d.Folder.Path(playersFolder+"/"+name), to)
		}
		if err != nil {
			return err
		}
	}
	_ = os.Remove(d.Folder.Path(playersFolder)) // It goes only if it is empty.
	return nil
}

// checkUpgraded keeps a host's command from changing the format under a server that is running.
func (d *Dir) checkUpgraded() error {
	version, err := store.DatabaseVersion(d.Folder.Path(AccountsFile))
	if err == nil && version < account.Version() {
		return fmt.Errorf("an earlier release of Knell is serving %s: stop it first", d.Folder)
	}
	return err
}

// subfolders lists the folders, and links, in one of the server's own.
func (d *Dir) subfolders(name string) (names []string, err error) {
	entries, err := os.ReadDir(d.Folder.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !entry.Type().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

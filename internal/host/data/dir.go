// Package data is the folder in which a server keeps everything, and what a host can do to it.
//
//	accounts.db, records.db   who the players are; their finished runs
//	profiles/ID/              one account's files
//	daily.secret, host.key    the server's secrets
//	server.lock               held by the one server that uses the folder
//	server.address            where that server listens
//
// Data belongs to an account's ID, never to its name, so a new account inherits nothing whatever
// has become of the other files. An account is made before its folder and forgotten after it, and
// every change of several steps is finished at the next opening if it was cut short.
package data

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"knell/internal/host/account"
	"knell/internal/profile"
	"knell/internal/store"
)

// The files of a server's folder.
const (
	AccountsFile   = "accounts.db"
	ProfilesFolder = "profiles"
	secretFile     = "daily.secret"
	lockFile       = "server.lock"
	addressFile    = "server.address"
)

// Dir is a server's folder. Once open, it is safe for concurrent use.
type Dir struct {
	Folder   store.Folder
	Accounts *account.Registry
	Records  *store.Records

	lock   *flock.Flock
	secret []byte
}

// New returns a Dir that has not been opened.
func New(folder store.Folder) *Dir {
	d := &Dir{Folder: folder, lock: flock.New(folder.Path(lockFile)), Records: store.NewRecords(folder.Path(profile.RecordsFile))}
	d.Records.NameOf = d.nameOf
	return d
}

// IsServer reports whether a folder is a server's, rather than a local player's.
func IsServer(folder store.Folder) bool {
	_, err := os.Stat(folder.Path(AccountsFile))
	return err == nil
}

// Open takes the folder for one server, makes whatever it lacks, and brings it up to date.
// If either database cannot be relied on, it changes neither.
func (d *Dir) Open() error {
	if err := os.MkdirAll(string(d.Folder), 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	const hostsCommand = time.Second // for which one may be holding the lock
	ctx, cancel := context.WithTimeout(context.Background(), hostsCommand)
	defer cancel()
	if _, err := d.lock.TryLockContext(ctx, retryDelay); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another server is using %s", d.Folder)
	} else if err != nil {
		return fmt.Errorf("cannot use the data folder: %w", err)
	}
	return d.closeUnless(d.checkDatabases, d.openFiles, d.upgrade, d.PurgeDeleted)
}

// OpenAdmin opens the folder for a host's command, whether or not a server is using it.
func (d *Dir) OpenAdmin() error {
	if _, err := os.Stat(d.Folder.Path(AccountsFile)); err != nil {
		return fmt.Errorf("found no server's accounts: %w", err)
	}
	if err := d.checkDatabases(); err != nil {
		return err
	}
	switch alone, err := d.lock.TryLock(); {
	case err != nil:
		return fmt.Errorf("cannot use the data folder: %w", err)
	case alone:
		return d.closeUnless(d.openFiles, d.upgrade, d.PurgeDeleted, d.lock.Unlock)
	}
	return d.closeUnless(d.checkUpgraded, d.openFiles)
}

// closeUnless takes steps in order, and closes the folder at the first that fails.
func (d *Dir) closeUnless(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return errors.Join(err, d.Close())
		}
	}
	return nil
}

func (d *Dir) checkDatabases() error {
	if err := store.CheckDatabase(d.Folder.Path(AccountsFile), account.Version()); err != nil {
		return err
	}
	return store.CheckDatabase(d.Folder.Path(profile.RecordsFile), store.RecordsVersion())
}

func (d *Dir) openFiles() (err error) {
	if err := d.readDailySecret(); err != nil {
		return err
	}
	if d.Accounts, err = account.Open(d.Folder.Path(AccountsFile)); err != nil {
		return err
	}
	return d.Records.OpenShared()
}

// Close gives up the folder.
func (d *Dir) Close() (err error) {
	if d.Accounts != nil {
		err = d.Accounts.Close()
	}
	return errors.Join(err, d.Records.Close(), d.lock.Unlock())
}

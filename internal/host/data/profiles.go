package data

import (
	"errors"
	"fmt"
	"os"
	"time"

	"knell/internal/host/account"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/internal/summary"
)

// syncDelay is longer than in local play, or a full server would sync thousands of journals a second.
const syncDelay = 5 * time.Second

// FolderOf returns where an account's files are. The folder is made when it is first written to.
func (d *Dir) FolderOf(id account.ID) store.Folder {
	return store.Folder(d.Folder.Path(ProfilesFolder + "/" + string(id)))
}

// Profile returns an account's profile. That of no account can still list the boards, and find each run's files.
func (d *Dir) Profile(who account.Account, now func() time.Time) *profile.Profile {
	p := profile.New(d.FolderOf(who.ID), d.Records)
	p.Account, p.Player, p.Now = string(who.ID), who.Name, now
	p.FolderOf = func(id string) store.Folder { return d.FolderOf(account.ID(id)) }
	p.DailySeed, p.SecretDailies, p.Summarize = d.dailySeed, true, summary.Text
	p.SyncDelay = syncDelay
	return p
}

// nameOf brackets the name on a run whose account is lost, so that whoever has that name now is not credited with it.
func (d *Dir) nameOf(run *store.Record) (string, error) {
	who, err := d.Accounts.WithID(account.ID(run.Account))
	if errors.Is(err, account.ErrUnknown) {
		return "(" + run.Player + ")", nil
	}
	return who.Name, err
}

// Purge removes all the data of an account that has been marked as deleted, and that no session is using.
func (d *Dir) Purge(id account.ID) error {
	if !id.Valid() {
		return fmt.Errorf("%q is not an account's ID", id)
	}
	if err := d.Records.RemoveAccount(string(id)); err != nil {
		return err
	}
	if err := os.RemoveAll(string(d.FolderOf(id))); err != nil {
		return err
	}
	return d.Accounts.Forget(id)
}

// PurgeDeleted purges every account that has been marked as deleted. No session may be using any.
func (d *Dir) PurgeDeleted() error {
	deleted, err := d.Accounts.Deleted()
	for _, id := range deleted {
		err = errors.Join(err, d.Purge(id))
	}
	return err
}

// KeepTries notes the tries at today's run of which only the records know: those made under
// format 1, or since an older copy of the accounts. It forgets those of earlier days.
func (d *Dir) KeepTries(now time.Time) error {
	day := d.Profile(account.Account{}, func() time.Time { return now }).Today()
	runs, err := d.Records.List(store.Query{Board: store.Daily, Day: day, Limit: store.NoLimit})
	for i := 0; i < len(runs) && err == nil; i++ {
		_, err = d.Accounts.UseTry(account.ID(runs[i].Account), day)
	}
	if err != nil {
		return err
	}
	return d.Accounts.ForgetTries(day)
}

package data

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"knell/internal/host/account"
	"knell/internal/store"
)

// This file is what a host does after OpenAdmin. Each takes an account's name, or its ID.

// RecoveryLife is how long a code from Recover is good for.
const RecoveryLife = 72 * time.Hour

// Details is an account, as its host sees it.
type Details struct {
	account.Account
	Keys []account.Credential // none for a guest
	Disk int64                // bytes
	// Lost is set for data that has no account. Its Name is the last on its records, if it has any.
	Lost bool
}

// List returns the accounts, and then any data that has none.
func (d *Dir) List() (all []Details, err error) {
	accounts, err := d.Accounts.All()
	for _, a := range accounts {
		details := Details{Account: a, Disk: d.DiskUse(a.ID)}
		if !a.Guest && err == nil {
			details.Keys, err = d.Accounts.Keys(a.ID)
		}
		all = append(all, details)
	}
	if err != nil {
		return nil, err
	}
	lost, err := d.lostIDs()
	for i := 0; i < len(lost) && err == nil; i++ {
		details := Details{Account: account.Account{ID: lost[i]}, Disk: d.DiskUse(lost[i]), Lost: true}
		details.Name, err = d.Records.LastName(string(lost[i]))
		all = append(all, details)
	}
	return all, err
}

func (d *Dir) find(name string) (account.Account, error) {
	name = strings.TrimSpace(name)
	who, err := d.Accounts.WithID(account.ID(name)) // This comes first, or a name could pass for an ID.
	if errors.Is(err, account.ErrUnknown) {
		who, err = d.Accounts.Named(name)
	}
	if errors.Is(err, account.ErrUnknown) {
		return who, fmt.Errorf("there is no account called %q", name)
	}
	return who, err
}

// findOrRestore also takes the ID of lost data, for which it makes an account.
func (d *Dir) findOrRestore(name string, now time.Time) (account.Account, error) {
	id := account.ID(strings.TrimSpace(name))
	lost, err := d.lostIDs()
	if err != nil {
		return account.Account{}, err
	} else if !slices.Contains(lost, id) {
		return d.find(name)
	}
	former, err := d.Records.LastName(string(id))
	if err != nil {
		return account.Account{}, err
	}
	return d.Accounts.Restore(id, former, now)
}

// SetBanned bans an account and ends its sessions, or lifts its ban.
func (d *Dir) SetBanned(name string, banned bool) error {
	who, err := d.find(name)
	if err == nil {
		err = d.Accounts.SetBanned(who.ID, banned)
	}
	if err != nil || !banned {
		return err
	}
	return d.tellServer(who.Name+" is banned", nil)
}

// EraseRuns removes all of an account's finished runs, for good. A try at today's run stays used.
func (d *Dir) EraseRuns(name string, now time.Time) error {
	who, err := d.find(name)
	if err == nil {
		err = d.KeepTries(now)
	}
	if err == nil {
		err = d.Records.RemoveAccount(string(who.ID))
	}
	if err != nil {
		return err
	}
	return os.RemoveAll(d.FolderOf(who.ID).Path(store.Finished))
}

// Rename gives an account another name, on the boards too, and ends its sessions.
func (d *Dir) Rename(name, to string) error {
	who, err := d.find(name)
	switch {
	case err != nil:
		return err
	case who.Guest:
		return fmt.Errorf("%s is a guest, who chooses a name by registering", who.Name)
	}
	if err := account.CheckName(to, account.LongestName); err != nil {
		return err
	}
	if err := d.Accounts.Rename(who.ID, to); err != nil {
		return err
	}
	return d.tellServer(who.Name+" is renamed", nil)
}

// Delete ends an account's sessions, and removes it with all its files and records.
func (d *Dir) Delete(name string, now time.Time) error {
	who, err := d.findOrRestore(name, now)
	if err == nil {
		err = d.KeepTries(now)
	}
	if err == nil {
		err = d.Accounts.MarkDeleted(who.ID)
	}
	if err != nil {
		return err
	}
	// Only a server that is running knows when its sessions have stopped writing, so the rest is left to it.
	return d.tellServer(who.Name+" is closed", func() error {
		deleted, err := d.Accounts.Deleted()
		if slices.Contains(deleted, who.ID) {
			return errors.New("its files have not been removed: see the server's log")
		}
		return err
	})
}

// Recover returns a code with which one new key can join an account, in place of any earlier one.
func (d *Dir) Recover(name string, now time.Time) (account.Account, account.Code, error) {
	who, err := d.findOrRestore(name, now)
	switch {
	case err != nil:
		return who, "", err
	case who.Banned:
		return who, "", fmt.Errorf("%s is banned: lift that first", who.Name)
	case who.Guest:
		return who, "", fmt.Errorf("%s is a guest, who has no key to lose", who.Name)
	}
	code, err := d.Accounts.Invite(who.ID, "", now, RecoveryLife)
	return who, code, err
}

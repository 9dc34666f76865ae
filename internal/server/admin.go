package server

import (
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"knell/internal/server/account"
)

// This file is what a host does from a second process, whether or not the server is running.

// AccountDetails is an account, as its host sees it.
type AccountDetails struct {
	account.Account
	Keys []account.Credential // none for a guest
	Disk int64                // bytes
}

// Accounts lists the accounts.
func (d *Data) Accounts() (all []AccountDetails, err error) {
	err = d.withAccounts(func(registry *account.Registry) error {
		accounts, err := registry.All()
		for _, a := range accounts {
			details := AccountDetails{Account: a, Disk: diskUse(string(d.folderOf(a.Name)))}
			if !a.Guest && err == nil {
				details.Keys, err = registry.Keys(a.Name)
			}
			all = append(all, details)
		}
		return err
	})
	return all, err
}

// SetBanned bans an account and ends its sessions, or lifts its ban.
func (d *Data) SetBanned(name string, banned bool) error {
	err := d.withAccounts(func(registry *account.Registry) error { return registry.SetBanned(name, banned) })
	if errors.Is(err, account.ErrUnknown) {
		return fmt.Errorf("there is no account called %q", name)
	}
	if err != nil || !banned {
		return err
	}
	if err := d.knock(); err != nil {
		return fmt.Errorf("%s is banned, but may play on until the server's next connection: %w", name, err)
	}
	return nil
}

// EraseRuns takes all of an account's finished runs off the boards, for good.
func (d *Data) EraseRuns(name string) error {
	return d.withAccounts(func(registry *account.Registry) error {
		who, err := registry.Named(name)
		if err != nil {
			return err
		}
		return errors.Join(d.records.RemoveAccount(who.Name), d.records.Close())
	})
}

func (d *Data) withAccounts(do func(*account.Registry) error) error {
	if _, err := os.Stat(d.folder.Path(accountsFile)); err != nil {
		return fmt.Errorf("found no server's accounts: %w", err)
	}
	registry, err := account.Open(d.folder.Path(accountsFile))
	if err != nil {
		return err
	}
	return errors.Join(do(registry), registry.Close())
}

// knock connects to the server, if it is running. It looks at the bans after every
// new connection, so it needs neither a second socket nor to poll.
func (d *Data) knock() error {
	if free, err := d.lock.TryLock(); free || err != nil {
		return errors.Join(err, d.lock.Unlock())
	}
	address, err := os.ReadFile(d.folder.Path(addressFile))
	if err != nil {
		return err
	}
	conn, err := net.DialTimeout("tcp", string(address), 5*time.Second)
	if err != nil {
		return err
	}
	return conn.Close()
}

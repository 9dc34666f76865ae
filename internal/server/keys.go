package server

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"knell/internal/server/account"
)

// links are the codes with which a further key can join an account. A code goes from the
// account's owner to the new key, never the other way, so an owner cannot be talked into
// approving a stranger's request. It works once, and only while the key that asked is linked.
type links struct {
	mu    sync.Mutex
	codes map[account.Credential]invitation
}

type invitation struct {
	sponsor account.Credential
	expires time.Time
}

// issue replaces any code that a key has asked for.
func (l *links) issue(sponsor account.Credential, now time.Time) account.Code {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.codes == nil {
		l.codes = map[account.Credential]invitation{}
	}
	maps.DeleteFunc(l.codes, func(_ account.Credential, i invitation) bool { return i.sponsor == sponsor || now.After(i.expires) })
	code := account.NewCode()
	l.codes[code.Credential()] = invitation{sponsor, now.Add(linkCodeLife)}
	return code
}

func (l *links) redeem(code account.Code, now time.Time) (sponsor account.Credential, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i, ok := l.codes[code.Credential()]
	delete(l.codes, code.Credential())
	return i.sponsor, ok && !now.After(i.expires)
}

// offerLink returns the instructions for linking another key.
func (s *session) offerLink() []string {
	return []string{
		fmt.Sprintf("Within %d minutes, run this on the machine with the other key:", int(linkCodeLife.Minutes())),
		"",
		"  " + s.destination.ssh() + " link " + string(s.links.issue(s.key, s.Now())),
		"",
		"Whoever gives that code becomes you, so show it to nobody.",
	}
}

// join links the session's key to the account that issued a code.
func (s *session) join(typed string) (who account.Account, err error) {
	if s.key == "" {
		return who, errors.New("you connected without a key, so there is none to link")
	}
	err = s.guess(func() (err error) {
		sponsor, ok := s.links.redeem(account.ParseCode(typed), s.Now())
		if !ok {
			return account.ErrUnknown
		}
		if who, err = s.data.accounts.OpenedBy(sponsor); err != nil {
			return err
		}
		return s.data.accounts.Link(who.Name, s.key)
	})
	if err != nil {
		return account.Account{}, err
	}
	s.log.Info("key linked", "player", who.Name, "key", s.key)
	return s.present(s.key)
}

func (s *session) linkCommand(c *call) error {
	switch {
	case len(c.args) == 0 && !c.registered():
		return errNoAccount
	case len(c.args) == 0:
		return s.print(s.offerLink()...)
	case c.who.Name != "":
		return fmt.Errorf("this key already belongs to %s; to offer only the new one, use `ssh -o IdentitiesOnly=yes -i KEY`", c.who.Name)
	}
	who, err := s.join(c.argument())
	if err != nil {
		return err
	}
	return s.print("This key now belongs to " + who.Name + ".")
}

// describeKeys lists an account's keys, and marks the one in use.
func (s *session) describeKeys(name string) (lines []string, err error) {
	keys, err := s.data.accounts.Keys(name)
	for _, key := range keys {
		if lines = append(lines, string(key)); key == s.key {
			lines[len(lines)-1] += " (in use)"
		}
	}
	return lines, err
}

func (s *session) keysCommand(c *call) error {
	if !c.registered() {
		return errNoAccount
	}
	lines, err := s.describeKeys(c.who.Name)
	if err != nil {
		return err
	}
	return s.print(lines...)
}

func (s *session) unlinkCommand(c *call) error {
	key := account.Credential(c.args[0])
	switch {
	case !c.registered():
		return errNoAccount
	case key == s.key:
		return errors.New("that key is the one in use: unlink it from another")
	}
	if err := s.data.accounts.Unlink(c.who.Name, key); err != nil {
		return err
	}
	s.log.Info("key unlinked", "key", key)
	s.hall.expel([]account.Credential{key}, errUnlinked)
	return s.print("That key no longer belongs to " + c.who.Name + ".")
}

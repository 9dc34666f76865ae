package host

import (
	"fmt"
	"time"

	"knell/internal/host/account"
	"knell/internal/host/refusal"
)

// LinkCodeLife is how long a code from OfferLink is good for.
const LinkCodeLife = 10 * time.Minute

// OfferLink returns the directions for linking another key, with a code that works once.
func (s *Session) OfferLink() ([]string, error) {
	if !s.Account().Registered() {
		return nil, ErrNoAccount
	}
	code, err := s.host.Data.Accounts.Invite(s.Account().ID, s.client.Key, s.host.Now(), LinkCodeLife)
	return []string{
		fmt.Sprintf("Within %.0f minutes, run this on the machine with the other key:", LinkCodeLife.Minutes()),
		"",
		"  " + s.client.Directions.Link(code),
		"",
		"Whoever gives that code becomes you, so show it to nobody.",
	}, s.report(err)
}

// Join gives the client's key to the account that a code is for, be it from OfferLink or from the host.
// If the key has an account, it leaves that, so ask first. An account that is left with no key and
// nothing played is removed; stranded reports that it has files, which only the host can give back.
func (s *Session) Join(typed string) (stranded bool, err error) {
	left := s.Account().ID
	if err := s.tryCode(func() error { return s.join(account.ParseCode(typed), left) }); err != nil || left == "" {
		return false, err
	}
	h := s.host
	if keys, err := h.Data.Accounts.Keys(left); err != nil || len(keys) > 0 {
		return false, err
	}
	if h.sessions.awaitUnlock(string(left)); h.Data.DiskUse(left) > 0 {
		return true, nil
	}
	return false, h.remove(left)
}

func (s *Session) join(code account.Code, leaving account.ID) error {
	err := s.rekey(func() error { return s.host.Data.Accounts.Join(code, s.client.Key, leaving, s.host.Now()) })
	if err == nil {
		s.log().Info("key linked", "key", s.client.Key)
	}
	return err
}

// Keys lists the account's keys, and marks the one in use.
func (s *Session) Keys() (lines []string, err error) {
	if !s.Account().Registered() {
		return nil, ErrNoAccount
	}
	keys, err := s.host.Data.Accounts.Keys(s.Account().ID)
	for _, key := range keys {
		if lines = append(lines, string(key)); key == s.client.Key {
			lines[len(lines)-1] += " (in use)"
		}
	}
	return lines, s.report(err)
}

// Unlink takes another key from the account, and ends its sessions.
func (s *Session) Unlink(key account.Credential) error {
	who := s.Account()
	switch {
	case !who.Registered():
		return ErrNoAccount
	case key == s.client.Key:
		return refusal.New("that key is the one in use: unlink it from another")
	}
	if err := s.host.Data.Accounts.Unlink(who.ID, key); err != nil {
		return err
	}
	s.log().Info("key unlinked", "key", key)
	s.host.recheck(who.ID)
	return nil
}

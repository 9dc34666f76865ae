package host

import (
	"errors"
	"strings"

	"knell/internal/host/account"
	"knell/internal/host/limit"
	"knell/internal/host/refusal"
)

// identity is who a session is, and what it showed to be so. It is replaced, never changed.
type identity struct {
	who        account.Account
	credential account.Credential
	code       account.Code // a guest's
}

// Account returns the session's account, which is the zero Account if it has none.
func (s *Session) Account() account.Account { return s.identity.Load().who }

// Identify gives the session the account of its key, if that has one.
func (s *Session) Identify() error {
	if err := s.present(s.client.Key, ""); !errors.Is(err, account.ErrUnknown) {
		return err
	}
	return nil
}

// present gives the session the account that a credential opens, unless it is banned.
func (s *Session) present(credential account.Credential, code account.Code) error {
	who, err := s.host.Data.Accounts.OpenedBy(credential)
	if err != nil {
		return err
	}
	before := s.identity.Swap(&identity{who, credential, code})
	// It is read again, so that a change to the account either finds the session or is found by it.
	if err = s.changed(); err != nil {
		s.identity.Store(before)
	}
	return err
}

// changed says why the session can no longer be who it is.
func (s *Session) changed() error {
	was, accounts := s.identity.Load(), s.host.Data.Accounts
	if was.who.ID == "" {
		return nil
	}
	who, err := accounts.OpenedBy(was.credential)
	switch {
	case err != nil && !errors.Is(err, account.ErrUnknown):
		return err
	case who.ID != was.who.ID:
		if _, err := accounts.WithID(was.who.ID); errors.Is(err, account.ErrUnknown) {
			return errDeleted
		}
		return errUnlinked
	case who.Banned:
		return account.ErrBanned
	case who.Name != was.who.Name:
		return refusal.New("this account is now called %s; connect again to carry on", who.Name)
	}
	return nil
}

func (s *Session) endIfChanged() {
	if err := s.changed(); err != nil {
		s.End(err)
	}
}

// rekey makes a change after which the client's key opens another account than the session's, and
// takes that account. The other sessions that the change leaves behind are ended.
func (s *Session) rekey(change func() error) error {
	if s.client.Key == "" {
		return errNoKey
	}
	before := s.identity.Swap(&identity{})
	if err := change(); err != nil {
		s.identity.Store(before)
		return err
	}
	if before.who.ID != "" {
		s.host.recheck(before.who.ID)
	}
	return s.present(s.client.Key, "")
}

// Register makes an account for the client's key. If the session is a guest's, the account is that one, with its runs.
func (s *Session) Register(name string) error {
	name, h, was := strings.TrimSpace(name), s.host, s.Account()
	if err := account.CheckName(name, h.Limits.NameLength); err != nil {
		return err
	}
	count, err := s.allowNewAccount()
	if err != nil {
		return err
	}
	err = s.rekey(func() error {
		if was.Guest {
			return h.Data.Accounts.Promote(was.ID, name, s.client.Key)
		}
		_, err := h.Data.Accounts.Register(name, s.client.Key, h.Now())
		return err
	})
	if count(err == nil); err == nil {
		s.log().Info("new account", "account", s.Account().ID, "key", s.client.Key)
	}
	return err
}

// allowNewAccount checks the quota of the client's address. Count must then say whether an account was made.
func (s *Session) allowNewAccount() (count func(bool), err error) {
	count, ok := s.client.Address.NewAccounts.Attempt()
	if !ok {
		return nil, refusal.New("too many new accounts from your address: the limit is %d a day", s.host.Limits.PerAddress)
	}
	return count, nil
}

// tryCode tries a code, unless the client's address has had too many wrong.
func (s *Session) tryCode(try func() error) error {
	count, ok := s.client.Address.WrongCodes.Attempt()
	if !ok {
		return refusal.New("too many wrong codes from your address: the limit is %d an hour", limit.WrongCodes)
	}
	err := try()
	wrong := errors.Is(err, account.ErrUnknown)
	if count(wrong); wrong {
		s.log().Warn("wrong code")
		return errWrongCode
	}
	return err
}

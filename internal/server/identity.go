package server

import (
	"errors"
	"fmt"
	"strings"

	"knell/internal/server/account"
)

// present returns the account that a credential opens, unless it is banned.
func (s *session) present(credential account.Credential) (account.Account, error) {
	// This comes first, so that a ban either finds the session or is found by it.
	before := s.credential.Swap(&credential)
	who, err := s.data.accounts.OpenedBy(credential)
	if err == nil && who.Banned {
		err = errBanned
	}
	if err != nil {
		s.credential.Store(before)
	}
	return who, err
}

// whoever returns the session's account, which has no name if there is none.
func (s *session) whoever() (account.Account, error) {
	who, err := s.present(*s.credential.Load())
	if errors.Is(err, account.ErrUnknown) {
		err = nil
	}
	return who, err
}

// create makes an account, within the allowance of the client's address.
func (s *session) create(add func() (account.Account, error)) (account.Account, error) {
	if !s.from.accounts.take(1) {
		return account.Account{}, fmt.Errorf("too many new accounts from your address: the limit is %d a day", s.Limits.PerAddress)
	}
	who, err := add()
	if err != nil {
		s.from.accounts.refund(1)
		return account.Account{}, err
	}
	s.log.Info("new account", "player", who.Name, "key", s.key)
	return who, nil
}

func (s *session) register(name string) (account.Account, error) {
	name = strings.TrimSpace(name)
	if err := account.CheckName(name, s.Limits.NameLength); err != nil {
		return account.Account{}, err
	}
	return s.create(func() (account.Account, error) { return s.data.accounts.Register(name, s.key, s.Now()) })
}

// guess tries a code, unless the client's address has had too many wrong.
func (s *session) guess(try func() error) error {
	if !s.from.guesses.take(1) {
		return fmt.Errorf("too many wrong codes from your address: the limit is %d an hour", wrongCodes)
	}
	err := try()
	if errors.Is(err, account.ErrUnknown) {
		s.log.Warn("wrong code")
		return errWrongCode
	}
	s.from.guesses.refund(1)
	return err
}

package server

import (
	"errors"
	"fmt"
	"os"

	"knell/internal/server/account"
)

// resume makes the session that of the guest whom a code opens.
func (s *session) resume(typed string) (who account.Account, err error) {
	code := account.ParseCode(typed)
	err = s.guess(func() (err error) {
		who, err = s.present(code.Credential())
		return err
	})
	if err == nil {
		s.codes[who.Name] = code
	}
	return who, err
}

// invite makes the session that of a new guest.
func (s *session) invite() (account.Account, error) {
	code := account.NewCode()
	who, err := s.create(func() (account.Account, error) {
		s.guests.Lock()
		defer s.guests.Unlock()
		switch guests, err := s.expireGuests(); {
		case err != nil:
			return account.Account{}, err
		case guests >= s.Limits.Guests:
			return account.Account{}, fmt.Errorf("the server has no room for more guests: its limit is %d; connect with a key instead", s.Limits.Guests)
		}
		return s.data.accounts.Invite(code, s.Now())
	})
	if err == nil {
		credential := code.Credential()
		s.codes[who.Name] = code
		s.credential.Store(&credential)
	}
	return who, err
}

// guestNotice says who a guest is, and then the command with which they come back.
func (s *session) guestNotice(name string) []string {
	return []string{"You are " + name + ". To come back:", s.destination.sshWithTerminal() + " resume " + string(s.codes[name])}
}

// seeOff tells a guest how long their code is good for, or forgets one who has nothing to come back to.
func (s *session) seeOff(name string) error {
	if s.hall.occupant(name) != s || diskUse(string(s.data.folderOf(name))) > 0 {
		until := s.Now().Add(s.Limits.GuestLife).UTC().Format("2006-01-02 15:04")
		s.farewell = []string{fmt.Sprintf("The code %s is good until %s UTC.", s.codes[name], until)}
		return nil
	}
	s.guests.Lock()
	defer s.guests.Unlock()
	s.from.accounts.refund(1)
	s.farewell = []string{"Nothing was played as " + name + ", so that code has lapsed."}
	return s.removeGuest(name)
}

// expireGuests removes those who have long been away, and returns how many are left.
func (s *Server) expireGuests() (int, error) {
	guests, err := s.data.accounts.Guests()
	left := len(guests)
	for _, guest := range guests {
		if err == nil && s.Now().Sub(guest.Seen) > s.Limits.GuestLife && s.hall.occupant(guest.Name) == nil {
			err = s.removeGuest(guest.Name)
			left--
		}
	}
	return left, err
}

// removeGuest takes the account last, so that a removal which fails is tried again.
func (s *Server) removeGuest(name string) error {
	if err := errors.Join(os.RemoveAll(string(s.data.folderOf(name))), s.data.records.RemoveAccount(name)); err != nil {
		return fmt.Errorf("cannot remove %s: %w", name, err)
	}
	return s.data.accounts.Remove(name)
}

package host

import (
	"fmt"

	"knell/internal/host/account"
	"knell/internal/host/refusal"
)

// Resume makes the session that of the guest whom a code opens.
func (s *Session) Resume(typed string) error {
	code := account.ParseCode(typed)
	return s.tryCode(func() error { return s.present(code.Credential(), code) })
}

// Admit gets an account for a session that is to play and has none: by register if the client
// has a key, and otherwise as a new guest.
func (s *Session) Admit(register func() error) error {
	if s.Account().ID != "" {
		return nil
	}
	if err := s.host.sessions.checkRoom(); err != nil {
		return err
	}
	if s.client.Key != "" {
		return register()
	}
	count, err := s.allowNewAccount()
	if err != nil {
		return err
	}
	code := account.NewCode()
	if err := s.host.addGuest(code); err != nil {
		count(false)
		return err
	}
	s.countGuest = count
	if err = s.present(code.Credential(), code); err == nil {
		s.log().Info("new guest", "account", s.Account().ID)
	}
	return err
}

// chargeForGuest counts the guest that the session made, if any, against its address if it has been kept.
func (s *Session) chargeForGuest(kept bool) {
	if s.countGuest != nil {
		s.countGuest(kept)
		s.countGuest = nil
	}
}

func (h *Host) addGuest(code account.Code) error {
	h.guests.Lock()
	defer h.guests.Unlock()
	switch guests, err := h.expireGuests(); {
	case err != nil:
		return err
	case guests >= h.Limits.Guests:
		return refusal.New("the server has no room for more guests: its limit is %d; connect with a key instead", h.Limits.Guests)
	}
	_, err := h.Data.Accounts.AddGuest(code, h.Now())
	return err
}

// GuestNotice says who a guest is, and then how they come back. It is empty for anyone else.
func (s *Session) GuestNotice() []string {
	id := s.identity.Load()
	if !id.who.Guest {
		return nil
	}
	return []string{"You are " + id.who.Name + ". To come back:", s.client.Directions.Resume(id.code)}
}

// dismissGuest tells a guest how long their code is good for, or forgets one who has nothing to
// come back to. The session holds the guest's lock.
func (s *Session) dismissGuest(guest *identity) error {
	h, id := s.host, guest.who.ID
	if still, err := h.Data.Accounts.WithID(id); refusal.Is(err) || err == nil && !still.Guest {
		return nil
	} else if err != nil {
		return err
	}
	kept := h.sessions.lockOf(string(id)).holder != s || h.Data.DiskUse(id) > 0
	if s.chargeForGuest(kept); kept {
		until := h.Now().Add(h.Limits.GuestLife).UTC().Format("2006-01-02 15:04")
		s.farewell = []string{
			fmt.Sprintf("The code %s is good until %s UTC.", guest.code, until),
			"To become an account and keep your runs:", s.client.Directions.Register(guest.code),
		}
		return nil
	}
	s.farewell = []string{"Nothing was played as " + guest.who.Name + ", so that code has lapsed."}
	s.identity.CompareAndSwap(guest, &identity{}) // Or the session would be ended for its account's deletion.
	if err := h.Data.Accounts.MarkDeleted(id); err != nil {
		return err
	}
	return h.Data.Purge(id)
}

// expireGuests removes those who have long been away, and returns how many are left.
func (h *Host) expireGuests() (int, error) {
	guests, err := h.Data.Accounts.Guests()
	left := len(guests)
	for _, guest := range guests {
		if err == nil && h.Now().Sub(guest.Seen) > h.Limits.GuestLife && h.sessions.lockOf(string(guest.ID)) == nil {
			err = h.remove(guest.ID)
			left--
		}
	}
	return left, err
}

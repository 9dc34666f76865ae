package server

import (
	"slices"
	"sync"

	"knell/internal/server/account"
)

// hall is who is here: every session, and a seat for each player.
type hall struct {
	room int // for players

	mu       sync.Mutex
	sessions map[*session]struct{}
	seats    map[string]*seat
}

// seat is the right to use an account's files.
type seat struct {
	session *session
	vacated chan struct{}
}

func (h *hall) enter(s *session) (leave func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sessions[s] = struct{}{}
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.sessions, s)
	}
}

// expel ends the sessions that have presented any of some credentials, which it sorts.
func (h *hall) expel(credentials []account.Credential, why error) {
	if len(credentials) == 0 {
		return
	}
	slices.Sort(credentials)
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.sessions {
		if _, found := slices.BinarySearch(credentials, *s.credential.Load()); found {
			s.end(why)
		}
	}
}

// sit gives a session a player's seat. If another has it, that one is ended, and sit
// waits until its run is saved. A takeover needs no room, so a full server allows it.
func (h *hall) sit(s *session, name string) (rise func(), err error) {
	h.mu.Lock()
	old, mine := h.seats[name], &seat{s, make(chan struct{})}
	if old == nil && len(h.seats) >= h.room {
		h.mu.Unlock()
		return nil, errFull(h.room)
	}
	h.seats[name] = mine
	h.mu.Unlock()

	if old != nil {
		old.session.end(errTakenOver)
		<-old.vacated
	}
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.seats[name] == mine {
			delete(h.seats, name)
		}
		close(mine.vacated)
	}, nil
}

// occupant returns the session that has a player's seat, or is next to, or nil.
func (h *hall) occupant(name string) *session {
	h.mu.Lock()
	defer h.mu.Unlock()
	if taken := h.seats[name]; taken != nil {
		return taken.session
	}
	return nil
}

func (h *hall) players() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.seats)
}

// checkRoom says why nobody new can be seated, so that no account is made in vain.
func (h *hall) checkRoom() error {
	if h.players() >= h.room {
		return errFull(h.room)
	}
	return nil
}

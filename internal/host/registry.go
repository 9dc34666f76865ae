package host

import (
	"maps"
	"slices"
	"sync"

	"knell/internal/host/limit"
)

// registry is who is here: every session, and a lock for each player.
type registry struct {
	limits *limit.Limits

	mu    sync.Mutex
	all   map[*Session]struct{}
	locks map[string]*accountLock // by the account's ID, or by the key of someone who is choosing a name
}

// accountLock is the right to use an account's files.
type accountLock struct {
	holder   *Session
	released chan struct{}
}

func (r *registry) add(s *Session) (remove func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.all[s] = struct{}{}
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.all, s)
	}
}

func (r *registry) list() []*Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.all))
}

// lock gives a session a player's lock. If another has it, that one is ended, and lock
// waits until its run is saved. A takeover needs no room, so a full server allows it.
func (r *registry) lock(s *Session, player string) (unlock func(), err error) {
	r.mu.Lock()
	old, mine := r.locks[player], &accountLock{s, make(chan struct{})}
	if old == nil && len(r.locks) >= r.limits.Players {
		r.mu.Unlock()
		return nil, r.limits.Full()
	}
	r.locks[player] = mine
	r.mu.Unlock()

	if old != nil {
		old.holder.End(errTakenOver)
		<-old.released
	}
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.locks[player] == mine {
			delete(r.locks, player)
		}
		close(mine.released)
	}, nil
}

func (r *registry) lockOf(player string) *accountLock {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.locks[player]
}

// awaitUnlock waits for all who now hold a player's lock, or are waiting for it.
func (r *registry) awaitUnlock(player string) {
	if lock := r.lockOf(player); lock != nil {
		<-lock.released
	}
}

func (r *registry) players() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.locks)
}

// checkRoom says why nobody new can play, so that no account is made in vain.
func (r *registry) checkRoom() error {
	if r.players() >= r.limits.Players {
		return r.limits.Full()
	}
	return nil
}

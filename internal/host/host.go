// Package host lets many people play Knell in one process. It knows no transport.
//
// A transport asks the [Host] to Connect each client, proves what credential it has, and
// opens a [Session] for each thing that it asks for. A session finds or makes its account
// (identity.go, guests.go, keys.go). One that plays takes the account's lock (registry.go), and
// runs the same loop as local play, with a profile and a sound locator of its own (playing.go).
//
// A session ends by its context, whose cause is what the player is told. An error is either
// a refusal, which is the player's business, or a failure, which is logged in full and shown
// to the player without any path. A panic ends only the session in which it happens.
package host

import (
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/host/limit"
	"knell/internal/host/relay"
	"knell/internal/host/spectate"
)

// Config is how a host runs.
type Config struct {
	Limits limit.Limits
	// ReportEvery is the time between lines of load figures.
	ReportEvery time.Duration

	Log, SoundLog *slog.Logger
	Now           func() time.Time // the calendar; time limits use the real clock
}

// Host is all that a server's players share. It is safe for concurrent use.
type Host struct {
	Config
	Data  *data.Dir
	Games *spectate.Hub
	Load  Load

	addresses *limit.Addresses
	sessions  registry
	sounds    relay.Relay
	guests    sync.Mutex // is held while guests are counted and made

	chores    Tasks
	connected chan struct{} // a connection has come since the accounts were last looked at
	revision  int64         // of the accounts at that time
	stop      chan struct{}
}

// New returns a Host that has not started. Start needs dir open and games started.
func New(config Config, dir *data.Dir, games *spectate.Hub) *Host {
	h := &Host{Config: config, Data: dir, Games: games, connected: make(chan struct{}, 1), stop: make(chan struct{})}
	h.addresses = limit.NewAddresses(&h.Limits)
	h.sessions = registry{limits: &h.Limits, all: map[*Session]struct{}{}, locks: map[string]*accountLock{}}
	return h
}

// Start logs whatever is amiss in the data, and starts the host's chores.
func (h *Host) Start() error {
	disagreements, err := h.Data.Disagreements()
	if err != nil {
		return err
	}
	for _, problem := range disagreements {
		h.Log.Error("the server's files disagree", "problem", problem)
	}
	if err := h.Data.KeepTries(h.Now()); err != nil {
		return err
	}
	if _, err := h.expireGuests(); err != nil {
		return err
	}
	whenever(h, h.connected, h.followAdmin)
	whenever(h, time.Tick(h.ReportEvery), h.reportLoad)
	return nil
}

// Close stops the chores. It follows Start, and the end of every session.
func (h *Host) Close() {
	close(h.stop)
	h.chores.Wait()
}

// Connect counts a connection against its address, from which it must then Disconnect.
func (h *Host) Connect(remote netip.Addr) (*limit.Address, error) {
	Wake(h.connected)
	address, err := h.addresses.Connect(remote)
	if err != nil {
		h.Load.turnedAway.Add(1)
	}
	return address, err
}

// Knows reports whether a credential opens an account.
func (h *Host) Knows(credential account.Credential) bool {
	_, err := h.Data.Accounts.OpenedBy(credential)
	return err == nil
}

// followAdmin acts on whatever a host's command has done to the accounts.
func (h *Host) followAdmin() {
	revision, err := h.Data.Accounts.Revision()
	if err == nil && revision == h.revision {
		return
	}
	var deleted []account.ID
	if err == nil {
		h.revision = revision
		deleted, err = h.Data.Accounts.Deleted()
	}
	for _, s := range h.sessions.list() {
		s.endIfChanged()
	}
	for i := 0; i < len(deleted) && err == nil; i++ {
		err = h.purge(deleted[i])
	}
	if err != nil {
		h.Log.Error("cannot act on a change to the accounts", "error", err)
	}
}

// recheck ends those of an account's sessions that a change to it has left behind.
func (h *Host) recheck(id account.ID) {
	for _, s := range h.sessions.list() {
		if s.Account().ID == id {
			s.endIfChanged()
		}
	}
}

// remove deletes an account, whose lock the caller does not hold.
func (h *Host) remove(id account.ID) error {
	if err := h.Data.Accounts.MarkDeleted(id); err != nil {
		return err
	}
	h.recheck(id)
	return h.purge(id)
}

// purge waits until a deleted account's session, which has been ended, has stopped writing.
func (h *Host) purge(id account.ID) error {
	h.sessions.awaitUnlock(string(id))
	return h.Data.Purge(id)
}

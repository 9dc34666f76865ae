// Package server lets many people play Knell in one process, over SSH.
//
// A connection is accepted (accept.go), logs in (auth.go) and opens sessions
// (connection.go). A session (session.go) runs one command (commands.go). One that
// plays takes its account's seat (seat.go), and runs the same loop as local play
// with a terminal, a profile and a sound locator of the player's own.
// Nothing else is on offer: no shell, forwarding or files.
//
// A session ends by its context, whose cause is what the player is told. Whatever a
// client sends, or fails to, its cost is bounded by [Limits], and a panic ends only
// the session or the connection in which it happens.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"knell/internal/server/gallery"
)

// Config is how a server runs.
type Config struct {
	Address string
	// PublicHost and PublicPort are what players dial. Each is that of Address if empty.
	PublicHost, PublicPort string
	Limits                 Limits
	// ReportEvery is the time between lines of load figures.
	ReportEvery time.Duration

	Out      io.Writer // is told the address and the host key's fingerprint
	Log      *slog.Logger
	SoundLog *slog.Logger
	Now      func() time.Time // the calendar; time limits use the real clock
}

// Server is an SSH server for the game.
type Server struct {
	Config
	data    *Data
	gallery *gallery.Gallery

	listener    *net.TCPListener
	destination destination
	ctx         context.Context
	cancel      context.CancelCauseFunc
	tasks       sync.WaitGroup
	knocked     chan struct{} // a connection has come since the bans were last looked at
	busy        chan struct{} // many turns have been taken since the heap was last looked at
	addresses   addresses
	hall        hall
	links       links
	relay       relay
	guests      sync.Mutex // is held while guests are counted, made or removed
	load        load
}

// New returns a Server that has not started. Start needs data open and the gallery started.
func New(config Config, data *Data, g *gallery.Gallery) *Server {
	s := &Server{Config: config, data: data, gallery: g, knocked: make(chan struct{}, 1), busy: make(chan struct{}, 1)}
	s.ctx, s.cancel = context.WithCancelCause(context.Background())
	s.addresses = addresses{limits: &s.Limits, origins: map[netip.Prefix]*origin{}}
	s.hall = hall{room: config.Limits.Players, seats: map[string]*seat{}, sessions: map[*session]struct{}{}}
	return s
}

// Start listens, and serves in the background.
func (s *Server) Start() error {
	if _, err := s.expireGuests(); err != nil {
		return err
	}
	local, err := net.ResolveTCPAddr("tcp", s.Address)
	if err == nil {
		s.listener, err = net.ListenTCP("tcp", local)
	}
	if err != nil {
		return fmt.Errorf("cannot listen: %w", err)
	}
	s.destination = destinationOf(&s.Config, s.Addr())
	address, fingerprint := s.Addr().String(), ssh.FingerprintSHA256(s.data.hostKey.PublicKey())
	if err := s.data.folder.Write(addressFile, []byte(address)); err != nil {
		return errors.Join(err, s.listener.Close())
	}
	s.Log.Info("listening", "address", address, "fingerprint", fingerprint, "data", string(s.data.folder))
	fmt.Fprintf(s.Out, "Knell is listening on %s\nIts host key is %s\n", address, fingerprint)
	s.spawn(s.Log, s.accept)
	whenever(s, s.knocked, s.enforceBans)
	whenever(s, s.busy, collectEarly)
	whenever(s, time.Tick(s.ReportEvery), s.reportLoad)
	return nil
}

// Addr returns the address that Start is listening on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Close stops listening, saves every run, tells the players, and waits until all have gone.
func (s *Server) Close() error {
	err := s.listener.Close()
	s.cancel(errShutdown)
	s.tasks.Wait()
	return err
}

// spawn starts a goroutine that Close waits for, and whose panic goes no further than the log.
func (s *Server) spawn(log *slog.Logger, task func()) {
	s.tasks.Go(func() {
		_ = contain(log.Error, func() error { task(); return nil }) // It has been logged.
	})
}

// contain turns a panic into errCrashed. What it said is for the host alone.
func contain(report func(string, ...any), task func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			report("panic", "value", fmt.Sprint(value), "stack", string(debug.Stack()))
			err = errCrashed
		}
	}()
	return task()
}

// whenever does a chore at each signal until the server closes. Each chore has a goroutine
// of its own, so that a ban never waits for a collection.
func whenever[T any](s *Server, signal <-chan T, chore func()) {
	s.spawn(s.Log, func() {
		for {
			select {
			case <-signal:
				chore()
			case <-s.ctx.Done():
				return
			}
		}
	})
}

// enforceBans ends the sessions of banned accounts.
func (s *Server) enforceBans() {
	banned, err := s.data.accounts.BannedCredentials()
	if err != nil {
		s.Log.Error("cannot read the bans", "error", err)
	}
	s.hall.expel(banned, errBanned)
}

// nudge wakes whoever reads a channel with room for one, and never waits.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Package sshd brings players to a [host.Host] over SSH.
//
// A connection is accepted (accept.go), logs in (auth.go) and opens channels (connection.go). A
// channel (session.go) runs one command (commands.go), in a session of the host's. Nothing else is
// on offer: no shell, forwarding or files.
//
// Whatever a client sends, or fails to, its cost is bounded by the host's limits, and a panic
// ends only the session or the connection in which it happens.
package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"

	"golang.org/x/crypto/ssh"

	"knell/internal/host"
)

// Config is where a server listens.
type Config struct {
	Address string
	// PublicHost and PublicPort are what players dial. Each is that of Address if empty.
	PublicHost, PublicPort string
	// Out is told the address and the host key's fingerprint.
	Out io.Writer
}

// Server is an SSH server for the game.
type Server struct {
	config Config
	host   *host.Host

	hostKey    ssh.Signer
	listener   *net.TCPListener
	directions directions
	ctx        context.Context
	cancel     context.CancelCauseFunc
	tasks      host.Tasks
}

// New returns a Server that has not started. Start needs h started.
func New(config Config, h *host.Host) *Server {
	s := &Server{config: config, host: h}
	s.ctx, s.cancel = context.WithCancelCause(context.Background())
	return s
}

// Start listens, and serves in the background.
func (s *Server) Start() (err error) {
	if s.hostKey, err = readHostKey(s.host.Data); err != nil {
		return err
	}
	local, err := net.ResolveTCPAddr("tcp", s.config.Address)
	if err == nil {
		s.listener, err = net.ListenTCP("tcp", local)
	}
	if err != nil {
		return fmt.Errorf("cannot listen: %w", err)
	}
	s.directions = directionsTo(&s.config, s.Addr())
	address, fingerprint := s.Addr().String(), ssh.FingerprintSHA256(s.hostKey.PublicKey())
	if err := s.host.Data.PublishAddress(address); err != nil {
		return errors.Join(err, s.listener.Close())
	}
	s.host.Log.Info("listening", "address", address, "fingerprint", fingerprint, "data", string(s.host.Data.Folder))
	fmt.Fprintf(s.config.Out, "Knell is listening on %s\nIts host key is %s\n", address, fingerprint)
	s.tasks.Go(s.host.Log, s.accept)
	return nil
}

// Addr returns the address that Start is listening on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Close stops listening, saves every run, tells the players, and waits until all have gone.
func (s *Server) Close() error {
	err := s.listener.Close()
	s.cancel(host.ErrShutdown)
	s.tasks.Wait()
	return err
}

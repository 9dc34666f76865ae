package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"knell/internal/server/account"
)

// connection is a client that has logged in.
type connection struct {
	*Server
	ssh   *ssh.ServerConn
	log   *slog.Logger
	from  *origin
	key   account.Credential // that was proven, if any
	input *allowance

	open     atomic.Int32  // sessions whose channels have not closed
	working  atomic.Int32  // sessions whose commands are running
	finished chan struct{} // one of those has ended
	probing  atomic.Bool   // a keepalive is unanswered
}

// serve logs a client in, and attends to it until it goes.
func (s *Server) serve(conn *net.TCPConn, from *origin, log *slog.Logger) {
	defer conn.Close()
	w := newWire(conn, &s.Limits)
	_ = w.SetDeadline(time.Now().Add(s.Limits.Handshake)) // If it fails, so does the handshake.
	stop := context.AfterFunc(s.ctx, func() { _ = conn.Close() })
	client, channels, requests, err := ssh.NewServerConn(w, s.sshConfig())
	if stop(); err != nil {
		s.load.failedLogins.Add(1)
		return
	}
	w.expect(2 * s.Limits.Keepalive)
	c := &connection{
		Server: s, ssh: client, log: log, from: from, key: account.Credential(client.Permissions.Extensions[provenKey]),
		input: newAllowance(s.Limits.InputRate*inputBurst, inputBurst*time.Second), finished: make(chan struct{}, 1),
	}
	c.attend(channels, requests)
}

// attend answers all that the client asks until the connection closes. It closes it
// itself if no command is running for long.
func (c *connection) attend(channels <-chan ssh.NewChannel, requests <-chan *ssh.Request) {
	vacant, probe := time.NewTimer(c.Limits.Handshake), time.NewTicker(c.Limits.Keepalive)
	defer vacant.Stop()
	defer probe.Stop()
	grace, stopping := c.Limits.Handshake, c.ctx.Done()
	for channels != nil || requests != nil {
		select {
		case channel, open := <-channels:
			if !open {
				channels = nil
			} else {
				c.openSession(channel)
			}
		case request, open := <-requests:
			if !open {
				requests = nil
			} else {
				_ = request.Reply(false, nil) // Here and below, a failure means that the connection is closing.
			}
		case <-probe.C:
			c.probe()
		case <-stopping:
			grace, stopping = lingering, nil
			vacant.Reset(grace)
		case <-c.finished:
			vacant.Reset(grace)
		case <-vacant.C:
			if c.working.Load() == 0 {
				c.drop()
			}
		}
	}
}

// probe sends a request that a client must answer. The wire hears that, or its absence.
func (c *connection) probe() {
	if c.probing.CompareAndSwap(false, true) {
		c.spawn(c.log, func() {
			defer c.probing.Store(false)
			_, _, _ = c.ssh.SendRequest("keepalive@openssh.com", true, nil)
		})
	}
}

// drop closes the connection, which unblocks every read and write of its sessions.
func (c *connection) drop() { _ = c.ssh.Close() }

func (c *connection) openSession(asked ssh.NewChannel) {
	switch {
	case asked.ChannelType() != "session":
		_ = asked.Reject(ssh.Prohibited, "this server only plays Knell: there is no forwarding")
	case c.open.Load() >= mostSessions:
		_ = asked.Reject(ssh.ResourceShortage, fmt.Sprintf("a connection can have at most %d sessions", mostSessions))
	default:
		channel, requests, err := asked.Accept()
		if err != nil {
			return
		}
		c.open.Add(1)
		c.spawn(c.log, func() {
			defer c.open.Add(-1)
			newSession(c, channel).attend(requests)
		})
	}
}

package sshd

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"knell/internal/host/account"
	"knell/internal/host/limit"
)

// mostSessions is how many one connection can have open.
const mostSessions = 4

// connection is a client that has logged in.
type connection struct {
	*Server
	ssh   *ssh.ServerConn
	log   *slog.Logger
	from  *limit.Address
	key   account.Credential // that was proven, if any
	input *limit.Input

	open     atomic.Int32  // sessions whose channels have not closed
	working  atomic.Int32  // sessions whose commands are running
	finished chan struct{} // one of those has ended
	probing  atomic.Bool   // a keepalive is unanswered
}

// serve logs a client in, and answers it until it goes.
func (s *Server) serve(conn *net.TCPConn, from *limit.Address, log *slog.Logger) {
	defer conn.Close()
	metered := newMeteredConn(conn, &s.host.Limits)
	_ = metered.SetDeadline(time.Now().Add(s.host.Limits.Handshake)) // If it fails, so does the handshake.
	stop := context.AfterFunc(s.ctx, func() { _ = conn.Close() })
	client, channels, requests, err := ssh.NewServerConn(metered, s.loginConfig())
	if stop(); err != nil {
		s.host.Load.FailedLogins.Add(1)
		return
	}
	metered.expect(2 * s.host.Limits.Keepalive)
	c := &connection{
		Server: s, ssh: client, log: log, from: from, key: account.Credential(client.Permissions.Extensions[provenKey]),
		input: s.host.Limits.NewInput(), finished: make(chan struct{}, 1),
	}
	c.dispatch(channels, requests)
}

// dispatch answers all that the client asks until the connection closes. It closes it
// itself if no command is running for long.
func (c *connection) dispatch(channels <-chan ssh.NewChannel, requests <-chan *ssh.Request) {
	vacant, probe := time.NewTimer(c.host.Limits.Handshake), time.NewTicker(c.host.Limits.Keepalive)
	defer vacant.Stop()
	defer probe.Stop()
	grace, stopping := c.host.Limits.Handshake, c.ctx.Done()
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

// probe sends a request that a client must answer. The connection fails if nothing comes.
func (c *connection) probe() {
	if c.probing.CompareAndSwap(false, true) {
		c.tasks.Go(c.log, func() {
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
		c.tasks.Go(c.log, func() {
			defer c.open.Add(-1)
			newSession(c, channel).answer(requests)
		})
	}
}

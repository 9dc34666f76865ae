//go:build unix

package sshd

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/host/limit"
	"knell/internal/ptytest"
)

func TestAFullServerSaysSoAndMakesNoAccount(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Players = 1 })
	bob, s := h.member("bob"), h.person("alice").play()
	for _, p := range []person{bob, h.person("carol"), h.stranger()} {
		p.refused("play --plain", "The server is full: its limit is 1 player;")
	}
	assert.Equal(t, []string{"alice", "bob"}, h.names())
	bob.ok("scores")
	h.log.await(t, `msg=load players=1 spectators=0 connections=1 .*goroutines=\d+ memory_mib=\d+`)
	s.Type("S")
	s.ends(0, "")
	bob.ok("play --plain")
}

func TestOneAddressHasOnlySoManyConnectionsAndNewAccounts(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.PerAddress = 2 })
	alice, bob := h.person("alice").play(), h.person("bob").play()
	_, err := h.person("carol").tryDial()
	require.ErrorContains(t, err, "Too many connections from your address: the limit is 2")

	require.NoError(t, alice.Close())
	require.NoError(t, bob.Close())
	h.log.await(t, `(?s)msg=left .*msg=left .*msg=load players=0 spectators=0 connections=0 `)
	h.person("carol").refused("play --plain", "Too many new accounts from your address: the limit is 2 a day")
	h.stranger().refused("play --plain", "Too many new accounts")
}

func TestAbandonedHandshakesAreClosedAndHoldNobodyUp(t *testing.T) {
	const abandoned = 500
	h := start(t, func(l *limit.Limits) { l.PerAddress, l.Handshake = 2*abandoned, 2*time.Second })
	s := h.person("alice").play()
	unused, _ := h.stranger().session()
	var conns []net.Conn
	for i := range abandoned {
		conn := h.dial()
		_, err := io.WriteString(conn, []string{"", "SSH-2.0-", "SSH-2.0-test\r\n"}[i%3])
		require.NoError(t, err)
		conns = append(conns, conn)
	}
	s.takeTurn(1)
	h.member("bob")
	for _, conn := range conns {
		require.NoError(t, conn.SetDeadline(time.Now().Add(ptytest.Patience)))
		_, err := io.ReadAll(conn)
		require.NoError(t, err)
	}
	require.Error(t, unused.Wait(), "so is a login that asks for nothing")
	s.takeTurn(2)
}

func TestAnIdleSessionEnds(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Idle = 300 * time.Millisecond })
	h.person("alice").open("play").ends(1, "You have been idle for the limit of 300ms")
	assert.True(t, h.folderOf("alice").HasRun())
}

func TestKeepalivesFindADeadClientAndSpareAQuietOne(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Keepalive = time.Second })
	quiet := h.person("quiet").play()
	h.person("dead").play().line.freeze(t)
	h.log.await(t, `msg=left .*player=dead .*the connection was lost`)
	quiet.takeTurn(1)
}

// clog has the server draw for a client that has stopped reading, until it sends no more.
func (h *rig) clog(s *terminal) {
	s.line.freeze(h.t)
	var sent int64
	quiet := 0
	eventually(h.t, func(t assert.TestingT) {
		_ = s.session.WindowChange(80, 240) // It may have been dropped already.
		now := h.Load.SentBytes.Load()
		if quiet++; now > sent {
			quiet = 0
		}
		sent = now
		assert.Greater(t, quiet, 20)
	})
}

func TestASpectatorWhoStopsReadingDelaysNobodyAndIsDropped(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.InputRate = 1 << 20 })
	s, stuck, other := h.person("alice").play(), h.stranger().open("watch alice"), h.stranger().open("watch alice")
	s.WaitFor("2 watching")
	h.clog(stuck)
	s.takeTurn(1)
	s.takeTurn(2)
	other.awaitTurn(2)
	eventually(t, func(t assert.TestingT) {
		_ = stuck.session.WindowChange(80, 240)
		assert.Regexp(t, `command=watch .*reason="your terminal stopped reading"`, h.log.String())
	})
	s.WaitFor("1 watching")
}

func TestAPlayerWhoStopsReadingCanBeTakenOver(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.InputRate = 1 << 20 })
	alice := h.person("alice")
	s := alice.play()
	s.takeTurn(1)
	h.clog(s)
	alice.open("play").awaitTurn(1)
}

func TestAFloodOfInputEndsOnlyThatSession(t *testing.T) {
	h := start(t)
	bob := h.person("bob").play()
	for name, flood := range map[string]string{"keys": "x", "strings": "\x1b]", "clicks": "\x1b[<1;1;1M", "moves": "\x1b[<35;1;1M"} {
		p := h.person(name)
		s := p.play()
		s.takeTurn(1)
		_, _ = s.keyboard.Write(bytes.Repeat([]byte(flood), 600_000/len(flood))) // It may be cut off.
		s.ends(1, "Too much input: the limit ")
		p.open("play").awaitTurn(1)
	}
	bob.takeTurn(1)
}

func TestTenSecondsOfMovingTheMouseEndNothing(t *testing.T) {
	s := start(t).person("alice").play()
	const reports = 10 * 1000 // as the fastest mice send them, and here all at once
	for i := range reports {
		s.Type(fmt.Sprintf("\x1b[<35;%d;%dM", 1+i%80, 1+i/80%24))
	}
	s.takeTurn(1)
}

func TestAnAbsurdWindowIsCutToTheLimit(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Width, l.Height = 100, 30 })
	s := h.person("alice").openSized("play", math.MaxInt32, 65535)
	s.awaitTurn(0)
	for y, row := range strings.Split(s.Text(), "\n") {
		if row = strings.TrimSpace(row); row != "" {
			assert.Less(t, y, 30)
			assert.LessOrEqual(t, len([]rune(row)), 100)
		}
	}
	require.NoError(t, s.session.WindowChange(10, 60))
	s.WaitFor("This window is 60x10")
	require.NoError(t, s.session.WindowChange(0, 0))
	s.awaitTurn(0)
	require.NoError(t, s.session.WindowChange(-1, 70))
	s.WaitFor("This window is 70x30")
	s.Type(ptytest.CtrlC)
	s.ends(0, "over the limit of 100x30")
}

func TestThereIsNoShellForwardingOrFileAccess(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	for command, why := range map[string]string{
		"sh -c id": "no shell", "scp -f host.key": "no shell", "scores; id": "no shell", "watch a b": "Usage: watch [NAME]",
		"scores --\x1b[2J": "Unknown flag", "scores --limit 0": "whole number", strings.Repeat("x", 5000): "at most 200",
	} {
		result := alice.run(command)
		assert.Equal(t, 2, result.Code, command)
		assert.Contains(t, result.Stderr, why)
		assert.NotContains(t, result.Stderr, "\x1b")
	}
	assert.Contains(t, alice.ok("help"), "watch [NAME]")

	c, session := alice.session()
	require.Error(t, session.RequestSubsystem("sftp"))
	require.Error(t, session.Setenv("LD_PRELOAD", "x"))
	_, err := c.Dial("tcp", h.ssh.Addr().String())
	require.ErrorContains(t, err, "there is no forwarding")
	_, err = c.Listen("tcp", "127.0.0.1:0")
	require.Error(t, err)
	for range mostSessions {
		_, err = c.NewSession()
	}
	require.ErrorContains(t, err, "at most 4 sessions")
}

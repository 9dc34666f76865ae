package sshd

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"knell/internal/host"
)

// accept serves each connection that its address has room for, and turns the rest away.
func (s *Server) accept() {
	const backOff, mostRefusalsAtOnce = 250 * time.Millisecond, 256
	turningAway := make(chan struct{}, mostRefusalsAtOnce)
	for {
		conn, err := s.listener.AcceptTCP()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // Most likely the descriptors have run out, and some will come free.
			s.host.Log.Error("cannot accept", "error", err)
			time.Sleep(backOff)
			continue
		}
		log := s.host.Log.With("address", conn.RemoteAddr().String())
		remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // That of a TCP connection always parses.
		from, err := s.host.Connect(remote.Addr())
		if err == nil {
			s.tasks.Go(log, func() {
				defer from.Disconnect()
				s.serve(conn, from, log)
			})
			continue
		}
		select {
		case turningAway <- struct{}{}:
			s.tasks.Go(log, func() {
				defer func() { <-turningAway }()
				turnAway(conn, err)
			})
		default: // In a flood there is no time for manners.
			_ = conn.Close()
		}
	}
}

// turnAway refuses a connection in words that its client will show, without the cost of a
// key exchange. It sends a disconnect message in the clear (RFC 4253, sections 6 and 11.1).
func turnAway(conn net.Conn, why error) {
	defer conn.Close()
	const tooManyConnections, block, header, leastPadding = 12, 8, 5, 4
	payload := ssh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: host.Sentence(why)})
	padding := leastPadding + block - (header+len(payload)+leastPadding)%block
	length := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))

	_ = conn.SetDeadline(time.Now().Add(lingering))
	_, _ = conn.Write(slices.Concat([]byte(serverVersion+"\r\n"), length, []byte{byte(padding)}, payload, make([]byte, padding)))
	// Closing with its greeting unread would reset the connection, and lose the message.
	const longestGreeting = 16 << 10
	_, _ = io.CopyN(io.Discard, conn, longestGreeting)
}

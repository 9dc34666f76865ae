package sshd

import (
	"net"

	"golang.org/x/sys/unix"
)

// acknowledge tells the client at once that what it sent has come. Until it has logged in, OpenSSH holds
// back each packet until the last is acknowledged, which the system would put off for 40 ms, twice over.
func acknowledge(conn *net.TCPConn) {
	if raw, err := conn.SyscallConn(); err == nil { // These fail only once it has closed.
		_ = raw.Control(func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_QUICKACK, 1) })
	}
}

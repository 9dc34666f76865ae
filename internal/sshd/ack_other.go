//go:build !linux

package sshd

import "net"

// acknowledge is left to the system, since only Linux can be hurried in it.
func acknowledge(*net.TCPConn) {}

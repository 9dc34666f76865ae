package server

import (
	"cmp"
	"net"
	"net/netip"
)

// destination is the server as a player names it to ssh, for the commands that they are told to type.
type destination struct{ host, port string }

// destinationOf takes what is not given as public from the address that the server was told to listen on. SSH does
// not pass on the name that a client dialled, so a server on every interface cannot find out its own.
func destinationOf(config *Config, bound net.Addr) destination {
	host, _, _ := net.SplitHostPort(config.Address) // Both are good, since the server is listening.
	_, port, _ := net.SplitHostPort(bound.String())
	if ip, _ := netip.ParseAddr(host); host == "" || ip.IsUnspecified() {
		host = "THIS-SERVER"
	}
	return destination{cmp.Or(config.PublicHost, host), cmp.Or(config.PublicPort, port)}
}

// as returns the destination with a user to connect as.
func (d destination) as(user string) destination { return destination{user + "@" + d.host, d.port} }

// ssh returns the command that connects, to which a request can be added.
func (d destination) ssh() string { return "ssh " + d.arguments() }

// sshWithTerminal is ssh for a request that takes the full screen.
func (d destination) sshWithTerminal() string { return "ssh -t " + d.arguments() }

func (d destination) arguments() string {
	const usualPort = "22"
	if d.port == usualPort {
		return d.host
	}
	return "-p " + d.port + " " + d.host
}

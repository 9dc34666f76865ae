package sshd

import (
	"cmp"
	"net"
	"net/netip"

	"knell/internal/host/account"
)

// directions are the commands that players are told to type, which name the server as they do to ssh.
type directions struct{ host, port string }

// directionsTo takes what is not given as public from the address that the server was told to listen on. SSH does
// not pass on the name that a client dialled, so a server on every interface cannot find out its own.
func directionsTo(config *Config, bound net.Addr) directions {
	host, _, _ := net.SplitHostPort(config.Address) // Both are good, since the server is listening.
	_, port, _ := net.SplitHostPort(bound.String())
	if ip, _ := netip.ParseAddr(host); host == "" || ip.IsUnspecified() {
		host = "THIS-SERVER"
	}
	return directions{cmp.Or(config.PublicHost, host), cmp.Or(config.PublicPort, port)}
}

// as returns them with a user to connect as.
func (d directions) as(user string) directions { return directions{user + "@" + d.host, d.port} }

// ssh returns the command that connects, to which a request can be added.
func (d directions) ssh() string { return "ssh " + d.arguments() }

// sshWithTerminal is ssh for a request that takes the full screen.
func (d directions) sshWithTerminal() string { return "ssh -t " + d.arguments() }

func (d directions) arguments() string {
	const usualPort = "22"
	if d.port == usualPort {
		return d.host
	}
	return "-p " + d.port + " " + d.host
}

func (d directions) Resume(guest account.Code) string {
	return d.sshWithTerminal() + " resume " + string(guest)
}

func (d directions) Register(guest account.Code) string {
	return d.ssh() + " register NAME --code " + string(guest)
}

func (d directions) Link(invitation account.Code) string {
	return d.ssh() + " link " + string(invitation)
}

func (d directions) Unlink() string { return d.ssh() + " unlink FINGERPRINT" }

func (d directions) Listen(guest account.Code) string {
	request := " sounds"
	if guest != "" {
		request += " --code " + string(guest)
	}
	return d.ssh() + request + " | knell listen"
}

func (d directions) FetchRuns() []string {
	return []string{
		"To list your finished runs, and fetch one for `knell replay`:", "",
		d.ssh() + " runs", d.ssh() + " replay ID > my.replay", d.ssh() + " summary ID",
	}
}

package server

import (
	"fmt"
	"maps"
	"net"
	"net/netip"
	"sync"
)

// origin is what one address has used.
type origin struct {
	connections int
	accounts    *allowance
	guesses     *allowance // of codes
}

// addresses shares out connections.
type addresses struct {
	limits *Limits

	mu      sync.Mutex
	origins map[netip.Prefix]*origin
	open    int
}

// network counts all of an IPv6 /64 as one address, since one machine is given that much.
func network(remote net.Addr) netip.Prefix {
	at, _ := netip.ParseAddrPort(remote.String())
	ip := at.Addr().Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64))
	return prefix
}

// enter counts a connection, which must then leave.
func (a *addresses) enter(remote net.Addr) (*origin, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	from := network(remote)
	o := a.origins[from]
	switch {
	case a.open >= a.limits.connections():
		return nil, errFull(a.limits.Players)
	case o == nil:
		o = &origin{accounts: newAllowance(a.limits.PerAddress, day), guesses: newAllowance(wrongCodes, wrongCodesSpan)}
		a.origins[from] = o
	case o.connections >= a.limits.PerAddress:
		return nil, fmt.Errorf("too many connections from your address: the limit is %d", a.limits.PerAddress)
	}
	o.connections++
	a.open++
	return o, nil
}

func (a *addresses) leave(o *origin) {
	a.mu.Lock()
	defer a.mu.Unlock()
	o.connections--
	a.open--
}

// sweep forgets the addresses that owe nothing, and returns how many connections are open.
func (a *addresses) sweep() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.origins, func(_ netip.Prefix, o *origin) bool {
		return o.connections == 0 && o.accounts.full() && o.guesses.full()
	})
	return a.open
}

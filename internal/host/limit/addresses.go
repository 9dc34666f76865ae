package limit

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"knell/internal/host/refusal"
)

// Address is what one address has used.
type Address struct {
	NewAccounts, WrongCodes *Quota

	all         *Addresses
	connections int
}

// Addresses shares out connections. It is safe for concurrent use.
type Addresses struct {
	limits *Limits

	mu   sync.Mutex
	used map[netip.Prefix]*Address
	open int
}

// NewAddresses returns an Addresses that has seen none.
func NewAddresses(limits *Limits) *Addresses {
	return &Addresses{limits: limits, used: map[netip.Prefix]*Address{}}
}

// network counts all of an IPv6 /64 as one address, since one machine is given that much.
func network(ip netip.Addr) netip.Prefix {
	ip = ip.Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64))
	return prefix
}

// Connect counts a connection, which must then Disconnect.
func (a *Addresses) Connect(remote netip.Addr) (*Address, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	address := a.used[network(remote)]
	switch {
	case a.open >= a.limits.connections():
		return nil, a.limits.Full()
	case address == nil:
		address = &Address{all: a, NewAccounts: newQuota(a.limits.PerAddress, day), WrongCodes: newQuota(WrongCodes, time.Hour)}
		a.used[network(remote)] = address
	case address.connections >= a.limits.PerAddress:
		return nil, refusal.New("too many connections from your address: the limit is %d", a.limits.PerAddress)
	}
	address.connections++
	a.open++
	return address, nil
}

// Disconnect says that one of the address's connections has closed.
func (a *Address) Disconnect() {
	a.all.mu.Lock()
	defer a.all.mu.Unlock()
	a.connections--
	a.all.open--
}

// Sweep forgets the addresses that owe nothing, and returns how many connections are open.
func (a *Addresses) Sweep() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.used, func(_ netip.Prefix, address *Address) bool {
		return address.connections == 0 && address.NewAccounts.unused() && address.WrongCodes.unused()
	})
	return a.open
}

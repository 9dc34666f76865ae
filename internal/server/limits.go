package server

import "time"

// Limits are what a host allows. Each is a flag of `knell serve`.
type Limits struct {
	Players    int // in the lobby or in a run
	Spectators int
	Guests     int // that are remembered
	// PerAddress bounds both the open connections of one address, and its new accounts in a day.
	PerAddress int

	Handshake time.Duration // to log in, and again to ask for something
	Idle      time.Duration
	Keepalive time.Duration // between probes; a client that is silent for two is dead
	GuestLife time.Duration // from a guest's last visit

	InputRate     int // bytes a second, with inputBurst seconds' worth at once
	Width, Height int
	NameLength    int
	Disk          int64 // bytes for each account
}

// DefaultLimits suit a public server with 1 GiB of memory.
func DefaultLimits() Limits {
	return Limits{
		Players: 500, Spectators: 200, Guests: 1000, PerAddress: 20,
		Handshake: 30 * time.Second, Idle: 30 * time.Minute, Keepalive: 30 * time.Second, GuestLife: 7 * day,
		InputRate: 2048, Width: 240, Height: 80, NameLength: 16, Disk: 16 << 20,
	}
}

// The limits that no host needs to change.
const (
	day = 24 * time.Hour

	inputBurst     = 8 // seconds
	guestShare     = 8 // a guest has one part in so many of an account's disk
	wrongCodes     = 10
	wrongCodesSpan = time.Hour
	linkCodeLife   = 10 * time.Minute
	mostSessions   = 4 // on one connection
	// spareConnections leaves room, in a full server, to log in and be told so.
	spareConnections = 1000
)

// connections is how many may be open in all. A player's second is for sound.
func (l *Limits) connections() int { return 2*l.Players + l.Spectators + spareConnections }

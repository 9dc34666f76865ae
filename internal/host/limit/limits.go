// Package limit is what a server allows its clients, by whatever transport they come.
package limit

import (
	"time"

	"knell/internal/host/refusal"
	"knell/ui/words"
)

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

	InputRate     int // bytes a second, with BurstSeconds' worth at once
	Width, Height int
	NameLength    int
	Disk          int64 // bytes for each account
}

// Default returns limits that suit a public server. The time to log in is OpenSSH's own,
// since it includes a person's checking the host key and typing a passphrase.
func Default() Limits {
	return Limits{
		Players: 500, Spectators: 200, Guests: 1000, PerAddress: 20,
		Handshake: 2 * time.Minute, Idle: 30 * time.Minute, Keepalive: 30 * time.Second, GuestLife: 7 * day,
		InputRate: 2048, Width: 240, Height: 80, NameLength: 16, Disk: 16 << 20,
	}
}

// The limits that no host needs to change.
const (
	day = 24 * time.Hour

	// WrongCodes is how many one address may give in an hour.
	WrongCodes = 10
	guestShare = 8 // a guest has one part in so many of an account's disk
	// spareConnections leaves room, in a full server, to log in and be told so.
	spareConnections = 1000
)

// connections is how many may be open in all. A player's second is for sound.
func (l *Limits) connections() int { return 2*l.Players + l.Spectators + spareConnections }

// GuestDisk is Disk for a guest.
func (l *Limits) GuestDisk() int64 { return l.Disk / guestShare }

// Full is the refusal of a server that has all the players it allows.
func (l *Limits) Full() error {
	return refusal.New("the server is full: its limit is %s; try again soon", words.Count(l.Players, "player"))
}

package account

import (
	"crypto/rand"
	"encoding/hex"
	"strings"
	"time"

	"knell/internal/host/refusal"
)

// Account is one player. The zero value is someone who has no account.
type Account struct {
	ID            ID
	Name          string
	Guest, Banned bool
	Created, Seen time.Time
}

// Registered reports whether this is an account, and not a guest's.
func (a Account) Registered() bool { return a.ID != "" && !a.Guest }

// ID is 128 bits in hexadecimal, which never change and are never used again.
type ID string

const idBytes = 16

// IDFrom makes an ID of the first of some random bytes.
func IDFrom(random []byte) ID { return ID(hex.EncodeToString(random[:idBytes])) }

func newID() ID {
	var random [idBytes]byte
	_, _ = rand.Read(random[:]) // It never fails.
	return IDFrom(random[:])
}

// Valid reports whether id has the form of an ID, and so is safe as a folder's name.
func (id ID) Valid() bool {
	return len(id) == 2*idBytes && strings.Trim(string(id), "0123456789abcdef") == ""
}

// Why an account cannot be had.
var (
	ErrUnknown = refusal.New("there is no such account")
	ErrBanned  = refusal.New("this account is banned")
)

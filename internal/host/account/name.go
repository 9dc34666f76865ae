package account

import (
	"crypto/rand"
	"slices"
	"strings"

	"knell/internal/host/refusal"
)

// The bounds on a name's length. A host chooses a limit between them.
const (
	ShortestName = 2
	LongestName  = 32
)

const guestPrefix = "guest"

// madeUpName is for an account whose holder has chosen none.
func madeUpName(prefix string) string { return prefix + "-" + strings.ToLower(rand.Text()[:6]) }

// CheckName says why a name cannot be chosen, given the host's limit on its length.
func CheckName(name string, longest int) error {
	switch {
	case strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) && !strings.ContainsRune("0123456789-_", r) }):
		return refusal.New("a name has only the letters a to z, digits, - and _")
	case len(name) < ShortestName || len(name) > longest:
		return refusal.New("a name has %d to %d characters", ShortestName, longest)
	case !isLetter(rune(name[0])):
		return refusal.New("a name starts with a letter")
	case reserved(name):
		return refusal.New("the name %s is reserved", name)
	}
	return nil
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func reserved(name string) bool {
	shape := outline(name)
	return strings.HasPrefix(shape, guestPrefix) ||
		slices.ContainsFunc([]string{"admin", "knell", "moderator", "server"}, func(official string) bool { return outline(official) == shape })
}

// lookAlikes widens letters (m to rn) rather than narrowing them, so that no overlap can give two answers.
var lookAlikes = strings.NewReplacer("-", "", "_", "", "0", "o", "1", "l", "i", "l", "5", "s", "m", "rn", "w", "vv")

// outline is the same for names that could be taken for each other.
func outline(name string) string { return lookAlikes.Replace(strings.ToLower(name)) }

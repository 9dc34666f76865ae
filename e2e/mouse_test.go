//go:build unix

package e2e

import (
	"strings"
	"testing"

	"knell/internal/ptytest"
)

func TestMovingTheMouseDoesNotEndAServersSession(t *testing.T) {
	t.Parallel()
	player := startServer(t, ptytest.Options{}).play()
	var sweep strings.Builder
	for i := range 10_000 { // Ten seconds of a mouse that reports a thousand times a second.
		sweep.WriteString(ptytest.Hover(i%80, 3+i%15))
	}
	player.Type(sweep.String() + ptytest.Hover(79, 0))
	takeTurn(player, ".")
}

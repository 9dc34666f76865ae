//go:build unix

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

func TestFromTheTitleScreenToADeath(t *testing.T) {
	t.Parallel()
	s := launch(t, ptytest.Options{Args: []string{"--no-animation"}})
	s.WaitFor("Descend")
	s.Type(ptytest.Enter)
	awaitPlay(s)
	s.WaitFor("Depth 1")

	waitTurnsUntil(s, "You died")

	s.Type(ptytest.CtrlC)
	assert.Zero(t, s.Wait())
	s.AssertRestored()
}

//go:build unix

package e2e

import (
	"testing"
	"time"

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

	for tries := 0; !s.Shows("You died"); tries++ {
		if tries == 5000 {
			t.Fatalf("a hero who only waits is still alive:\n%s", s.Text())
		}
		key := "."
		if s.Shows("could kill you") {
			key = "Y"
		}
		// At a new danger the game ignores a repeating key until it pauses, so there may be no answer.
		s.TypeAndWait(key, 200*time.Millisecond)
	}

	s.Type(ptytest.CtrlC)
	assert.Zero(t, s.Wait())
	s.AssertRestored()
}

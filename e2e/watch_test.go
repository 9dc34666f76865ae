//go:build unix

package e2e

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

func TestTheBotIsSeenAndHeardAndNothingIsKept(t *testing.T) {
	t.Parallel()
	data, sounds := t.TempDir(), filepath.Join(t.TempDir(), "sounds.log")
	s := launch(t, ptytest.Options{Args: []string{"--data-dir", data, "--mute", "--sound-log", sounds}})
	s.WaitFor("Watch the careful bot")
	s.Type("w")
	s.WaitUntil("the bot has moved", func() bool { return shownTurn(s) >= 5 })
	awaitFile(t, sounds, `turn=[1-9]`)
	s.Type(" ")
	s.WaitFor("Paused")
	s.WaitQuiet(time.Second)
	s.Type(ptytest.Esc)
	s.WaitFor("Descend as")
	assert.False(t, s.Shows("Continue"))
	s.Type("r")
	s.WaitFor("No runs")
}

//go:build unix

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/internal/profile"
	"knell/internal/ptytest"
	"knell/internal/store"
	"knell/internal/summary"
)

func TestTheLastBlowLeadsToTheVictoryScreen(t *testing.T) {
	t.Parallel()
	won := findWin(t, 1, win.endsInABlow)
	data := t.TempDir()
	records := store.NewRecords(filepath.Join(data, profile.RecordsFile))
	winner := profile.New(store.Folder(data), records)
	winner.Summarize = summary.Text
	run, err := winner.Start(profile.Plan{Setup: won.setup})
	require.NoError(t, err)
	for _, command := range won.commands {
		run.Step(command)
	}
	require.NoError(t, run.Close())
	require.NoError(t, records.Close())

	s := launch(t, ptytest.Options{Args: []string{"--data-dir", data}})
	s.WaitFor("Continue")
	s.Type(ptytest.Enter)
	s.WaitFor("Depth 16")
	s.Type(won.lastKey())
	for _, text := range []string{"You won", "You silenced the Great Bell", "You carry up", "Score"} {
		s.WaitFor(text)
	}
	tap(s, "x")
	s.WaitFor("Look:")
	s.Type(ptytest.Esc)
	clickOn(t, s, "title screen")
	s.WaitFor("Descend as")
}

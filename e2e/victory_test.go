//go:build unix

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/ptytest"
	"knell/internal/store"
	"knell/internal/summary"
)

// savedAfter returns a data folder that holds a run in progress.
func savedAfter(t *testing.T, setup game.Setup, commands []view.Command) string {
	t.Helper()
	data := t.TempDir()
	records := store.NewRecords(filepath.Join(data, profile.RecordsFile))
	player := profile.New(store.Folder(data), records)
	player.Summarize = summary.Text
	run, err := player.Start(profile.Plan{Setup: setup})
	require.NoError(t, err)
	for _, command := range commands {
		run.Step(command)
	}
	require.NoError(t, run.Close())
	require.NoError(t, records.Close())
	return data
}

func TestTheLastBlowLeadsToTheVictoryScreen(t *testing.T) {
	t.Parallel()
	won := findWin(t, 1, win.endsInABlow)
	s := launch(t, ptytest.Options{Args: []string{"--data-dir", savedAfter(t, won.setup, won.commands)}})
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

//go:build unix

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/career"
	"knell/internal/ptytest"
	"knell/internal/store"
	"knell/levels/grid"
)

// winningRun finds a run that the bot wins with a blow at a neighbour, and
// returns its commands before that, and the key of that blow.
func winningRun(t *testing.T) (setup game.Setup, commands []view.Command, key string) {
	t.Helper()
	for setup.Seed = 1; setup.Seed <= 60; setup.Seed++ {
		g, err := game.New(setup)
		require.NoError(t, err)
		player, step := bot.Careful(game.Codex()), grid.Point{}
		for commands = nil; g.View().Outcome == view.Playing && len(commands) < 20_000; {
			command := player.Next(g.View())
			commands, step = append(commands, command), command.At.Sub(g.View().Hero.At)
			g.Step(command)
		}
		last := len(commands) - 1
		if g.View().Outcome == view.Won && commands[last].Verb == view.Attack && grid.Distance(step, grid.Point{}) == 1 {
			return setup, commands[:last], string("789456123"[3*step.Y+step.X+4])
		}
	}
	require.FailNow(t, "the bot won none of its runs by hand")
	return setup, nil, ""
}

func TestTheLastBlowLeadsToTheVictoryScreen(t *testing.T) {
	t.Parallel()
	setup, commands, key := winningRun(t)
	data := t.TempDir()
	records := store.NewRecords(filepath.Join(data, career.RecordsFile))
	run, err := career.New(store.Folder(data), records).Start(career.Plan{Setup: setup})
	require.NoError(t, err)
	for _, command := range commands {
		run.Step(command)
	}
	require.NoError(t, run.Close())
	require.NoError(t, records.Close())

	s := launch(t, ptytest.Options{Args: []string{"--data-dir", data}})
	s.WaitFor("Continue")
	s.Type(ptytest.Enter)
	s.WaitFor("Depth 16")
	s.Type(key)
	for _, text := range []string{"You won", "You silenced the Great Bell", "You carry up", "Score"} {
		s.WaitFor(text)
	}
	tap(s, "x")
	s.WaitFor("Look:")
	s.Type(ptytest.Esc)
	clickOn(t, s, "title screen")
	s.WaitFor("Descend as")
}

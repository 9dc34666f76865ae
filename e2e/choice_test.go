//go:build unix

package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/ptytest"
	"knell/ui/words"
)

func TestARelicIsChosenFromASavedCasket(t *testing.T) {
	t.Parallel()
	setup := game.Setup{Seed: 1, Kit: "cantor"}
	g, err := game.New(setup)
	require.NoError(t, err)
	var commands []view.Command
	for player := bot.Careful(); len(g.View().Offers) == 0 || g.View().Offers[0].Inscription != nil; {
		require.Equal(t, view.Playing, g.View().Outcome, "the bot reached no casket")
		commands = append(commands, player.Next(g))
		g.Step(commands[len(commands)-1])
	}
	relic := g.View().Offers[0].Item

	s := launch(t, ptytest.Options{Args: []string{"--data-dir", savedAfter(t, setup, commands)}})
	s.WaitFor("Continue")
	s.Type(ptytest.Enter)
	s.WaitFor("Here:")
	s.Type("g")
	s.WaitFor(words.Capital(relic.Name))
	s.Type("a" + ptytest.Enter)
	s.WaitFor("You take")
	s.Type("@")
	s.WaitFor(words.Family(relic.Family) + " ♦")
}

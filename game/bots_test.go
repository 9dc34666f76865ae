package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/testsize"
)

// watched counts a bot's searches.
type watched struct {
	*game.Game
	forks *int
}

func (w watched) Fork(f *game.Fork) {
	*w.forks++
	w.Game.Fork(f)
}

func TestNothingHiddenChangesABotsChoice(t *testing.T) {
	searches := 0
	game.During(t, testsize.Pick(5, 200), func(g *game.Game, _ view.Command, where string) {
		want := bot.Careful().Next(watched{game.CopyOf(g), &searches})
		require.Equal(t, want, bot.Careful().Next(game.Otherwise(g)), where)
	})
	assert.Greater(t, searches, 100)
}

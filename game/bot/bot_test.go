package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
)

// playOut lets a bot play until the run ends, and returns its commands.
func playOut(t *testing.T, g *game.Game, player bot.Bot) (commands []view.Command) {
	t.Helper()
	for g.View().Outcome == view.Playing {
		require.Less(t, len(commands), 20_000, "the run does not end")
		commands = append(commands, player.Next(g))
		g.Step(commands[len(commands)-1])
	}
	return commands
}

func start(t *testing.T, setup game.Setup) *game.Game {
	t.Helper()
	g, err := game.New(setup)
	require.NoError(t, err)
	return g
}

func TestTheGameCanBeWonWithEveryKitByCommandsAlone(t *testing.T) {
	const seeds = 30
	for _, kit := range game.Kits() {
		t.Run(kit.ID, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(seeds) {
				setup := game.Setup{Seed: seed, Kit: kit.ID}
				played := start(t, setup)
				commands := playOut(t, played, bot.Careful())
				if played.View().Outcome != view.Won {
					continue
				}
				replayed := start(t, setup)
				for _, command := range commands {
					replayed.Step(command)
				}
				assert.Equal(t, view.Won, replayed.View().Outcome)
				assert.Equal(t, game.Floors, replayed.View().Depth)
				return
			}
			t.Fatalf("no win on the first %d seeds", seeds)
		})
	}
}

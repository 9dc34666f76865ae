//go:build unix

package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/levels/grid"
)

// win is a run that the careful bot wins.
type win struct {
	setup    game.Setup
	commands []view.Command // one for each turn but the last
	last     view.Command
	lastFrom grid.Point // where the hero stands for it
}

func (w win) endsInABlow() bool {
	return w.last.Verb == view.Attack && grid.Distance(w.lastFrom, w.last.At) == 1
}

// lastKey is the key that strikes that blow.
func (w win) lastKey() string {
	blow := w.last.At.Sub(w.lastFrom)
	return string("789456123"[3*blow.Y+blow.X+4])
}

// findWin returns the first win that suits, counting on from a seed.
func findWin(tb testing.TB, first uint64, suits func(win) bool) win {
	tb.Helper()
	const seeds, mostCommands = 60, 20_000
	for seed := first; seed < first+seeds; seed++ {
		w := win{setup: game.Setup{Seed: seed}}
		g, err := game.New(w.setup)
		require.NoError(tb, err)
		player := bot.Careful()
		for given := 0; g.View().Outcome == view.Playing && given < mostCommands; given++ {
			turn := g.View().Turn
			w.last, w.lastFrom = player.Next(g), g.View().Hero.At
			if g.Step(w.last); g.View().Turn != turn && g.View().Outcome == view.Playing {
				w.commands = append(w.commands, w.last)
			}
		}
		if g.View().Outcome == view.Won && suits(w) {
			return w
		}
	}
	require.FailNow(tb, "the bot won no run that suits")
	return win{}
}

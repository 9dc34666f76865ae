package game

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/sound"
	"knell/sound/synth"
)

// playable checks the sounds that the rules name themselves. Every scene passes its events through it.
func playable(t *testing.T, events []view.Event) {
	t.Helper()
	for i := range events {
		if name := events[i].Sound; name != "" {
			_, found := synth.Find(sound.ID(name))
			require.True(t, found, "there is no sound %q", name)
		}
	}
}

func TestEverySoundInTheTablesCanBePlayed(t *testing.T) {
	named := inMoves(func(m *view.Move) view.Sound { return m.Sound })
	for _, kind := range content.Monsters {
		named = append(named, kind.Tread, kind.Voice)
		assert.LessOrEqual(t, len(kind.Moves), world.MaxMoves, kind.ID)
	}
	for _, name := range named {
		playable(t, []view.Event{{Sound: name}})
	}
}

package play

import (
	"strings"
	"testing"

	"knell/internal/fixture"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/internal/testsize"
	"knell/ui/control"
	"knell/ui/keys"
)

// reopen leaves a rig's run, and takes it up in another session.
func (r *rig) reopen() *rig {
	r.leave()
	player := r.Player
	player.Start, player.Continue = nil, true
	return newRig(r.tb, newTerminal(), player)
}

func TestAResumedRunKnowsAllThatItKnew(t *testing.T) {
	for seed := range uint64(testsize.Pick(2, 30)) {
		player := withProfile(t)
		player.Start = &game.Setup{Seed: seed, Kit: game.Kits()[seed%4].ID}
		r, careful := newRig(t, newTerminal(), player), bot.Careful()
		for range 4 {
			before := r.ui.Control.Run()
			for i := 0; i < 150 && before.Playing(); i++ {
				before.Submit(control.Order{Command: careful.Next(r.run)})
				r.run.finishTurn()
			}
			if !before.Playing() {
				break
			}
			r = r.reopen()
			after := r.ui.Control.Run()
			require.Greater(t, len(before.Log.Messages()), 20)
			require.Equal(t, before.Log.Messages(), after.Log.Messages())
			require.Equal(t, before.History, after.History)
			require.ElementsMatch(t, before.LeftBehind(), after.LeftBehind())
			walk, _ := before.Order(keys.Explore)
			require.Equal(t, before.Sights(), after.Sights())
			require.Equal(t, before.FirstStep(walk).Refusal, after.FirstStep(walk).Refusal)
		}
		r.leave()
	}
}

func TestAResumedRunKeepsWhatThePlayerOverruled(t *testing.T) {
	player := withProfile(t)
	player.Start = &game.Setup{Seed: 1}
	r := newRig(t, newTerminal(), player)
	for i := 0; !strings.Contains(oneLine(r.screen.String()), "in view. Press [!]"); i++ {
		require.Less(t, i, 200)
		r.press("o")
	}
	r.press("!")
	notes := r.run.Notes()
	require.NotEmpty(t, notes.Pilot.Ignored)

	r = r.reopen()
	defer r.leave()
	r.press(".") // The notes are written afresh at each turn.
	assert.Equal(t, notes.Pilot, r.run.Notes().Pilot)
}

func TestARunOfTheReleasedBuildResumesWithItsMessagesFromTheStart(t *testing.T) {
	for _, save := range fixture.Saves(t) {
		f := openPlain(t, inFolder(t, fixture.Format1(t, save.Name)))
		assert.Contains(t, f.give(resume), "You take up your run", save.Name)
		assert.Regexp(t, `^Turn 0: Depth 1`, f.give(input{line: "log 10000"}), save.Name)
		f.leave()
	}
}

package replay

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/content"
	"knell/game/view"
	"knell/levels"
)

// atAWorkbench is the frame of a hero who has a follower and inscribed gear, and has just come to a choice.
func atAWorkbench(t *testing.T) Frame {
	t.Helper()
	floor, err := levels.Parse("#####\n#.@w#\n#####", levels.Legend{'w': {Spot: levels.Spot{Role: levels.Item, Tag: "workbench"}}})
	require.NoError(t, err)
	g, err := game.New(game.Setup{Kit: "cantor", Floor: floor, Gifts: []string{game.Codex().Inscriptions[0].ID}})
	require.NoError(t, err)
	g.Step(view.Command{Verb: view.Step, At: floor.Start.Shift(1, 0)})
	v := g.View().Clone()
	require.NotEmpty(t, v.Offers)
	require.NotEmpty(t, v.Followers)
	v.Hero.Pack[0].Title = &content.Titles[0]
	answer := view.Event{Kind: view.Answered, Move: &v.Offers[0].Inscription.Move, After: &v.Offers[1].Inscription.Move}
	return Frame{Command: v.Offers[2].Ways[1], View: v, Events: []view.Event{answer}}
}

func chunkOf(f Frame) Chunk {
	var recorder Recorder
	recorder.Record(f)
	return recorder.Chunks()[0]
}

func TestABuildComesBackWholeAndIsWordedByItsIDs(t *testing.T) {
	f := atAWorkbench(t)
	read := replayOf(t, f)
	assert.Equal(t, spellView(t, f.View), spellView(t, read.View))
	assert.Equal(t, f.Events, read.Events)
	assert.Equal(t, f.Command, read.Command)
	assert.False(t, bytes.Contains(chunkOf(f).Data, []byte(content.Titles[0].Name)))

	f.View.Hero.Pack[0].Title = &view.Title{ID: "long-gone"}
	assert.Equal(t, "long gone", replayOf(t, f).View.Hero.Pack[0].Title.Name)
}

func TestAForgedBuildIsRefused(t *testing.T) {
	require.Equal(t, 1, watch(chunkOf(atAWorkbench(t)), 2))
	for what, forge := range map[string]func(*view.View){
		"a follower of no kind":     func(v *view.View) { v.Followers[0].Kind = nil },
		"an offer of nothing":       func(v *view.View) { v.Offers[0].Inscription = nil },
		"a slot that is not there":  func(v *view.View) { v.Offers[0].Ways[0].Slot = view.PackSize },
		"an inscription with no ID": func(v *view.View) { v.Hero.Pack[0].Inscriptions[1] = &view.Inscription{Cut: 1} },
	} {
		f := atAWorkbench(t)
		forge(f.View)
		assert.Zero(t, watch(chunkOf(f), 2), what)
	}
}

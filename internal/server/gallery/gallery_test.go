package gallery

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
)

func perform(g *Gallery, name string, v view.View) *Performer {
	p := g.Perform(name, func() {})
	p.Show(&v, nil)
	return p
}

func TestABurstOfTurnsIsOneUpdateWithTheLatest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(1)
		g.Start()
		defer g.Close()
		p := perform(g, "alice", view.View{})
		var wakes atomic.Int32
		spectator, err := g.Watch("alice", func() { wakes.Add(1) })
		require.NoError(t, err)
		wakesAfter := func(wait time.Duration) int32 {
			time.Sleep(wait)
			synctest.Wait()
			return wakes.Swap(0)
		}
		assert.EqualValues(t, 1, wakesAfter(time.Hour), "for the new count of spectators, and no more")

		for turn := range 10 {
			p.Show(&view.View{Turn: turn}, nil)
			time.Sleep(time.Millisecond)
		}
		assert.Zero(t, wakesAfter(batch-11*time.Millisecond))
		assert.EqualValues(t, 1, wakesAfter(time.Millisecond))
		assert.Equal(t, 9, spectator.Frame().View.Turn)
	})
}

func TestAFrameStaysAsItIsWhileTheGameMovesOn(t *testing.T) {
	g, v := New(1), view.View{Monsters: []view.Monster{{Health: 5}}}
	p := perform(g, "alice", v)
	spectator, err := g.Watch("alice", func() {})
	require.NoError(t, err)
	v.Monsters[0].Health = 4
	frame := spectator.Frame()
	p.Show(&v, nil)
	assert.Equal(t, 5, frame.View.Monsters[0].Health)
	assert.Equal(t, 4, spectator.Frame().View.Monsters[0].Health)
	assert.Zero(t, testing.AllocsPerRun(10, func() { p.Show(&v, nil); spectator.Frame() }))
}

func TestGamesAreListedByAudienceAndThenDepthUntilAllLeave(t *testing.T) {
	g := New(1)
	performers := []*Performer{
		perform(g, "shallow", view.View{Depth: 1}), perform(g, "deep", view.View{Depth: 9}), perform(g, "watched", view.View{Depth: 1}),
		perform(g, "dead", view.View{Outcome: view.Died}), g.Perform("in-the-lobby", func() {}),
	}
	spectator, err := g.Watch("watched", func() {})
	require.NoError(t, err)
	assert.Equal(t, []Billing{{Name: "watched", Depth: 1, Spectators: 1}, {Name: "deep", Depth: 9}, {Name: "shallow", Depth: 1}}, g.Games())

	for _, p := range performers {
		p.Leave()
	}
	assert.Empty(t, g.Games())
	assert.True(t, spectator.Frame().Left)
	spectator.Leave()
	assert.Empty(t, g.stages)
	assert.Zero(t, g.Spectators())
}

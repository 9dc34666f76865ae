package spectate

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/host/account"
)

func broadcast(h *Hub, name string, v view.View) *Broadcaster {
	b := h.Broadcast(account.Account{ID: account.ID(name), Name: name}, func() {})
	b.Show(&v, nil)
	return b
}

func TestABurstOfTurnsIsOneUpdateWithTheLatest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := New(1)
		h.Start()
		defer h.Close()
		b := broadcast(h, "alice", view.View{})
		var wakes atomic.Int32
		spectator, err := h.Watch("alice", func() { wakes.Add(1) })
		require.NoError(t, err)
		wakesAfter := func(wait time.Duration) int32 {
			time.Sleep(wait)
			synctest.Wait()
			return wakes.Swap(0)
		}
		assert.EqualValues(t, 1, wakesAfter(time.Hour), "for the new count of spectators, and no more")

		for turn := range 10 {
			b.Show(&view.View{Turn: turn}, nil)
			time.Sleep(time.Millisecond)
		}
		assert.Zero(t, wakesAfter(batch-11*time.Millisecond))
		assert.EqualValues(t, 1, wakesAfter(time.Millisecond))
		assert.Equal(t, 9, spectator.Frame().View.Turn)
	})
}

func TestAFrameStaysAsItIsWhileTheGameMovesOn(t *testing.T) {
	h, v := New(1), view.View{Monsters: []view.Monster{{Health: 5}}}
	b := broadcast(h, "alice", v)
	spectator, err := h.Watch("alice", func() {})
	require.NoError(t, err)
	v.Monsters[0].Health = 4
	frame := spectator.Frame()
	b.Show(&v, nil)
	assert.Equal(t, 5, frame.View.Monsters[0].Health)
	assert.Equal(t, 4, spectator.Frame().View.Monsters[0].Health)
	assert.Zero(t, testing.AllocsPerRun(10, func() { b.Show(&v, nil); spectator.Frame() }))
}

func TestGamesAreListedBySpectatorsAndThenDepthUntilAllLeave(t *testing.T) {
	h := New(1)
	broadcasters := []*Broadcaster{
		broadcast(h, "shallow", view.View{Depth: 1}), broadcast(h, "deep", view.View{Depth: 9}), broadcast(h, "watched", view.View{Depth: 1}),
		broadcast(h, "dead", view.View{Outcome: view.Died}), h.Broadcast(account.Account{ID: "in the lobby"}, func() {}),
	}
	spectator, err := h.Watch("watched", func() {})
	require.NoError(t, err)
	assert.Equal(t, []Summary{{Name: "watched", Depth: 1, Spectators: 1}, {Name: "deep", Depth: 9}, {Name: "shallow", Depth: 1}}, h.Games())

	for _, b := range broadcasters {
		b.Leave()
	}
	assert.Empty(t, h.Games())
	assert.True(t, spectator.Frame().Left)
	spectator.Leave()
	assert.Empty(t, h.streams)
	assert.Zero(t, h.Spectators())
}

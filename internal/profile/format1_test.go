package profile

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/fixture"
	"knell/internal/store"
	"knell/levels/grid"
)

func TestEveryReleasedRunResumesWithItsPastAndEndsInAWholeReplay(t *testing.T) {
	for _, want := range fixture.Saves(t) {
		t.Run(want.Name, func(t *testing.T) {
			c := open(t, store.Folder(fixture.Format1(t, want.Name)))
			r := resume(t, c)
			assert.Empty(t, r.Notices())
			require.Equal(t, [2]int{want.Turn, want.Health}, [2]int{r.View().Turn, r.View().Hero.Health})
			r.KeepNotes([]byte("1"))
			kill(r)

			r = resume(t, c)
			assert.Equal(t, "1", string(r.Notes()))
			recorded := abandon(t, r)
			assert.Equal(t, want.Turn+2, recorded.Frames())
			assert.Len(t, recorded.Floors(), want.Depth)
			assert.Equal(t, want.Turn+2, countPast(t, r))
			assert.Empty(t, r.Notices())
		})
	}
}

func TestTheReleasedWinPlaysToItsEnd(t *testing.T) {
	c, want := open(t, store.Folder(fixture.Format1(t, "win"))), fixture.Win(t)
	recorded, err := c.Replay(&history(t, c)[0].Record)
	require.NoError(t, err)
	cursor := recorded.Cursor()
	for turn := range want.Turn + 1 {
		f, err := cursor.Seek(turn)
		require.NoError(t, err)
		require.Equal(t, turn, f.View.Turn)
		require.Equal(t, turn == want.Turn, f.View.Outcome == view.Won)
	}
}

// Today's rules may not match the fixture's tail, so it need only get as far as its snapshot.
func TestAKilledRunOfFormat1PlaysOn(t *testing.T) {
	c := newProfile(t)
	require.NoError(t, os.CopyFS(string(c.Folder), os.DirFS("testdata/format1")))
	const saved = 400
	require.Equal(t, saved, snapshotTurn(c))
	id, err := RunID(c.Folder)
	require.NoError(t, err)
	tail := readJournal(read(t, c, store.Journal), id, saved*format1RecordSize)
	require.Len(t, tail, 10)
	assert.Equal(t, view.Command{Verb: view.Step, At: grid.Pt(59, 9)}, tail[0].Command)

	// Lines follow the old records at once, before there is a snapshot of the new format.
	r, err := c.claimFor(c.load)
	require.NoError(t, err)
	turn := r.View().Turn
	require.GreaterOrEqual(t, turn, saved)
	assert.Equal(t, turn < saved+len(tail), len(r.Notices()) > 0, "the player is told of any loss")
	r.Step(wait)
	kill(r)

	r = resume(t, c)
	require.Equal(t, turn+1, r.View().Turn)
	require.NoError(t, r.game.Check())
	playTo(t, r, turn+20)
	assert.Equal(t, abandon(t, r).Frames()-1, r.View().Turn)
	assert.Equal(t, uint64(2), history(t, c)[0].Seed)
}

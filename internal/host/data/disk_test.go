package data

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/host/account"
	"knell/internal/store"
)

const runSize = 8 << 10 // two files of a block each

func (d *Dir) finish(t *testing.T, who account.Account, runs ...store.Record) {
	t.Helper()
	for _, run := range runs {
		run.Account = string(who.ID)
		require.NoError(t, d.Records.Add(run))
		for _, extension := range []string{".txt", ".replay"} {
			require.NoError(t, d.FolderOf(who.ID).Write(store.Finished+"/"+run.ID+extension, []byte("x")))
		}
	}
}

func TestTheDiskLimitSparesTheBoardsAndThePlayersBest(t *testing.T) {
	d := open(t, store.Folder(t.TempDir()))
	alice := d.register(t, "alice")
	for i := range store.BoardLength - 3 {
		require.NoError(t, d.Records.Add(store.Record{ID: fmt.Sprint("other", i), Account: "other", Ranked: true, Depth: 9, Score: 900}))
	}
	d.finish(t, alice,
		store.Record{ID: "1-best", Ranked: true, Depth: 16, Score: 3000, Outcome: "won", Turns: 50},
		store.Record{ID: "2-on-the-best-board", Ranked: true, Depth: 10, Score: 1000},
		store.Record{ID: "3-on-the-fastest-board", Ranked: true, Depth: 16, Score: 10, Outcome: "won", Turns: 90},
		store.Record{ID: "4-daily", Ranked: true, Depth: 1, Score: 100, Daily: "2027-01-01"},
		store.Record{ID: "5-best-as-a-guest", Depth: 16, Score: 4000},
		store.Record{ID: "6-last-on-the-board", Ranked: true, Depth: 8, Score: 800},
		store.Record{ID: "7-off-the-board", Ranked: true, Depth: 7, Score: 700},
		store.Record{ID: "8-slight", Ranked: true, Depth: 1, Score: 100},
		store.Record{ID: "9-latest", Ranked: true, Depth: 1, Score: 100})
	folder := d.FolderOf(alice.ID)
	require.NoError(t, folder.Write(store.Crashes+"/9-turn-1/report.txt", []byte("x")))
	require.NoError(t, folder.Write(store.Snapshot, make([]byte, 10*runSize)))

	gone, err := d.Trim(alice.ID, 4*runSize)
	require.NoError(t, err)
	assert.Zero(t, gone)
	gone, err = d.Trim(alice.ID, runSize)
	require.NoError(t, err)
	assert.Equal(t, Trimmed{Runs: []string{"7-off-the-board", "8-slight"}, Others: []string{"crashes/9-turn-1"}}, gone)
	assert.EqualValues(t, (10+7)*runSize, d.DiskUse(alice.ID))
	assert.Len(t, d.history(t, alice.ID), 8, "only a slight run loses its record")
	assert.NotContains(t, d.disagreements(t), "records.db")
}

func TestNothingIsRemovedInVain(t *testing.T) {
	d := open(t, store.Folder(t.TempDir()))
	alice := d.register(t, "alice")
	d.finish(t, alice, store.Record{ID: "best", Score: 2}, store.Record{ID: "other", Score: 1})
	require.NoError(t, d.FolderOf(alice.ID).Write("stray", make([]byte, 2*runSize)))
	_, err := d.Trim(alice.ID, runSize)
	require.EqualError(t, err, "your files are over the limit of 8 KiB for an account")
	assert.EqualValues(t, 4*runSize, d.DiskUse(alice.ID))
}

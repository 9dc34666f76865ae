package profile

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const patience = 30 * time.Second

var wait = view.Command{Verb: view.Wait}

// newProfile takes no snapshot for a pause.
func newProfile(tb testing.TB) *Profile {
	tb.Helper()
	return open(tb, store.Folder(tb.TempDir()))
}

// start begins a run, and waits for the snapshot that follows.
func start(tb testing.TB, c *Profile, plan Plan) *Run {
	tb.Helper()
	r, err := c.Start(plan)
	require.NoError(tb, err)
	tb.Cleanup(r.release)
	settle(tb, r)
	return r
}

func seed(n uint64) Plan { return Plan{Setup: game.Setup{Seed: n}} }

// settle does what follows a frame, and waits until no snapshot is due or being written.
func settle(tb testing.TB, r *Run) {
	tb.Helper()
	r.RecordTurn()
	require.Eventually(tb, func() bool {
		r.writing.Lock()
		defer r.writing.Unlock()
		r.mu.Lock()
		defer r.mu.Unlock()
		return !r.due || r.stopped
	}, patience, time.Millisecond)
}

func resume(tb testing.TB, c *Profile) *Run {
	tb.Helper()
	r, err := c.Resume()
	require.NoError(tb, err)
	tb.Cleanup(r.release)
	return r
}

// playTo lets a bot play up to a turn, and returns the hash at each turn that it played.
func playTo(tb testing.TB, r *Run, turn int) map[int]uint32 {
	tb.Helper()
	player, hashes := bot.Careful(), map[int]uint32{r.View().Turn: r.game.Hash()}
	for r.View().Turn < turn && !r.ended() {
		r.Step(player.Next(r))
		r.RecordTurn()
		hashes[r.View().Turn] = r.game.Hash()
	}
	return hashes
}

// kill leaves the files as the death of the process would.
func kill(r *Run) { r.release() }

func read(tb testing.TB, c *Profile, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(c.Folder.Path(name))
	require.NoError(tb, err)
	return data
}

func write(tb testing.TB, c *Profile, name string, data []byte) {
	tb.Helper()
	require.NoError(tb, os.WriteFile(c.Folder.Path(name), data, 0o600))
}

// snapshotTurn is the turn of the snapshot on the disk, or -1.
func snapshotTurn(c *Profile) int {
	contents, err := c.Folder.ReadSnapshot(store.Snapshot)
	if p, _, _, undecoded := decodeSnapshot(contents); err == nil && undecoded == nil {
		return p.Turn
	}
	return -1
}

func history(tb testing.TB, c *Profile) []store.Standing {
	tb.Helper()
	standings, err := c.List(store.Query{Board: store.History, Limit: 10})
	require.NoError(tb, err)
	return standings
}

// abandon ends a run, and returns its replay.
func abandon(tb testing.TB, r *Run) *replay.Replay {
	tb.Helper()
	r.Step(view.Command{Verb: view.Abandon})
	require.NoError(tb, r.Trouble())
	recorded, err := replay.Open(r.profile.ReplayPath(r.Record()))
	require.NoError(tb, err)
	return recorded
}

// countPast counts a run's past turns, which must follow one another up to the present.
func countPast(tb testing.TB, r *Run) (frames int) {
	tb.Helper()
	last := -1
	for f := range r.Past() {
		require.True(tb, frames == 0 || f.View.Turn == last+1, "turn %d follows %d", f.View.Turn, last)
		frames, last = frames+1, f.View.Turn
	}
	require.Equal(tb, r.View().Turn, last)
	return frames
}

// open returns the profile of a folder that is already there.
func open(tb testing.TB, folder store.Folder) *Profile {
	tb.Helper()
	c := New(folder, store.NewRecords(folder.Path(RecordsFile)))
	c.Pause, c.Summarize = time.Hour, func(run *Finished) string { return run.Record.Outcome }
	tb.Cleanup(func() { assert.NoError(tb, c.Records.Close()) })
	return c
}

package profile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/bot"
	"knell/game/content"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/internal/testsize"
)

func TestARunThatIsKilledAgainAndAgainIsTheSameRun(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	for round := 1; round <= testsize.Pick(12, 100) && !r.ended(); round++ {
		playTo(t, r, r.View().Turn+round*37%90)
		if r.ended() {
			break
		}
		turn, hash, notes := r.View().Turn, r.game.Hash(), fmt.Sprintf(`{"round":%d}`, round)
		r.KeepNotes([]byte(notes))
		if round%3 == 0 {
			require.NoError(t, r.Close())
		}
		kill(r)
		r = resume(t, c)
		require.Equal(t, turn, r.View().Turn)
		require.Equal(t, hash, r.game.Hash())
		require.JSONEq(t, notes, string(r.Notes()))
		require.Equal(t, turn+1, countPast(t, r))
		require.Empty(t, r.Notices())
	}
	recorded := abandon(t, r)
	assert.Equal(t, r.View().Turn+1, recorded.Frames())
	require.NoError(t, recorded.Verify(t.Context()))
}

func TestARunIsKeptBeforeItsFirstSyncedSnapshot(t *testing.T) {
	c := newProfile(t)
	r, err := c.Start(seed(1))
	require.NoError(t, err)
	r.RecordTurn()
	r.timer.Stop()
	r.Step(wait)
	kill(r)
	assert.Equal(t, 1, resume(t, c).View().Turn)
}

func TestATurnThatIsNeverSettledIsKeptAllTheSame(t *testing.T) {
	c := newProfile(t)
	r, err := c.Start(seed(1))
	require.NoError(t, err)
	r.Step(wait)
	r.Step(wait)
	kill(r)

	recorded := abandon(t, resume(t, c))
	assert.Equal(t, 4, recorded.Frames(), "the arrival, two waits and the end")
	require.NoError(t, recorded.Verify(t.Context()))
}

func TestASnapshotThatFallsDueDuringAFrameFollowsIt(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	r.Step(wait)
	r.checkpoint()
	assert.Equal(t, 0, snapshotTurn(c))
	settle(t, r)
	assert.Equal(t, 1, snapshotTurn(c))
}

func TestWhenSnapshotsAreTaken(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	for r.View().Depth == 1 || r.View().Turn < snapshotTurns {
		depth, before := r.View().Depth, snapshotTurn(c)
		for player := bot.Careful(); r.View().Depth == depth; {
			require.False(t, r.ended(), "the bot should live to leave the first floor")
			if r.Step(player.Next(r)); r.View().Turn%snapshotTurns == 0 {
				break
			}
		}
		settle(t, r)
		require.Equal(t, r.View().Turn, snapshotTurn(c), "on a new floor, and every so many turns")
		require.Greater(t, snapshotTurn(c), before)
	}

	c.Pause = time.Millisecond
	r.Step(wait)
	r.RecordTurn()
	require.Eventually(t, func() bool { return snapshotTurn(c) == r.View().Turn }, patience, time.Millisecond, "after a pause")

	c.Pause = time.Hour
	r.Step(wait)
	require.NoError(t, r.Close())
	assert.Equal(t, r.View().Turn, snapshotTurn(c), "on exit")
}

func TestARefusedCommandIsNotATurn(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	r.Step(view.Command{Verb: view.Descend})
	assert.Empty(t, read(t, c, store.Journal))
	r.Step(wait)
	assert.Len(t, readJournal(read(t, c, store.Journal), r.progress.ID, 0), 1)
}

func TestASecondCopyCanNeitherResumeNorReplaceARun(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	_, err := c.Resume()
	require.ErrorIs(t, err, store.ErrBusy)
	_, err = c.Start(seed(2))
	require.ErrorIs(t, err, store.ErrBusy)
	r.Step(wait)
	require.NoError(t, r.Close())
	assert.Equal(t, 1, resume(t, c).View().Turn)
}

// block makes a file unwritable, even by root, until the function that it returns is called.
func block(t *testing.T, c *Profile, name string) func() {
	t.Helper()
	require.NoError(t, os.MkdirAll(c.Folder.Path(name+"/in-the-way"), 0o700))
	return func() { require.NoError(t, os.RemoveAll(c.Folder.Path(name))) }
}

func TestAFailingDiskIsToldOfAndKeepsTheLastGoodSave(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	good, unblock := read(t, c, store.Snapshot), block(t, c, store.Snapshot+".new")
	r.Step(wait)
	r.RecordTurn()
	r.checkpoint()
	require.ErrorContains(t, r.Trouble(), c.Folder.Path(store.Snapshot))
	assert.Equal(t, good, read(t, c, store.Snapshot))

	unblock()
	r.Step(wait)
	settle(t, r)
	require.NoError(t, r.Trouble())
	assert.Equal(t, 2, snapshotTurn(c))
}

func TestARunIsPlayedWithNowhereToSaveItUntilThereIs(t *testing.T) {
	c := newProfile(t)
	c.Folder = store.Folder(c.Folder.Path("data"))
	require.NoError(t, os.WriteFile(string(c.Folder), nil, 0o600))
	r := start(t, c, seed(1))
	playTo(t, r, 10)
	settle(t, r)
	require.Error(t, r.Trouble())

	require.NoError(t, os.Remove(string(c.Folder)))
	r.Step(wait)
	settle(t, r)
	require.NoError(t, r.Trouble())
	r.Step(wait)
	kill(r)
	assert.Equal(t, 12, resume(t, c).View().Turn)
}

func panicOf(do func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	do()
	return ""
}

func TestAPanicKeepsTheRunAndWritesAReportThatReproducesIt(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	playTo(t, r, 3)
	// The fault is a weapon that has lost its blow, as a mistake in the tables might have it.
	weapon := &content.Items[slices.IndexFunc(content.Items, func(i *content.Item) bool { return i.ID == inUse(&r.View().Hero, view.Weapon) })].ItemKind
	moves, hash := weapon.Moves, r.game.Hash()
	defer func() { weapon.Moves = moves }()
	for name, command := range map[string]func(view.Command){
		"step":    func(command view.Command) { r.Step(command) },
		"preview": func(command view.Command) { r.Preview(command) },
	} {
		weapon.Moves = nil
		message := panicOf(func() { command(view.Command{Verb: view.Attack, At: r.View().Hero.At.Shift(1, 0)}) })
		weapon.Moves = moves
		require.NoError(t, r.Close())
		folder := c.Folder.Path(fmt.Sprintf("crashes/%s-turn-3", r.progress.ID))
		require.Contains(t, message, "index out of range", name)
		require.Contains(t, message, folder, name)

		report, err := os.ReadFile(filepath.Join(folder, "report.txt"))
		require.NoError(t, err)
		assert.Contains(t, string(report), "knell/game/content.MoveRef.Move", "the stack of the fault itself")
		recorded, err := replay.Open(filepath.Join(folder, "crash.replay"))
		require.NoError(t, err)
		require.Equal(t, view.Attack, recorded.Crash.Verb)
		require.NoError(t, recorded.Verify(t.Context()), "with the fault mended")

		copied := resume(t, New(store.Folder(folder), nil))
		assert.Equal(t, hash, copied.game.Hash())
		kill(copied)
		require.NoError(t, os.RemoveAll(folder))
		r = resume(t, c)
		require.Equal(t, hash, r.game.Hash())
	}
}

func TestACrashReportPanicsAgainWhileTheFaultIsThere(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	blow := &r.View().Hero.Blow.Effects[0].Amount
	sound := *blow
	defer func() { *blow = sound }()
	*blow = view.Range{Min: 9, Max: 1} // which panics only when it is rolled
	message := panicOf(func() { playTo(t, r, 2000) })
	require.Contains(t, message, "invalid argument to IntN")

	recorded, err := replay.Open(c.Folder.Path(fmt.Sprintf("crashes/%s-turn-%d/crash.replay", r.progress.ID, r.progress.Turn)))
	require.NoError(t, err)
	assert.Equal(t, "invalid argument to IntN", panicOf(func() { _ = recorded.Verify(t.Context()) }))
}

func TestTheJournalIsSyncedWithinASecondAndOffTheKeysPath(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newProfile(t)
		r := start(t, c, seed(1))
		var syncing atomic.Int64 // how much of the journal the latest sync covers
		disk := make(chan error)
		r.sync = func() error {
			syncing.Store(int64(len(read(t, c, store.Journal))))
			return <-disk
		}
		r.Step(wait)
		first := r.progress.Journal
		for range 9 { // Keys that keep coming neither put the sync off nor wait for it.
			time.Sleep(time.Second / 11)
			r.Step(wait)
		}
		assert.GreaterOrEqual(t, syncing.Load(), first)
		disk <- nil
		time.Sleep(time.Second)
		assert.Equal(t, r.progress.Journal, syncing.Load())

		disk <- syscall.EIO
		synctest.Wait()
		require.ErrorIs(t, r.Trouble(), syscall.EIO)
		require.NoError(t, r.Close(), "a snapshot makes up for it")
	})
}

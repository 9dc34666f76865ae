package backup

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/store"
)

// taken is a backup, with what everyone had done when it began and when it ended.
type taken struct {
	file          string
	before, after map[account.ID]history
}

func (s *server) backUp(ctx context.Context, t *testing.T) taken {
	t.Helper()
	b := taken{file: newPath(t, "backup.zip"), before: s.histories()}
	_, err := Create(ctx, s.dir.Folder, b.file)
	require.NoError(t, err)
	b.after = s.histories()
	return b
}

// check restores a backup. Each player must be as they were at some moment while it was being made.
func (b taken) check(t *testing.T) {
	t.Helper()
	dir := data.New(restored(t, b.file))
	require.NoError(t, dir.Open())
	defer dir.Close()
	for id, after := range b.after {
		before, known := b.before[id]
		who, err := dir.Accounts.WithID(id)
		if err != nil {
			require.True(t, !known || after.deleted, "an account is lost: %v", err)
			continue
		}
		require.False(t, before.deleted, "an account has come back")
		p := dir.Profile(who, time.Now)
		turn := giveUp(t, p)
		runs := verifiedRuns(t, p)
		require.LessOrEqual(t, len(runs), len(after.runs), "a run is there twice")
		require.GreaterOrEqual(t, len(runs), len(before.runs), "a run is lost")
		require.True(t, slices.Equal(after.runs[:len(runs)], runs), "of %v there are %v", after.runs, runs)
		if len(runs) == len(before.runs) && turn >= 0 {
			assert.GreaterOrEqual(t, turn, before.turn, "turns are lost")
		}
	}
	disagreements, err := dir.Disagreements()
	require.NoError(t, err)
	assert.Empty(t, disagreements)
}

// giveUp ends the run in progress, so that it too has a replay. It returns the turn that the run was at, or -1.
func giveUp(t *testing.T, p *profile.Profile) (turn int) {
	t.Helper()
	if !p.InProgress() {
		return -1
	}
	recorded := len(recordsOf(t, p))
	run, err := p.Resume()
	require.NoError(t, err)
	assert.Empty(t, run.Notices())
	if turn = run.View().Turn; run.View().Outcome == view.Playing {
		run.Step(view.Command{Verb: view.Abandon})
		require.Len(t, recordsOf(t, p), recorded+1, "a finished run has been revived")
	}
	require.NoError(t, run.Close())
	return turn
}

func recordsOf(t *testing.T, p *profile.Profile) []store.Standing {
	t.Helper()
	standings, err := p.List(store.Query{Board: store.History, Account: p.Account, Limit: store.NoLimit})
	require.NoError(t, err)
	return standings
}

func verifiedRuns(t *testing.T, p *profile.Profile) (ids []string) {
	t.Helper()
	for _, run := range slices.Backward(recordsOf(t, p)) {
		playback, err := p.Replay(&run.Record)
		require.NoError(t, err, run.ID)
		require.NoError(t, playback.Verify(t.Context()), run.ID)
		require.Equal(t, run.Turns, playback.Frames()-1, run.ID)
		require.FileExists(t, p.SummaryPath(&run.Record))
		require.True(t, run.Ranked, run.ID)
		ids = append(ids, run.ID)
	}
	return ids
}

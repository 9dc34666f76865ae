//go:build unix

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"knell/internal/profile"
	"knell/internal/ptytest"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/internal/testsize"
)

type listedRun struct{ ID, Player, Replay string }

func (s gameServer) history(folder string) (runs []listedRun) {
	result := s.admin("scores", "--json", "--board", "history", "--limit", "100000", "--data-dir", folder)
	require.NoError(s.t, json.Unmarshal([]byte(result.Stdout), &runs), result.Stderr)
	return runs
}

// playRuns gives up one short run after another over ssh, and says when each has ended.
func (s gameServer) playRuns(ctx context.Context, name string, random *rand.Rand, ended chan<- struct{}) error {
	const mostRuns = 300
	if err := ptytest.MakeKey(s.path(name)); err != nil {
		return err
	}
	for runs := 0; runs < mostRuns && ctx.Err() == nil; runs++ {
		ssh := exec.CommandContext(s.t.Context(), "ssh", append(ptytest.SSHOptions(s.Home, s.port, name), name+"@127.0.0.1", "play", "--plain")...)
		ssh.Stdin = strings.NewReader("\n" + strings.Repeat("explore\nfight\nwait\n", random.IntN(8)) + "abandon\nyes\n")
		if output, err := ssh.CombinedOutput(); err != nil {
			return fmt.Errorf("%w: %s", err, output)
		}
		select {
		case ended <- struct{}{}:
		default:
		}
	}
	return nil
}

// internal/backup has the same test with many more moments, and without the processes.
func TestARunningServerIsBackedUpWithEveryRunOnce(t *testing.T) {
	t.Parallel()
	ptytest.Need(t, "ssh")
	s := startServer(t, ptytest.Options{Args: []string{"--data-dir", "live"}})
	playing, stop := context.WithCancel(t.Context())
	var players errgroup.Group
	defer func() { stop(); require.NoError(t, players.Wait()) }()
	ended := make(chan struct{})
	for i, name := range []string{"ann", "bert", "cora"} {
		players.Go(func() error { return s.playRuns(playing, name, rand.New(rand.NewPCG(1, uint64(i))), ended) })
	}
	go func() { _ = players.Wait(); close(ended) }() // The deferred Wait has the error.

	random := rand.New(rand.NewPCG(2, 2))
	endedBefore := make([][]listedRun, testsize.Pick(3, 20))
	for i := range endedBefore {
		for range 1 + random.IntN(3) {
			<-ended
		}
		endedBefore[i] = s.history("live")
		require.Empty(t, s.admin("backup", fmt.Sprint(i, ".zip"), "--data-dir", "live").Stderr)
	}
	stop()
	require.NoError(t, players.Wait())
	require.NotEmpty(t, endedBefore[0])
	for i, before := range endedBefore {
		folder := fmt.Sprint("restored", i)
		require.Empty(t, s.admin("restore", fmt.Sprint(i, ".zip"), "--data-dir", folder).Stderr)
		s.checkRestored(folder, before)
	}
}

// checkRestored looks for every run that had ended, and for no gap in what each player did after those.
func (s gameServer) checkRestored(folder string, ended []listedRun) {
	var ids []string
	for _, run := range s.history(folder) {
		ids = append(ids, run.ID)
		playback, err := replay.Open(run.Replay)
		require.NoError(s.t, err)
		require.NoError(s.t, playback.Verify(s.t.Context()))
	}
	for _, run := range ended {
		assert.Contains(s.t, ids, run.ID)
	}
	profiles, err := filepath.Glob(s.path(folder + "/profiles/*"))
	require.NoError(s.t, err)
	for _, files := range profiles {
		id, err := profile.RunID(store.Folder(files))
		require.NoError(s.t, err)
		ids = append(ids, id)
	}
	hasLater := map[string]bool{}
	for _, run := range s.history("live") {
		has := slices.Contains(ids, run.ID)
		assert.True(s.t, has || !hasLater[run.Player], "%s is lost", run.ID)
		hasLater[run.Player] = has
	}
}

//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/internal/store"
)

type finishedRun struct {
	store.Standing
	Summary, Replay string
}

// history returns the runs that have been recorded in a home, the latest first.
func history(t *testing.T, home string) (runs []finishedRun) {
	t.Helper()
	result := runKnell(t, "scores", "--json", "--board", "history", "--data-dir", filepath.Join(home, "data"))
	require.NoError(t, json.Unmarshal([]byte(result.Stdout), &runs), result.Stderr)
	return runs
}

func abandonRun(s *ptytest.Session) {
	s.Type("Q!")
	s.WaitFor("You abandoned the run")
}

func TestKillingTheGameAtADeathDoesNotUndoIt(t *testing.T) {
	t.Parallel()
	s := startKept(t)
	waitTurnsUntil(s, "You died")
	kill(s)

	assert.False(t, offersRun(openTitle(t, s.Home)))
	runs := history(t, s.Home)
	require.Len(t, runs, 1)
	assert.Equal(t, "died", runs[0].Outcome)
	assert.True(t, runs[0].Seeded)
	assert.FileExists(t, runs[0].Summary)
	assert.Equal(t, fmt.Sprintf("Verified: the rules give the same %d turns.\n", runs[0].Turns), runKnell(t, "replay", "--verify", runs[0].Replay).Stdout)
}

func TestSeveralProcessesRecordInOneDatabase(t *testing.T) {
	t.Parallel()
	shared := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(shared, "data"), 0o700))
	games := make([]*ptytest.Session, 5)
	for i := range games {
		games[i] = startKept(t)
		require.NoError(t, os.Symlink(filepath.Join(shared, "data", "records.db"), filepath.Join(games[i].Home, "data", "records.db")))
	}
	for _, s := range games {
		s.Type("Q!")
	}
	history(t, shared) // A reader too, while they make the file and write to it.
	for _, s := range games {
		s.WaitFor("Unranked, as the seed was chosen. Its summary and replay are")
		s.WaitFor("under Scores") // on the next line
	}
	assert.Len(t, history(t, shared), len(games))
}

func TestTheDailyRunHasOneRankedTryAndItsRecordOpens(t *testing.T) {
	t.Parallel()
	s := openTitle(t, t.TempDir())
	for _, terms := range []string{"one ranked try.  ", "practice"} {
		s.Type("y")
		s.WaitFor("The daily run of")
		s.WaitFor(terms)
		s.Type("!")
		awaitPlay(s)
		waitTo(s, 2)
		abandonRun(s)
		s.Type(ptytest.Enter)
		s.WaitFor("q Quit")
		if runs := history(t, s.Home); runs[0].Daily != time.Now().UTC().Format(time.DateOnly) {
			t.Skip("midnight has passed")
		}
	}
	runs := history(t, s.Home)
	require.Len(t, runs, 2)
	assert.Equal(t, runs[0].Seed, runs[1].Seed)
	assert.Equal(t, []bool{false, true}, []bool{runs[0].Ranked, runs[1].Ranked})

	s.Type("r" + ptytest.Tab)
	s.WaitFor("[Daily]")
	s.WaitFor("practice")
	s.Type(ptytest.Enter)
	s.WaitFor("THE BUILD")
	s.Type("\x1b[F")
	s.WaitFor("THE REPLAY, TO SHARE")
	s.Type("r")
	s.WaitFor("rewind")
	s.Type("e")
	s.WaitFor("Gave up on depth 1")
}

const format1Replay = "../internal/replay/testdata/format1.replay"

func TestTheReplayPlayer(t *testing.T) {
	t.Parallel()
	path, err := filepath.Abs(format1Replay)
	require.NoError(t, err)
	s := launch(t, ptytest.Options{Args: []string{"replay", path, "--sound-log", "sound.log"}})
	s.WaitUntil("it plays", func() bool { return shownTurn(s) >= 2 })
	awaitFile(t, filepath.Join(s.Home, "sound.log"), "step")

	const home, pageDown = "\x1b[H", "\x1b[6~"
	for _, step := range []struct{ keys, shows string }{
		{home, " 0/411"}, {"..", " 2/411"}, {",", " 1/411"}, {pageDown, " 51/411"}, {">", "394/411"}, {"<", "  0/411"},
		{"fb", "Depth 2  Turn 394"}, {"++", "20/s"}, {"r", "Rewinding"}, {" ", "Paused"}, {ptytest.Click(17, 1), "  0/411"},
		{ptytest.Click(44, 1), "210/411"}, {"i", "wielded"}, {ptytest.Esc + "m", "Messages"}, {ptytest.Esc + "?", "seed 2, 411 turns."},
		{ptytest.Esc + "e", "Gave up on depth 2"},
	} {
		s.Type(step.keys)
		s.WaitFor(step.shows)
	}
	s.Type("q")
	assert.Zero(t, s.Wait())
	s.AssertRestored()
}

func TestAReplayThatCannotBeUsedIsRefusedInOneLine(t *testing.T) {
	t.Parallel()
	sound, err := os.ReadFile(format1Replay)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "a.replay")
	refusal := func() string {
		result := runKnell(t, "replay", "--verify", path)
		assert.Equal(t, 1, result.Code)
		return result.Stderr
	}
	assert.Equal(t, "knell: cannot read "+path+": no such file or directory\n", refusal())
	require.NoError(t, os.WriteFile(path, sound[:len(sound)-1], 0o600))
	assert.Equal(t, "knell: cannot read "+path+": it is damaged\n", refusal())
	require.NoError(t, os.Truncate(path, 1<<30))
	assert.Equal(t, "knell: cannot read "+path+": it is larger than the limit of 32 MiB\n", refusal())
}

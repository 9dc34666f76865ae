//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/internal/testsize"
)

// hammer types keys of play for a time, and returns the latest turn that it saw. A ! agrees to any risk.
func hammer(s *ptytest.Session, rng *rand.Rand, span time.Duration) (seen int) {
	const keys = "hjklyubn..zoo\t\t\t>!!"
	for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(time.Duration(rng.IntN(600)) * time.Microsecond) {
		seen = max(seen, shownTurn(s))
		s.Type(string(keys[rng.IntN(len(keys))]))
	}
	return seen
}

func TestNoKillLosesATurnThatWasShown(t *testing.T) {
	t.Parallel()
	home, rng := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	moment := func(latest time.Duration) time.Duration { return time.Duration(rng.Int64N(int64(latest))) }
	shown, ended, ahead, turns := 0, 0, 0, 0
	kills := testsize.Pick(30, 200)
	for round := range kills {
		s := openTitle(t, home)
		if round > 0 && !offersRun(s) {
			// A run that is killed before its first turn may not have been written yet.
			if runs := history(t, home); shown > 0 || len(runs) != ended {
				ended++
				require.Len(t, runs, ended, "round %d: a run is gone, and must have been recorded once", round)
				require.GreaterOrEqual(t, runs[0].Turns, shown, "round %d", round)
			}
			shown = 0
		} else if round%4 == 1 { // One more kill, while the run is being loaded.
			s.Type(ptytest.Enter)
			time.Sleep(moment(15 * time.Millisecond))
			kill(s)
			if s = openTitle(t, home); !offersRun(s) { // That resume recorded a death.
				kill(s)
				continue
			}
		}

		s.Type(ptytest.Enter)
		s.WaitUntil(fmt.Sprintf("round %d resumes at turn %d or later", round, shown), func() bool { return shownTurn(s) >= shown || s.Shows("You died") })
		resumed := max(shown, shownTurn(s))
		seen := hammer(s, rng, moment(60*time.Millisecond))
		kill(s)
		require.NotContains(t, string(s.Raw()), "About your files")
		ahead += min(resumed-shown, 1)
		shown = max(resumed, seen, shownTurn(s))
		turns += shown - resumed
	}
	require.Greater(t, turns, kills, "the kills should fall in real play")
	t.Logf("%d kills over %d turns and %d deaths; %d resumed beyond the turn shown", kills, turns, ended, ahead)

	// What was pieced together from all those lives is one game, as the rules would play it straight through.
	s := openTitle(t, home)
	if offersRun(s) {
		s.Type("d!")
		awaitPlay(s)
	}
	runs := history(t, home)
	require.NotEmpty(t, runs)
	for _, run := range runs {
		require.Empty(t, runKnell(t, "replay", "--verify", run.Replay).Stderr)
	}
}

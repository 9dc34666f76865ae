//go:build unix

package e2e

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

var buildFaulty sync.Once

// faulty returns the path of the main package's test binary: the game, with the fault that KNELL_FAULT names.
func faulty(t *testing.T) string {
	t.Helper()
	path := knell.Path(t) + "-faulty"
	buildFaulty.Do(func() {
		output, err := exec.Command("go", "test", "-c", "-vet=off", "-o", path, "..").CombinedOutput()
		require.NoError(t, err, string(output))
	})
	return path
}

// startFaulty starts a run with a fault, and plays two turns of it.
func startFaulty(t *testing.T, fault string) *ptytest.Session {
	t.Helper()
	s := ptytest.Start(t, faulty(t), ptytest.Options{
		Args: []string{"--seed", "1", "--no-animation", "--data-dir", "data", "--debug-log", "debug.log"}, Env: []string{"KNELL_FAULT=" + fault},
	})
	awaitPlay(s)
	waitTo(s, 2)
	return s
}

// waitToBeHit lets turns pass until the game panics, and returns the last that it showed.
func waitToBeHit(s *ptytest.Session) (turn int) {
	for turn = shownTurn(s); ; turn++ {
		s.Type(".5"[turn%2:][:1])
		panicked := false
		s.WaitUntil("a turn passes, or the game panics", func() bool {
			panicked = bytes.Contains(s.Raw(), []byte("knell: panic"))
			return panicked || shownTurn(s) > turn
		})
		if panicked {
			return turn
		}
	}
}

func TestAPanicOnAnyGoroutineLeavesTheSameWayAndLosesNothing(t *testing.T) {
	t.Parallel()
	knockOnce := func(s *ptytest.Session) int { s.Type(knock); return 3 }
	for fault, c := range map[string]struct {
		provoke      func(*ptytest.Session) (turn int)
		cause, stack string
	}{
		"drawing":  {func(s *ptytest.Session) int { s.Resize(99, 100); return 2 }, "nil pointer", "(*Terminal).Show"},
		"terminal": {knockOnce, "the bell cracked", "main_test.go"},
		"sound":    {knockOnce, "the bell cracked", "consume"},
		"rules":    {waitToBeHit, "invalid argument to IntN", "(*Game).Step"},
	} {
		t.Run(fault, func(t *testing.T) {
			s := startFaulty(t, fault)
			turn := c.provoke(s)
			assert.Equal(t, 1, s.Wait())
			s.AssertRestored()
			assert.Regexp(t, "knell: panic: .*"+c.cause, string(s.Raw()))
			assert.Contains(t, string(s.Raw()), c.stack)
			assertStoppedInReverse(t, filepath.Join(s.Home, "debug.log"), startOrder)
			assert.Equal(t, turn, shownTurn(continueRun(t, s.Home)))
		})
	}
}

func TestTheReportOfAPanicInTheRulesReproducesIt(t *testing.T) {
	t.Parallel()
	s := startFaulty(t, "rules")
	waitToBeHit(s)
	s.Wait()
	named := regexp.MustCompile(`a report is in (\S+)`).FindSubmatch(s.Raw())
	require.NotNil(t, named, s.Text())

	verify := ptytest.Options{Home: string(named[1]), Args: []string{"replay", "--verify", "crash.replay"}, Env: []string{"KNELL_FAULT=rules"}}
	assert.Contains(t, ptytest.Run(t, faulty(t), verify).Stderr, "panic: invalid argument to IntN")
	assert.Zero(t, ptytest.Run(t, knell.Path(t), verify).Code, "with the fault mended")
}

//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

const knock = "r"

// dataArgs keep a game's files in the folder "data" of its home.
var dataArgs = []string{"--data-dir", "data", "--no-animation"}

func startKept(t *testing.T) *ptytest.Session {
	t.Helper()
	return startRun(t, ptytest.Options{Args: dataArgs})
}

// quitAt plays up to a turn, saves and quits.
func quitAt(t *testing.T, turn int) *ptytest.Session {
	t.Helper()
	s := startKept(t)
	waitTo(s, turn)
	s.Type("S")
	require.Zero(t, s.Wait())
	return s
}

// openTitle starts the game in a home that has been played in, and waits for the title screen.
func openTitle(t *testing.T, home string) *ptytest.Session {
	t.Helper()
	s := launch(t, ptytest.Options{Home: home, Args: dataArgs})
	s.WaitUntil("the title is shown", func() bool { return offersRun(s) || s.Shows("Start a run.") })
	return s
}

// offersRun reports whether Enter on the title screen would resume a run.
func offersRun(s *ptytest.Session) bool { return s.Shows("Take up your run") }

func pressContinue(s *ptytest.Session) {
	s.WaitFor("Continue the run")
	s.Type(ptytest.Enter)
	awaitPlay(s)
}

func continueRun(t *testing.T, home string) *ptytest.Session {
	t.Helper()
	s := openTitle(t, home)
	pressContinue(s)
	return s
}

// waitTo waits up to a turn, with two keys by turns so that neither is held.
func waitTo(s *ptytest.Session, turn int) {
	for shownTurn(s) < turn {
		takeTurn(s, ".5"[shownTurn(s)%2:][:1])
	}
}

func kill(s *ptytest.Session) {
	s.Signal(syscall.SIGKILL)
	s.Wait()
}

func readData(t *testing.T, home, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(home, "data", name))
	require.NoError(t, err)
	return data
}

func TestLeavingAtAnyPromptGainsAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := quitAt(t, 3)
	saved := readData(t, s.Home, "run.save")

	ways := []func(*ptytest.Session){func(s *ptytest.Session) { s.Type(ptytest.CtrlC) }, (*ptytest.Session).HangUp, kill}
	for i, prompt := range []struct{ keys, shows string }{
		{"i", "Pack "}, {"ia", "Drop"}, {"a", "Use what?"}, {"t", "Throw what?"}, {"d", "Drop what?"}, {"ta", "Throw "},
		{"x", "Look:"}, {"Q", "Abandon this run?"}, {ptytest.Esc, "Save and quit"},
	} {
		s = continueRun(t, s.Home)
		require.Equal(t, 3, shownTurn(s))
		s.Type(prompt.keys)
		s.WaitFor(prompt.shows)
		ways[i%len(ways)](s)
		s.Wait()
		require.Equal(t, saved, readData(t, s.Home, "run.save"), "after %q", prompt.keys)
	}
	assert.Equal(t, 3, shownTurn(continueRun(t, s.Home)))
}

func TestASecondCopyIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	t.Parallel()
	first := startKept(t)
	second := openTitle(t, first.Home)
	second.Type(ptytest.Enter)
	second.WaitFor("Another copy of Knell is playing this run")
	second.Type(ptytest.Esc + "d!")
	second.WaitFor("The run cannot start")

	waitTo(first, 2)
	kill(first)
	second.Type(ptytest.Esc + "o")
	awaitPlay(second)
	assert.Equal(t, 2, shownTurn(second))
}

func TestAFullDiskIsShownInPlayAndTheLastGoodSaveSurvives(t *testing.T) {
	t.Parallel()
	s := quitAt(t, 2)
	saved := readData(t, s.Home, "run.save")

	// No file may grow, as on a full disk, and this holds for root too.
	s = ptytest.Start(t, "sh", ptytest.Options{Home: s.Home, Args: append([]string{"-c", `ulimit -f 0; exec "$@"`, "sh", knell.Path(t)}, dataArgs...)})
	pressContinue(s)
	waitTo(s, 4)
	s.WaitFor("NOT SAVED: file too large")
	s.WaitQuiet(50 * time.Millisecond) // for a snapshot to fail as well
	waitTo(s, 5)
	assert.True(t, s.Shows("NOT SAVED: file too large"), s.Text())
	s.Type("S")
	s.WaitFor("Quit all the same?")
	s.Type("!")
	assert.Equal(t, 1, s.Wait())
	s.WaitFor("the run is not saved in full")

	assert.Equal(t, saved, readData(t, s.Home, "run.save"))
	assert.Equal(t, 2, shownTurn(continueRun(t, s.Home)))
}

func TestAFolderThatCannotBeWrittenIsShownFromTheFirstScreen(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{Args: []string{"--data-dir", "/dev/null/knell"}})
	s.WaitFor("NOT SAVED: not a directory")
	waitTo(s, 2)
}

func TestADamagedSaveIsNamedOnTheScreen(t *testing.T) {
	t.Parallel()
	s := quitAt(t, 3)
	spoil := func(name string) {
		require.NoError(t, os.WriteFile(filepath.Join(s.Home, "data", name), []byte("spoilt"), 0o600))
	}
	resume := func(says string) {
		s = launch(t, ptytest.Options{Home: s.Home, Args: dataArgs})
		s.WaitFor("Continue the run")
		s.Type(ptytest.Enter)
		s.WaitFor(says)
	}

	spoil("run.save")
	resume("About your files")
	s.Type(ptytest.Esc)
	awaitPlay(s)
	assert.Equal(t, 3, shownTurn(s))
	kill(s)

	spoil("run.save")
	spoil("run.previous.save")
	resume("Set it aside, and play on?")
	s.Type(ptytest.CtrlC)
	s.Wait()
	assert.Equal(t, "spoilt", string(readData(t, s.Home, "run.save")))
}

//go:build unix

package e2e

import (
	"bytes"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

// suspendUnderShell plays a turn under dash, which leaves the terminal's settings alone, and then types Ctrl-Z.
func suspendUnderShell(t *testing.T) *ptytest.Session {
	t.Helper()
	s := ptytest.Start(t, ptytest.Need(t, "dash"), ptytest.Options{
		Args: []string{"-i"}, Env: []string{"PS1=shell>", "KNELL=" + knell.Path(t)},
	})
	s.WaitFor("shell>")
	s.Type(`"$KNELL" --seed 1 --debug-log debug.log` + ptytest.Enter)
	awaitPlay(s)
	outlast(t, filepath.Join(s.Home, "debug.log"))
	takeTurn(s, ".")
	s.Type(ptytest.CtrlZ)
	s.WaitFor("Stopped")
	s.AssertRestored()
	return s
}

func TestCtrlZAndFg(t *testing.T) {
	t.Parallel()
	s := suspendUnderShell(t)
	s.Resize(100, 30)
	s.Type("fg" + ptytest.Enter)
	awaitPlay(s)
	assert.Equal(t, 1, shownTurn(s))
	assert.Contains(t, s.ChangedModes(), 2004, "pastes are bracketed again")
	takeTurn(s, ".")

	s.Type(ptytest.CtrlC)
	s.WaitUntil("the shell prompts a third time", func() bool { return bytes.Count(s.Raw(), []byte("shell>")) == 3 })
	s.AssertRestored()
}

func TestInTheBackgroundItLeavesTheTerminalAlone(t *testing.T) {
	t.Parallel()
	s := suspendUnderShell(t)
	s.Type(`bg; until jobs >jobs.txt; grep -q Stopped jobs.txt; do sleep 0.1; done; echo "stopped" again` + ptytest.Enter)
	s.WaitFor("stopped again")
	s.AssertRestored()
	s.Type("fg" + ptytest.Enter)
	awaitPlay(s)
	takeTurn(s, ".")
}

func TestAfterAStopFromOutsideItRedraws(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{})
	s.Signal(syscall.SIGSTOP)
	_, _ = s.Write([]byte("\x1b[2J"))
	s.Signal(syscall.SIGCONT)
	awaitPlay(s)
	takeTurn(s, ".")
}

func TestASuspendedGameCanBeKilled(t *testing.T) {
	t.Parallel()
	s := suspendUnderShell(t)
	s.Type("kill %1; bg" + ptytest.Enter)
	assertStoppedInReverse(t, filepath.Join(s.Home, "debug.log"), startOrder)
	s.AssertRestored()
}

func TestCtrlZWithNoShellToReturnToPlaysOn(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{})
	s.Type(ptytest.CtrlZ)
	s.WaitUntil("the game is back", func() bool { return bytes.Count(s.Raw(), []byte("\x1b[?1049h")) == 2 })
	awaitPlay(s)
	takeTurn(s, ".")
}

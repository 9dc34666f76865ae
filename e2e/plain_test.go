//go:build unix

package e2e

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

// launchPlain starts plain mode on a terminal wide enough that no answer wraps.
func launchPlain(t *testing.T, home string, args ...string) *ptytest.Session {
	t.Helper()
	return launch(t, ptytest.Options{Home: home, Args: append(args, "--plain"), Width: 250, Height: 100})
}

func converse(s *ptytest.Session, line, answer string) {
	s.Type(line + ptytest.Enter)
	s.WaitFor(answer)
}

func plainCommand(t *testing.T, home string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), knell.Path(t), "--plain", "--seed", "1")
	cmd.Env = ptytest.Environ(home)
	return cmd
}

func TestPlainModeIsOnlyLinesOfText(t *testing.T) {
	t.Parallel()
	s := launchPlain(t, t.TempDir(), "--sound-log", "sounds.log")
	s.WaitFor("type a kit")
	converse(s, "Sneak", "Depth 1")
	converse(s, "explroe", "Did you mean explore?")
	converse(s, "status", "turn 0.")
	converse(s, "  KNOCK ", "You rap on the floor.")
	converse(s, "status", "turn 1.")
	converse(s, ptytest.Up, "not text")
	converse(s, "Q", "Abandon this run")
	converse(s, "yes", "Gave up")
	s.Type("quit" + ptytest.Enter)
	assert.Zero(t, s.Wait())
	s.AssertRestored()
	assert.NotRegexp(t, `[^ -~\r\n]`, string(s.Raw()))
	awaitFile(t, filepath.Join(s.Home, "sounds.log"), "thud")
}

func TestPlainModeSavesHoweverItIsLeft(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*ptytest.Session){
		"quit":         func(s *ptytest.Session) { s.Type("S" + ptytest.Enter) },
		"end of input": func(s *ptytest.Session) { s.Type("\x04") },
		"Ctrl-C":       func(s *ptytest.Session) { s.Type("wait" + ptytest.CtrlC) },
		"SIGTERM":      func(s *ptytest.Session) { s.Signal(syscall.SIGTERM) },
		"hang-up":      (*ptytest.Session).HangUp,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := launchPlain(t, t.TempDir(), "--seed", "1", "--debug-log", "debug.log")
			s.WaitFor("Depth 1")
			converse(s, "knock", "You rap on the floor.")
			leave(s)
			require.Zero(t, s.Wait())
			awaitFile(t, filepath.Join(s.Home, "debug.log"), `stop subsystem=logs`)

			s = launchPlain(t, s.Home)
			s.WaitFor("A run is in progress.")
			converse(s, "", "You take up your run")
			converse(s, "status", "turn 1.")
		})
	}
}

func TestPlainModePlaysThroughPipes(t *testing.T) {
	t.Parallel()
	cmd := plainCommand(t, t.TempDir())
	cmd.Stdin = strings.NewReader("\ufeffWait\r\n\r\n" + strings.Repeat("x", 1<<20) + "\r\n.\r\nstatus")
	out, err := cmd.Output()
	require.NoError(t, err)
	assert.Regexp(t, `(?s)it was ignored.*turn 2\.`, string(out))
}

// This is not parallel: another test's child holds the pipe open between fork and exec, and the game's write would succeed.
func TestPlainModeLeavesCleanlyWhenItsReaderDoes(t *testing.T) {
	cmd := plainCommand(t, t.TempDir())
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	require.NoError(t, out.Close())
	_, err = in.Write([]byte("status\n"))
	require.NoError(t, err)
	assert.NoError(t, cmd.Wait())
}

func TestARunMovesBetweenPlainModeAndTheFullScreen(t *testing.T) {
	t.Parallel()
	full := startRun(t, ptytest.Options{})
	takeTurn(full, ".")
	full.Type("S")
	require.Zero(t, full.Wait())

	s := launchPlain(t, full.Home, "--seed", "2")
	s.WaitFor("Replace the run in progress?")
	converse(s, "continue", "You take up your run")
	converse(s, "log", "Turn 0: Depth 1")
	converse(s, "knock", "You rap on the floor.")
	converse(s, "quit", "Goodbye.")
	require.Zero(t, s.Wait())

	full = launch(t, ptytest.Options{Home: s.Home})
	full.WaitFor("Continue")
	full.Type(ptytest.Enter)
	awaitPlay(full)
	assert.Equal(t, 2, shownTurn(full))
}

func TestPlainModeRecordsItsRuns(t *testing.T) {
	t.Parallel()
	s := launchPlain(t, t.TempDir())
	converse(s, "scores", "You have not finished a run yet.")
	converse(s, "daily", "You have one ranked try.")
	converse(s, "yes", "You set out")
	converse(s, "new sneak", "Replace the run in progress?")
	converse(s, "yes", "You set out as the sneak")
	converse(s, "knock", "You rap on the floor.")
	converse(s, "abandon", "Abandon this run")
	converse(s, "yes", "Score 100")
	converse(s, "scores", "sneak, abandoned on depth 1 after 2 turns.")
	assert.Equal(t, 2, strings.Count(s.Text(), "abandoned on depth 1"))
}

//go:build unix

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/internal/ptytest"
)

var startOrder = []string{"logs", "store", "audio-device", "sound-service", "terminal", "game"}

// assertStoppedInReverse checks that a debug log shows these subsystems starting in order, then stopping in reverse.
func assertStoppedInReverse(t *testing.T, path string, started []string) {
	t.Helper()
	var want []string
	for _, name := range started {
		want = append(want, "msg=start subsystem="+name)
	}
	for _, name := range slices.Backward(started) {
		want = append(want, "msg=stop subsystem="+name)
	}
	log := awaitFile(t, path, "msg=stop subsystem=logs")
	assert.Equal(t, want, regexp.MustCompile(`msg=(start|stop) subsystem=.*`).FindAllString(log, -1))
}

func TestEveryWayOfLeaving(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*ptytest.Session){
		"quit":    func(s *ptytest.Session) { s.Type("S") },
		"Ctrl-C":  func(s *ptytest.Session) { s.Type(ptytest.CtrlC) },
		"SIGINT":  func(s *ptytest.Session) { s.Signal(syscall.SIGINT) },
		"SIGTERM": func(s *ptytest.Session) { s.Signal(syscall.SIGTERM) },
		"SIGHUP":  func(s *ptytest.Session) { s.Signal(syscall.SIGHUP) },
	} {
		t.Run(name, func(t *testing.T) {
			s := startRun(t, ptytest.Options{Args: []string{"--debug-log", "debug.log"}})
			assert.NotEmpty(t, s.ChangedModes())
			leave(s)
			assert.Zero(t, s.Wait())
			s.AssertRestored()
			assertStoppedInReverse(t, filepath.Join(s.Home, "debug.log"), startOrder)
		})
	}
}

func TestClosingTheWindow(t *testing.T) {
	t.Parallel()
	s := startRun(t, ptytest.Options{Args: []string{"--debug-log", "debug.log"}})
	s.HangUp()
	assert.Zero(t, s.Wait())
	assertStoppedInReverse(t, filepath.Join(s.Home, "debug.log"), startOrder)
}

func TestWithoutATerminalItSaysSoAndStopsWhatHadStarted(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "debug.log")
	result := runKnell(t, "--debug-log", log)
	assert.Equal(t, 1, result.Code)
	assert.Regexp(t, `^knell: .*must be a terminal.*\n$`, result.Stderr)
	assert.Empty(t, result.Stdout)
	assertStoppedInReverse(t, log, startOrder[:slices.Index(startOrder, "terminal")])
}

func TestWhatCannotWorkIsSaidBeforeTheScreenOpens(t *testing.T) {
	t.Parallel()
	for want, options := range map[string]ptytest.Options{
		"cannot write the debug log: open nowhere/a.log": {Args: []string{"--debug-log", "nowhere/a.log"}},
		"cannot write the sound log: open .":             {Args: []string{"--sound-log", "."}},
		"this terminal cannot move its cursor":           {Env: []string{"TERM=dumb"}},
	} {
		s := launch(t, options)
		assert.Equal(t, 1, s.Wait())
		assert.Contains(t, s.Text(), "knell: "+want)
		assert.NotContains(t, string(s.Raw()), "\x1b")
	}
}

//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

// buildWithFault builds a game that panics in the middle of drawing a frame 99 columns wide. The fault is laid over the
// source as it compiles, so the real program has no hook for it.
func buildWithFault(t *testing.T) string {
	t.Helper()
	const place = "image.Point) error {\n"
	original, err := filepath.Abs("../ui/term/display.go")
	require.NoError(t, err)
	source, err := os.ReadFile(original)
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(source), place))

	folder := t.TempDir()
	faulty, overlay := filepath.Join(folder, "faulty.go"), filepath.Join(folder, "overlay.json")
	changed := strings.Replace(string(source), place, place+`if size.X == 99 { panic("the bell cracked") }`+"\n", 1)
	require.NoError(t, os.WriteFile(faulty, []byte(changed), 0o600))
	replace, err := json.Marshal(map[string]map[string]string{"Replace": {original: faulty}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(overlay, replace, 0o600))
	return ptytest.NewBinary("..", folder, "-overlay", overlay).Path(t)
}

func TestAPanicLeavesTheSameWayAndIsShownAfterwards(t *testing.T) {
	t.Parallel()
	s := ptytest.Start(t, buildWithFault(t), ptytest.Options{Args: []string{"--seed", "1", "--debug-log", "debug.log"}})
	awaitPlay(s)
	s.Resize(99, 100)

	assert.Equal(t, 1, s.Wait())
	s.AssertRestored()
	assert.Contains(t, s.Text(), "knell: panic: the bell cracked")
	assert.Contains(t, s.Text(), "repaint", "the stack")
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

package lifecycle_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/lifecycle"
)

var errBroken = errors.New("broken")

// trace runs subsystems a, b and c, with a fault in one step, and returns the steps taken.
func trace(t *testing.T, faulty string, fault func() error) (string, error) {
	t.Helper()
	var steps []string
	step := func(name string) func() error {
		return func() error {
			if steps = append(steps, name); name == faulty {
				return fault()
			}
			return nil
		}
	}
	err := lifecycle.Run(t.Context(), slog.New(slog.DiscardHandler), []lifecycle.Subsystem{
		{Name: "a", Start: step("+a"), Stop: step("-a")},
		{Name: "b", Start: step("+b"), Stop: step("-b")},
		{Name: "c", Start: step("+c"), Stop: step("-c"), Run: func(context.Context) error { return step("run")() }},
	})
	return strings.Join(steps, " "), err
}

func TestWhatStartedIsStoppedInReverseWhateverFails(t *testing.T) {
	const all = "+a +b +c run -c -b -a"
	for faulty, want := range map[string]string{
		"+a": "+a", "+b": "+a +b -a", "+c": "+a +b +c -b -a", "run": all, "-c": all, "-b": all, "-a": all,
	} {
		steps, err := trace(t, faulty, func() error { return errBroken })
		assert.Equal(t, want, steps)
		require.ErrorIs(t, err, errBroken)

		steps, err = trace(t, faulty, func() error { panic("cracked") })
		assert.Equal(t, want, steps)
		var panicked *lifecycle.PanicError
		require.ErrorAs(t, err, &panicked)
		assert.Equal(t, "cracked", panicked.Value)
		assert.Contains(t, string(panicked.Stack), "lifecycle_test.go")
	}
}

func TestBeingToldToLeaveIsNoError(t *testing.T) {
	steps, err := trace(t, "run", func() error { return context.Canceled })
	require.NoError(t, err)
	assert.Equal(t, "+a +b +c run -c -b -a", steps)
}

func TestTheLogRecordsItsOwnStartAndStopAfterWhatItHeld(t *testing.T) {
	path := filepath.Join(t.TempDir(), "debug.log")
	require.NoError(t, os.WriteFile(path, []byte("earlier\n"), 0o600))
	var logs lifecycle.Logs
	log := logs.Add("debug log", path)
	require.NoError(t, lifecycle.Run(t.Context(), log, []lifecycle.Subsystem{{Name: "logs", Start: logs.Open, Stop: logs.Close}}))

	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Regexp(t, `^earlier\n.* msg=start subsystem=logs\n.* msg=stop subsystem=logs\n$`, string(text))
}

func TestAnUnwritableLogIsNamed(t *testing.T) {
	var logs lifecycle.Logs
	logs.Add("debug log", filepath.Join(t.TempDir(), "fine"))
	log := logs.Add("sound log", t.TempDir())
	err := lifecycle.Run(t.Context(), log, []lifecycle.Subsystem{{Name: "logs", Start: logs.Open, Stop: logs.Close}})
	assert.ErrorContains(t, err, "cannot write the sound log")
}

package play

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/internal/profile"
	"knell/internal/store"
	"knell/internal/summary"
)

// input is one request, as each front end takes it.
type input struct{ keys, line string }

var (
	explore = input{"o", "o"}
	wait    = input{".", "wait"}
	yes     = input{"!", "yes"}
	daily   = input{"y", "daily"}
	resume  = input{"o", "continue"}
	abandon = input{"Q", "abandon"}
	newRun  = input{"d", "new fighter"}
	dismiss = input{"\r", "status"} // closes a notice
)

// frontEnd is a session of either sort.
type frontEnd struct {
	// give returns what is on the screen after some inputs, or the answer to the last, on one line.
	give  func(inputs ...input) string
	leave func()
}

// until repeats an input until some text is shown.
func (f frontEnd) until(t *testing.T, in input, text string) (shown string) {
	t.Helper()
	for i := 0; i < 50 && !strings.Contains(shown, text); i++ {
		shown = f.give(in)
	}
	require.Contains(t, shown, text)
	return shown
}

var frontEnds = map[string]func(*testing.T, Player) frontEnd{"full screen": openFullScreen, "plain": openPlain}

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("│", " ", "▲", " ", "▀", " ").Replace(text)), " ")
}

func openFullScreen(t *testing.T, player Player) frontEnd {
	t.Helper()
	r := newRig(t, newTerminal(), player)
	t.Cleanup(r.leave)
	return frontEnd{leave: r.leave, give: func(inputs ...input) string {
		for _, in := range inputs {
			r.press(in.keys)
		}
		return oneLine(r.screen.String())
	}}
}

// answers receives each of plain mode's answers, which are written whole.
type answers chan string

func (a answers) Write(p []byte) (int, error) {
	a <- string(p)
	return len(p), nil
}

func openPlain(t *testing.T, player Player) frontEnd {
	t.Helper()
	in, typing := io.Pipe()
	out := make(answers)
	go func() {
		defer close(out)
		_ = Plain(t.Context(), in, out, player)
	}()
	last := <-out
	leave := func() {
		require.NoError(t, typing.Close())
		for answer := range out { // until it has saved
			last = answer
		}
	}
	t.Cleanup(leave)
	return frontEnd{leave: leave, give: func(inputs ...input) string {
		for _, in := range inputs {
			_, err := io.WriteString(typing, in.line+"\n")
			require.NoError(t, err)
			last = <-out
		}
		return oneLine(last)
	}}
}

// withProfile returns a player whose runs are kept.
func withProfile(t *testing.T) Player {
	t.Helper()
	return inFolder(t, t.TempDir())
}

func inFolder(t *testing.T, folder string) Player {
	t.Helper()
	player := newPlayer(nil)
	records := store.NewRecords(filepath.Join(folder, profile.RecordsFile))
	t.Cleanup(func() { require.NoError(t, records.Close()) })
	player.Profile = profile.New(store.Folder(folder), records)
	player.Profile.Summarize = summary.Text
	return player
}

//go:build unix

package e2e

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

func TestInsideTmuxAndScreen(t *testing.T) {
	t.Parallel()
	for program, args := range map[string][]string{
		"tmux":   {"-f", os.DevNull, "start", ";", "set", "-g", "destroy-unattached", "on", ";", "new"},
		"screen": {"-c", "screenrc"},
	} {
		t.Run(program, func(t *testing.T) {
			home, err := os.MkdirTemp("", "knell") //nolint:usetesting // A socket's path must be short.
			require.NoError(t, err)
			t.Cleanup(func() { _ = os.RemoveAll(home) })
			require.NoError(t, os.WriteFile(home+"/screenrc", []byte("autodetach off\n"), 0o600))
			s := ptytest.Start(t, ptytest.Need(t, program), ptytest.Options{
				Args: append(args, knell.Path(t), "--seed", "1", "--no-animation"), Home: home, Height: 25,
				Env: []string{"TMUX_TMPDIR=" + home, "SCREENDIR=" + home, "COLORTERM=truecolor"},
			})
			awaitPlay(s)

			s.Type(ptytest.Paste("..."))
			assertNothingHappened(t, s)
			takeTurn(s, "\x1b[E")
			takeTurn(s, "\x1bOu")

			openPack(s)
			s.Type("\x1b")
			s.WaitGone("Pack ")
			openPack(s)
			s.Type("\x1b.") // As tmux sends any key that comes within 500 ms of Esc.
			s.WaitFor("Turn 3")

			s.Resize(60, 15)
			s.WaitGone("Turn 3")
			s.Resize(120, 40)
			s.WaitFor("Turn 3")

			s.Type(ptytest.CtrlC)
			assert.Zero(t, s.Wait())
		})
	}
}

func openPack(s *ptytest.Session) {
	awaitPlay(s)
	s.Type("i")
	s.WaitFor("Pack ")
}

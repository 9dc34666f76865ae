//go:build linux && amd64

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/internal/testsize"
)

// Go's runtime needs this function, which Wine 8 has only under an older name.
const randomLibrary = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

// installUnderWine builds knell.exe in home, beside a new Wine prefix, and returns the environment to run it in.
func installUnderWine(t *testing.T, home string) (env []string) {
	t.Helper()
	wine, compiler := ptytest.Need(t, "wine"), ptytest.Need(t, "x86_64-w64-mingw32-gcc")
	prefix, exports := filepath.Join(home, "prefix"), filepath.Join(home, "random.def")
	env = []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all"}
	run := func(environ []string, program string, args ...string) {
		cmd := exec.Command(program, args...)
		cmd.Env, cmd.Stderr = environ, os.Stderr
		require.NoError(t, cmd.Run(), program)
	}
	t.Cleanup(func() { run(ptytest.Environ(home, env...), ptytest.Need(t, "wineserver"), "--wait") })
	run(ptytest.Environ(home, env...), wine, "wineboot", "--init")
	require.NoError(t, os.WriteFile(exports, []byte(randomLibrary), 0o600))
	run(nil, compiler, "-shared", "-nostdlib", "-Wl,--entry=0", exports, "-o", filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"))
	run(append(os.Environ(), "GOOS=windows", "CGO_ENABLED=0", "GOFLAGS="), "go", "build", "-buildvcs=false", "-o", filepath.Join(home, "knell.exe"), "..")
	return env
}

// Wine's console prints escape sequences instead of obeying them, so the Windows game is judged by the run that it saves.
func TestTheWindowsBuildPlaysAsTheLinuxOneDoes(t *testing.T) {
	if testsize.Pick(0, 1) == 0 {
		t.Skip("set KNELL_LONG=1 to play under Wine")
	}
	home := t.TempDir()
	env := installUnderWine(t, home)
	keys := ".5" + ptytest.Right + "h" + ptytest.Down + "8l" + ptytest.Left
	playAndResume := func(folder, program string, args ...string) *ptytest.Session {
		args = append(args, "--seed", "1", "--no-animation", "--mute", "--data-dir", folder, "--debug-log", folder+".log")
		s := ptytest.Start(t, program, ptytest.Options{Args: args, Home: home, Env: env})
		awaitFile(t, filepath.Join(home, folder+".log"), "msg=start subsystem=game")
		s.Type(keys + "i\x1b")
		s.WaitQuiet(time.Second) // Esc is a key only if a pause follows it.
		s.Type(".S")
		require.Zero(t, s.Wait())

		s = launch(t, ptytest.Options{Args: []string{"--no-animation", "--data-dir", folder}, Home: home})
		s.WaitFor("Continue")
		s.Type(ptytest.Enter)
		awaitPlay(s)
		return s
	}
	linux, windows := playAndResume("linux", knell.Path(t)), playAndResume("windows", ptytest.Need(t, "wine"), "knell.exe")
	assert.Equal(t, 9, shownTurn(windows), "one turn for each step or wait")
	assert.Equal(t, linux.Text(), windows.Text())
}

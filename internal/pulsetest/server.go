// Package pulsetest runs a private PulseAudio server with a null sink, and
// records what is played on it, so that tests can check real output.
//
//	server := pulsetest.Start(t)
//	recorder := server.Record(t)
//	cmd.Env = append(cmd.Env, server.Env()...)
//	... make a sound ...
//	heard := recorder.Next(t)
//	left, right := heard.Levels()
//
// Tests skip if pulseaudio or parec is not installed.
package pulsetest

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/internal/testsize"
)

// patience is generous, for the sake of a loaded machine.
const patience = 30 * time.Second

// Server is a PulseAudio server that lasts as long as its test.
type Server struct {
	dir  string
	kill func()
}

// Start starts a server, and waits until it takes connections.
func Start(tb testing.TB) *Server {
	tb.Helper()
	if runtime.GOOS != "linux" {
		tb.Skip("only Linux plays through PulseAudio")
	}
	for _, program := range []string{"pulseaudio", "parec"} {
		if _, err := exec.LookPath(program); err != nil {
			testsize.Skipf(tb, "%s is not installed", program)
		}
	}
	dir, err := os.MkdirTemp("", "pulse") //nolint:usetesting // A test's own folder can be too long a path for a socket.
	require.NoError(tb, err)
	tb.Cleanup(func() { os.RemoveAll(dir) })
	s := &Server{dir: dir}
	s.Restart(tb)
	return s
}

// Restart starts the server again, at the same address, after Kill.
func (s *Server) Restart(tb testing.TB) {
	tb.Helper()
	// Without rewinds, the sink runs at most 50 ms ahead and never takes back
	// what the recorder has already been given.
	s.kill = launch(tb, s.command("pulseaudio",
		"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"-L", "module-null-sink sink_name=null rate=44100 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket()))
	require.Eventually(tb, func() bool {
		conn, err := net.Dial("unix", s.socket())
		return err == nil && conn.Close() == nil
	}, patience, 5*time.Millisecond, "pulseaudio did not start")
}

// Kill ends the server without warning.
func (s *Server) Kill() { s.kill() }

// Env returns the variables that make a program play on this server, even if
// the test itself runs in an SSH login. Append them to the program's others.
func (s *Server) Env() []string {
	return []string{"PULSE_SERVER=unix:" + s.socket(), "SSH_CONNECTION=", "SSH_TTY="}
}

// Setenv makes the test's own process play on this server.
func (s *Server) Setenv(tb testing.TB) {
	tb.Helper()
	for _, variable := range s.Env() {
		name, value, _ := strings.Cut(variable, "=")
		tb.Setenv(name, value)
	}
}

func (s *Server) socket() string { return filepath.Join(s.dir, "native") }

func (s *Server) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(s.Env(), "HOME="+s.dir, "XDG_RUNTIME_DIR="+s.dir)
	return cmd
}

// launch starts cmd, and returns a way to end it before the test does.
func launch(tb testing.TB, cmd *exec.Cmd) (kill func()) {
	tb.Helper()
	require.NoError(tb, cmd.Start())
	kill = func() {
		_ = cmd.Process.Kill() // Both fail if it has ended already.
		_ = cmd.Wait()
	}
	tb.Cleanup(kill)
	return kill
}

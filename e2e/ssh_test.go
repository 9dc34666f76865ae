//go:build unix

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/internal/pulsetest"
	"knell/internal/testsize"
)

// sshHost is an OpenSSH server on loopback, whose folder holds its keys.
type sshHost struct {
	folder   string
	listener *net.TCPListener
}

func newSSHHost(t *testing.T) sshHost {
	t.Helper()
	h := sshHost{folder: t.TempDir()}
	ptytest.Need(t, "ssh-keygen")
	require.NoError(t, ptytest.MakeKey(h.path("host")))
	require.NoError(t, ptytest.MakeKey(h.path("player")))
	config := fmt.Sprintf("HostKey %s\nAuthorizedKeysFile %s\nStrictModes no\nPermitUserRC no\nAuthenticationMethods publickey\n",
		h.path("host"), h.path("player.pub"))
	require.NoError(t, os.WriteFile(h.path("config"), []byte(config), 0o600))
	if output, err := exec.Command(ptytest.Need(t, "sshd"), "-t", "-f", h.path("config")).CombinedOutput(); err != nil {
		if strings.Contains(string(output), "privilege separation") {
			testsize.Skipf(t, "sshd is not set up to run as root: %s", output)
		}
		t.Fatalf("sshd: %v: %s", err, output)
	}

	var err error
	h.listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	t.Cleanup(func() { _ = h.listener.Close() })
	return h
}

func (h sshHost) path(name string) string { return filepath.Join(h.folder, name) }

// play runs the game under `ssh -t`. sshd is handed the connection as by inetd, so that no port need be guessed.
func (h sshHost) play(t *testing.T, env ...string) *ptytest.Session {
	t.Helper()
	remote := append(append([]string{"env"}, ptytest.Environ(h.folder, env...)...),
		knell.Path(t), "--seed", "1", "--debug-log", h.path("debug.log"), "--sound-log", h.path("sound.log"))
	_, port, _ := net.SplitHostPort(h.listener.Addr().String())
	s := ptytest.Start(t, ptytest.Need(t, "ssh"), ptytest.Options{
		Args: append(ptytest.SSHOptions(h.folder, port, "player"), "-t", "127.0.0.1", "exec '"+strings.Join(remote, "' '")+"'"),
	})

	require.NoError(t, h.listener.SetDeadline(time.Now().Add(ptytest.Patience)))
	conn, err := h.listener.AcceptTCP()
	require.NoError(t, err)
	defer conn.Close()
	socket, err := conn.File()
	require.NoError(t, err)
	defer socket.Close()
	sshd := exec.CommandContext(t.Context(), ptytest.Need(t, "sshd"), "-i", "-f", h.path("config"))
	sshd.Stdin, sshd.Stdout = socket, socket
	require.NoError(t, sshd.Start())
	t.Cleanup(func() { _ = sshd.Wait() })

	awaitPlay(s)
	outlast(t, h.path("debug.log"))
	return s
}

func TestUnderSSHItPlaysResizesAndQuits(t *testing.T) {
	t.Parallel()
	s := newSSHHost(t).play(t)
	takeTurn(s, "\x1b[E")
	s.Resize(60, 15)
	s.WaitGone("Turn 1")
	s.Resize(120, 40)
	s.WaitFor("Turn 1")
	takeTurn(s, ".")

	s.Type(ptytest.CtrlC)
	assert.Zero(t, s.Wait())
	s.AssertRestored()
}

func TestUnderSSHAHangUpStopsEverything(t *testing.T) {
	t.Parallel()
	host := newSSHHost(t)
	host.play(t).Signal(os.Kill)
	assertStoppedInReverse(t, host.path("debug.log"), startOrder)
}

func TestUnderSSHTheHostsSpeakerIsLeftAlone(t *testing.T) {
	t.Parallel()
	host := newSSHHost(t)
	speaker := slices.DeleteFunc(pulsetest.Start(t).Env(), func(entry string) bool { return strings.HasPrefix(entry, "SSH_") })
	s := host.play(t, speaker...)
	makeNoise(s)
	assert.NotContains(t, awaitFile(t, host.path("sound.log"), "muted.*SSH"), "played")
	awaitSoundStatus(s, "off: SSH login")
}

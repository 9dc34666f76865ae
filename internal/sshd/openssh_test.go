//go:build unix

package sshd

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/host/limit"
	"knell/internal/ptytest"
	"knell/internal/replay"
)

// openSSH is the real client, with a folder of keys.
type openSSH struct {
	h      *rig
	folder string
	keys   []string
}

func newOpenSSH(h *rig) openSSH { return openSSH{h: h, folder: h.t.TempDir()} }

// with returns a client that offers some keys, each of which is made at its first mention.
func (o openSSH) with(keys ...string) openSSH {
	o.keys = keys
	ptytest.Need(o.h.t, "ssh-keygen")
	for _, key := range keys {
		require.NoError(o.h.t, ptytest.MakeKey(filepath.Join(o.folder, key)))
	}
	return o
}

func (o openSSH) options(args []string) ptytest.Options {
	_, port, _ := net.SplitHostPort(o.h.ssh.Addr().String())
	own := []string{"-o", "HostName=127.0.0.1", "-o", "BatchMode=no"} // The first value counts, and a guest logs in interactively.
	return ptytest.Options{Args: slices.Concat(own, ptytest.SSHOptions(o.folder, port, o.keys...), args)}
}

func (o openSSH) start(args ...string) *ptytest.Session {
	return ptytest.Start(o.h.t, ptytest.Need(o.h.t, "ssh"), o.options(args))
}

func (o openSSH) run(args ...string) ptytest.Result {
	return ptytest.Run(o.h.t, ptytest.Need(o.h.t, "ssh"), o.options(args))
}

func TestOpenSSHFromTheLobbyToAReplay(t *testing.T) {
	client := newOpenSSH(start(t))
	alice := client.with("alice")
	s := alice.start("alice@host")
	s.WaitFor("Name  alice")
	s.Type("\r")
	s.WaitFor("Welcome, alice.")
	s.Type("\r")
	s.WaitFor("Turn 0")
	spectator := client.start("-t", "host", "watch", "alice")
	s.WaitFor("1 watching")
	s.Type(".")
	spectator.WaitFor("Turn 1")
	s.Resize(60, 15)
	s.WaitFor("This window is 60x15")

	s.Signal(os.Kill)
	spectator.WaitFor("who has left")
	s = alice.start("-t", "host", "play")
	s.WaitFor("Turn 1")
	s.Type("Q!")
	s.WaitFor("Score")
	s.Type(ptytest.CtrlC)
	assert.Zero(t, s.Wait())
	s.AssertRestored()

	assert.Contains(t, client.run("host", "scores", "--json").Stdout, `"player": "alice"`)
	r, err := replay.Decode([]byte(alice.run("host", "replay").Stdout))
	require.NoError(t, err)
	require.NoError(t, r.Verify(t.Context()))
}

func TestOpenSSHFindsTheAccountAmongSeveralKeys(t *testing.T) {
	h := start(t)
	client := newOpenSSH(h)
	require.Zero(t, client.with("first", "second").run("alice@host", "play", "--plain").Code)
	assert.Contains(t, client.with("first").run("host", "keys").Stdout, "(in use)")
	assert.Contains(t, client.with("second").run("host", "keys").Stderr, "needs an account")
	assert.Contains(t, client.with("second", "third", "first").run("-o", "BatchMode=yes", "host", "keys").Stdout, "(in use)")

	// With its private half gone, a key is still offered.
	proofless := client.with("first")
	withOwn := client.with("second", "first")
	require.NoError(t, os.Remove(filepath.Join(client.folder, "first")))
	assert.Contains(t, proofless.run("host", "keys").Stderr, "needs an account")
	assert.Contains(t, withOwn.run("host", "keys").Stderr, "needs an account")
	assert.Equal(t, []string{"alice"}, h.names())
}

func TestOpenSSHWithNoKeyIsAGuest(t *testing.T) {
	client := newOpenSSH(start(t))
	s := client.start("-t", "host", "play")
	s.WaitFor("Turn 0")
	s.Type(".S")
	assert.Zero(t, s.Wait())
	client.with("any").start("-t", "-o", "BatchMode=yes", "guest@host", "resume", codeIn(t, s.Text())).WaitFor("Depth 1")
}

func TestOpenSSHShowsWhyItIsTurnedAway(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.PerAddress = 1 })
	h.person("alice").play()
	assert.Contains(t, newOpenSSH(h).run("host", "scores").Stderr, "Too many connections from your address: the limit is 1")
}

func TestOpenSSHLooksPastAStrangersKeyAndItsCertificate(t *testing.T) {
	h := start(t)
	client := newOpenSSH(h).with("authority", "work")
	require.Zero(t, client.with("own").run("host", "register", "alice").Code)
	sign := exec.Command(ptytest.Need(t, "ssh-keygen"), "-q", "-s", "authority", "-I", "work", "work.pub")
	sign.Dir = client.folder
	require.NoError(t, sign.Run())
	assert.Contains(t, client.with("work", "own").run("host", "keys").Stdout, "(in use)")

	require.Zero(t, client.with("work").run("host", "register", "bob").Code)
	require.NoError(t, os.Remove(filepath.Join(client.folder, "work-cert.pub")))
	assert.Contains(t, client.with("work").run("host", "keys").Stdout, "(in use)", "a key outlasts its certificate")
}

//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/ptytest"
	"knell/internal/pulsetest"
)

// The name of each test here starts with TestServe, by which .ci/run picks them for the race detector.

// gameServer is `knell serve` on a free port of loopback. Its home holds its files, and a player's key.
type gameServer struct {
	*ptytest.Session
	t                 testing.TB
	port, fingerprint string
}

var serveArgs = []string{"serve", "--listen", "127.0.0.1:0", "--debug-log", "debug.log"}

func startServer(tb testing.TB, options ptytest.Options) gameServer {
	tb.Helper()
	options.Args = slices.Concat(serveArgs, options.Args)
	return awaitServer(tb, launch(tb, options))
}

func awaitServer(tb testing.TB, session *ptytest.Session) gameServer {
	tb.Helper()
	s := gameServer{Session: session, t: tb}
	s.WaitUntil("it says where it is", func() bool {
		said := regexp.MustCompile(`listening on 127.0.0.1:(\d+)\s+Its host key is (SHA256:\S{43})`).FindStringSubmatch(s.Text())
		if said != nil {
			s.port, s.fingerprint = said[1], said[2]
		}
		return said != nil
	})
	ptytest.Need(tb, "ssh-keygen")
	require.NoError(tb, ptytest.MakeKey(s.path("key")))
	return s
}

func (s gameServer) path(name string) string { return filepath.Join(s.Home, name) }

func (s gameServer) sshArgs(args ...string) []string {
	return slices.Concat(ptytest.SSHOptions(s.Home, s.port, "key"), []string{"-o", "HostKeyAlias=knell"}, args)
}

func (s gameServer) play() *ptytest.Session {
	player := ptytest.Start(s.t, ptytest.Need(s.t, "ssh"), ptytest.Options{Args: s.sshArgs("-t", "alice@127.0.0.1", "play")})
	awaitPlay(player)
	return player
}

// listen plays alice's sounds on a speaker, and logs them in its home.
func (s gameServer) listen(speaker *pulsetest.Server) *ptytest.Session {
	pipeline := ptytest.Need(s.t, "ssh") + " '" + strings.Join(s.sshArgs("127.0.0.1", "sounds"), "' '") + "' | " + knell.Path(s.t) + " listen --sound-log heard.log"
	listener := ptytest.Start(s.t, ptytest.Need(s.t, "sh"), ptytest.Options{Env: speaker.Env(), Args: []string{"-c", pipeline}})
	listener.WaitFor("Sending the sounds of alice")
	return listener
}

func (s gameServer) admin(args ...string) ptytest.Result {
	return ptytest.Run(s.t, knell.Path(s.t), ptytest.Options{Args: args, Home: s.Home})
}

func TestServeLosesNothingToSIGKILLAndStopsInReverseAtSIGTERM(t *testing.T) {
	t.Parallel()
	first := startServer(t, ptytest.Options{})
	player := first.play()
	takeTurn(player, ".")
	takeTurn(player, "5")
	first.Signal(os.Kill)
	first.Wait()
	require.NoError(t, os.Remove(first.path("debug.log")))

	second := startServer(t, ptytest.Options{Home: first.Home})
	assert.Equal(t, first.fingerprint, second.fingerprint)
	player = second.play()
	assert.Equal(t, 2, shownTurn(player))
	second.Signal(syscall.SIGTERM)
	assert.Zero(t, second.Wait())
	player.Wait()
	player.WaitFor("The server is shutting down")
	player.AssertRestored()
	assertStoppedInReverse(t, second.path("debug.log"), []string{"logs", "store", "spectator-timer", "host", "ssh-server"})

	known, err := exec.Command(ptytest.Need(t, "ssh-keygen"), "-l", "-f", second.path("known_hosts")).Output()
	require.NoError(t, err)
	assert.Contains(t, string(known), second.fingerprint)
}

func TestServeIsHeardOnlyOnThePlayersSpeaker(t *testing.T) {
	t.Parallel()
	speaker := pulsetest.Start(t)
	recorder := speaker.Record(t)
	s := startServer(t, ptytest.Options{Env: speaker.Env(), Args: []string{"--sound-log", "sound.log"}})
	player := s.play()
	listener := s.listen(speaker)
	makeNoise(player)
	left, right := recorder.Next(t).Levels()
	assert.Greater(t, min(left, right), 0.0005)
	awaitFile(t, filepath.Join(listener.Home, "heard.log"), "msg=played")
	assert.NotContains(t, awaitFile(t, s.path("sound.log"), "msg=play player=alice "), "msg=played")

	s.Signal(syscall.SIGTERM)
	assert.Zero(t, listener.Wait())
	for name, plays := range map[string]bool{"alice": true, "bob": false} {
		require.Equal(t, plays, s.admin("listen", "sound.log", "--mute", "--player", name, "--sound-log", name).Code == 0)
		assert.Equal(t, plays, strings.Contains(awaitFile(t, s.path(name), ""), "msg=play "), name)
	}
}

func TestServeObeysTheHostsCommandsWhileItRuns(t *testing.T) {
	t.Parallel()
	s := startServer(t, ptytest.Options{})
	player := s.play()
	assert.Regexp(t, `alice +player .*SHA256:`, s.admin("accounts").Stdout)
	assert.Equal(t, ptytest.Result{Stdout: "alice is banned.\n"}, s.admin("ban", "alice", "--erase-runs"))
	player.WaitFor("This account is banned")
	assert.Regexp(t, `alice +banned`, s.admin("accounts").Stdout)
	assert.Zero(t, s.admin("unban", "alice").Code)
	s.play()

	assert.Equal(t, ptytest.Result{Stdout: "alice is now Ada.\n"}, s.admin("accounts", "rename", "alice", "Ada"))
	assert.Regexp(t, `becomes Ada(?s).*ssh HOST link \w{4}-`, s.admin("accounts", "recover", "ada").Stdout)
	assert.Equal(t, 2, s.admin("accounts", "delete", "Ada").Code, "without --yes")
	player = s.play()
	assert.Equal(t, ptytest.Result{Stdout: "Ada is deleted.\n"}, s.admin("accounts", "delete", "Ada", "--yes"))
	player.WaitFor("This account has been deleted")
	assert.NotContains(t, s.admin("accounts").Stdout, "Ada")

	assert.Contains(t, s.admin("serve", "--listen", "127.0.0.1:0").Stderr, "another server is using")
	assert.Contains(t, s.admin("serve", "--listen", "127.0.0.1:"+s.port, "--data-dir", "other").Stderr, "address already in use")
	assert.Contains(t, s.admin("accounts", "--data-dir", "none").Stderr, "found no server's accounts")
}

func TestServeTellsPlayersThePublicAddress(t *testing.T) {
	t.Parallel()
	for public, want := range map[string]string{
		"knell.example": "ssh -p PORT knell.example", "knell.example:22": "ssh knell.example",
		"2001:db8::1": "ssh -p PORT 2001:db8::1", "[2001:db8::1]:2200": "ssh -p 2200 2001:db8::1",
	} {
		s := startServer(t, ptytest.Options{Args: []string{"--public-address", public}})
		help := ptytest.Run(t, ptytest.Need(t, "ssh"), ptytest.Options{Args: s.sshArgs("127.0.0.1", "help")})
		assert.Contains(t, help.Stdout, "`"+strings.Replace(want, "PORT", s.port, 1)+"` opens the lobby")
	}
}

func TestServeIsOnLoopbackByDefaultAndNamesABadLimit(t *testing.T) {
	t.Parallel()
	help := runKnell(t, "serve", "--help").Stdout
	assert.Contains(t, help, "(default 127.0.0.1:2222)")
	assert.Regexp(t, `--handshake-timeout .*default 2m`, help, "as long as OpenSSH allows")
	for _, flag := range []string{
		"listen=2222", "max-players=0", "max-window=10x10", "max-disk=lots", "idle-timeout=5", "max-name=99",
		"public-address=ssh://knell.example", "public-address=a;b", "public-address=-v", "public-address=knell.example:0",
	} {
		result := runKnell(t, "serve", "--listen=127.0.0.1:0", "--"+flag)
		name, _, _ := strings.Cut(flag, "=")
		assert.Equal(t, 2, result.Code, flag)
		assert.Regexp(t, "--"+name+".*give ", result.Stderr)
	}
}

func TestServeStopsAtAHangUpUnlessThatIsIgnored(t *testing.T) {
	t.Parallel()
	// This is what nohup does, but leaves the output on the terminal.
	ignoring := slices.Concat([]string{"-c", `trap "" HUP; exec "$0" "$@"`, knell.Path(t)}, serveArgs)
	s := awaitServer(t, ptytest.Start(t, ptytest.Need(t, "sh"), ptytest.Options{Args: ignoring}))
	s.Signal(syscall.SIGHUP)
	takeTurn(s.play(), ".")

	s = startServer(t, ptytest.Options{})
	s.Signal(syscall.SIGHUP)
	assert.Zero(t, s.Wait())
}

func TestServeRefusesABadDatabase(t *testing.T) {
	t.Parallel()
	folder := fixture.Format1(t, "server")
	records := filepath.Join(folder, "records.db")
	require.NoError(t, os.Truncate(records, 5000))
	result := runKnell(t, "serve", "--listen", "127.0.0.1:0", "--data-dir", folder)
	assert.Equal(t, 1, result.Code)
	assert.Regexp(t, "level=ERROR .*"+regexp.QuoteMeta(records), result.Stderr)
	assert.Empty(t, result.Stdout)
}

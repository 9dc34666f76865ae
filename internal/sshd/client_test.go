//go:build unix

package sshd

import (
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"knell/internal/host/account"
	"knell/internal/ptytest"
)

// person connects with Go's client.
type person struct {
	h       *rig
	name    string
	auth    []ssh.AuthMethod
	key     ssh.Signer
	version string // that the client claims, if not its own
}

// person returns someone with a new key.
func (h *rig) person(name string) person {
	_, private, _ := ed25519.GenerateKey(nil)
	return h.holderOf(name, private)
}

func (h *rig) holderOf(name string, private ed25519.PrivateKey) person {
	key, err := ssh.NewSignerFromKey(private)
	require.NoError(h.t, err)
	return person{h: h, name: name, auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, key: key}
}

// member returns someone with an account, and a run in progress.
func (h *rig) member(name string) person {
	p := h.person(name)
	p.ok("play --plain")
	return p
}

func (p person) id() account.ID { return p.h.account(p.name).ID }

// stranger returns someone with no key.
func (h *rig) stranger() person {
	silent := func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil }
	return person{h: h, name: "nobody", auth: []ssh.AuthMethod{ssh.KeyboardInteractive(silent)}}
}

// line is a connection that can stop reading, as a laptop's does when its lid is shut.
type line struct {
	net.Conn
	gate sync.RWMutex
}

func (l *line) Read(p []byte) (int, error) {
	n, err := l.Conn.Read(p)
	l.gate.RLock()
	defer l.gate.RUnlock()
	return n, err
}

func (l *line) freeze(t *testing.T) (thaw func()) {
	t.Helper()
	l.gate.Lock()
	thaw = sync.OnceFunc(l.gate.Unlock)
	t.Cleanup(thaw)
	return thaw
}

type client struct {
	*ssh.Client
	line *line
}

func (h *rig) dial() net.Conn {
	conn, err := net.Dial("tcp", h.ssh.Addr().String())
	require.NoError(h.t, err)
	h.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (p person) tryDial() (client, error) {
	l := &line{Conn: p.h.dial()}
	config := &ssh.ClientConfig{User: p.name, Auth: p.auth, ClientVersion: p.version, HostKeyCallback: ssh.FixedHostKey(p.h.ssh.hostKey.PublicKey())}
	conn, channels, requests, err := ssh.NewClientConn(l, p.h.ssh.Addr().String(), config)
	if err != nil {
		return client{}, err
	}
	return client{ssh.NewClient(conn, channels, requests), l}, nil
}

func (p person) session() (client, *ssh.Session) {
	c, err := p.tryDial()
	require.NoError(p.h.t, err)
	session, err := c.NewSession()
	require.NoError(p.h.t, err)
	return c, session
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// run gives a command with no terminal, and some lines of input.
func (p person) run(command string, input ...string) ptytest.Result {
	c, session := p.session()
	defer c.Close()
	var stdout, stderr strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(strings.Join(append(input, ""), "\n")), &stdout, &stderr
	return ptytest.Result{Code: exitCode(session.Run(command)), Stdout: stdout.String(), Stderr: stderr.String()}
}

// ok returns what a command prints, which must succeed.
func (p person) ok(command string, input ...string) string {
	p.h.t.Helper()
	result := p.run(command, input...)
	require.Zero(p.h.t, result.Code, "%s: %s", command, result.Stderr)
	return result.Stdout
}

// refused checks that a command fails, and says why.
func (p person) refused(command, why string) {
	p.h.t.Helper()
	result := p.run(command)
	require.Positive(p.h.t, result.Code, "%s: %s", command, result.Stdout)
	require.Contains(p.h.t, result.Stderr, why, command)
	require.Empty(p.h.t, result.Stdout)
}

// finish abandons the run in progress, or a new one, so that there is a record.
func (p person) finish() { p.ok("play --plain", "wait", "abandon", "yes") }

// terminal is a session with a screen.
type terminal struct {
	*ptytest.Screen
	client
	t        *testing.T
	session  *ssh.Session
	keyboard io.Writer
	code     chan int
}

// open gives a command, or none, on an xterm. Its variables are each "NAME=value".
func (p person) open(command string, variables ...string) *terminal {
	return p.openSized(command, 80, 24, variables...)
}

func (p person) openSized(command string, width, height int, variables ...string) *terminal {
	t := p.h.t
	s := &terminal{Screen: ptytest.NewScreen(t, min(width, 250), min(height, 90)), t: t, code: make(chan int, 1)}
	s.client, s.session = p.session()
	s.session.Stdout = s.Screen
	var err error
	s.keyboard, err = s.session.StdinPipe()
	require.NoError(t, errors.Join(err, s.session.RequestPty("xterm-256color", height, width, nil)))
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		require.NoError(t, s.session.Setenv(name, value))
	}
	if command == "" {
		require.NoError(t, s.session.Shell())
	} else {
		require.NoError(t, s.session.Start(command))
	}
	go func() { s.code <- exitCode(s.session.Wait()) }()
	return s
}

// play goes straight into a run.
func (p person) play(variables ...string) *terminal {
	s := p.open("play", variables...)
	s.awaitTurn(0)
	return s
}

func (s *terminal) Type(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.keyboard, keys)
	require.NoError(s.t, err)
}

// press types keys, and waits for a text.
func (s *terminal) press(keys, text string) {
	s.t.Helper()
	s.Type(keys)
	s.WaitFor(text)
}

func (s *terminal) awaitTurn(turn int) {
	s.t.Helper()
	s.WaitFor(" Turn " + strconv.Itoa(turn) + " ")
}

// takeTurn waits, by two keys in turn so that neither is taken for a held one.
func (s *terminal) takeTurn(turn int) {
	s.t.Helper()
	s.Type([]string{".", "5"}[turn%2])
	s.awaitTurn(turn)
}

// ends waits for the session to end, and checks its last words.
func (s *terminal) ends(code int, text string) {
	s.t.Helper()
	select {
	case got := <-s.code:
		require.Contains(s.t, string(s.Raw()), text)
		require.Equal(s.t, code, got, s.Text())
		require.Empty(s.t, s.ChangedModes(), "the terminal is as it was")
	case <-time.After(ptytest.Patience):
		s.t.Fatalf("the session did not end:\n%s", s.Text())
	}
}

func codeIn(t *testing.T, text string) string {
	t.Helper()
	code := regexp.MustCompile(`\w{4}-\w{4}-\w{4}-\w{4}`).FindString(text)
	require.NotEmpty(t, code, text)
	return code
}

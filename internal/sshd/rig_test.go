//go:build unix

package sshd

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"knell/internal/host"
	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/host/limit"
	"knell/internal/host/spectate"
	"knell/internal/ptytest"
	"knell/internal/store"
)

const day = 24 * time.Hour

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a server on loopback. When a test's clients have gone, it checks that the
// server, still running, is back to the goroutines and descriptors that it started with.
// So these tests cannot run in parallel.
type rig struct {
	*host.Host
	ssh           *Server
	t             *testing.T
	log, soundLog transcript
	stop          func()
	admin         *data.Dir // the folder, as a host's command opens it

	date      time.Time
	skipped   atomic.Int64 // how far its calendar has been moved on
	panicking atomic.Bool  // the next look at its calendar panics
}

func start(t *testing.T, changes ...func(*limit.Limits)) *rig {
	t.Helper()
	return startIn(t, store.Folder(t.TempDir()), changes...)
}

func startIn(t *testing.T, folder store.Folder, changes ...func(*limit.Limits)) *rig {
	t.Helper()
	return startOn(t, time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), folder, changes...)
}

func startOn(t *testing.T, date time.Time, folder store.Folder, changes ...func(*limit.Limits)) *rig {
	t.Helper()
	limits := limit.Default()
	for _, change := range changes {
		change(&limits)
	}
	h, dir, spectators := &rig{t: t, date: date}, data.New(folder), spectate.New(limits.Spectators)
	h.Host = host.New(host.Config{Limits: limits, ReportEvery: 200 * time.Millisecond, Log: h.log.logger(), SoundLog: h.soundLog.logger(), Now: h.now}, dir, spectators)
	h.ssh = New(Config{Address: "127.0.0.1:0", Out: io.Discard}, h.Host)
	require.NoError(t, dir.Open())
	spectators.Start()
	require.NoError(t, h.Start())
	require.NoError(t, h.ssh.Start())
	h.admin = data.New(folder)
	require.NoError(t, h.admin.OpenAdmin())
	h.stop = sync.OnceFunc(func() {
		err := h.ssh.Close()
		h.Close()
		spectators.Close()
		assert.NoError(t, errors.Join(err, h.admin.Close(), dir.Close()))
	})
	t.Cleanup(h.stop)

	goroutines, descriptors := goleak.IgnoreCurrent(), h.descriptors()
	t.Cleanup(func() {
		eventually(t, func(t assert.TestingT) {
			assert.LessOrEqual(t, h.descriptors(), descriptors, "descriptors")
			assert.NoError(t, goleak.Find(goroutines))
		})
		assert.NotContains(t, h.log.String(), "level=ERROR")
	})
	return h
}

func (h *rig) descriptors() int {
	folder, err := os.Open("/dev/fd")
	require.NoError(h.t, err)
	defer folder.Close()
	open, err := folder.Readdirnames(0)
	require.NoError(h.t, err)
	return len(open)
}

func (h *rig) now() time.Time {
	if h.panicking.Swap(false) {
		panic("a planted fault")
	}
	return h.date.Add(time.Duration(h.skipped.Load()))
}

func (h *rig) skip(by time.Duration) { h.skipped.Add(int64(by)) }

func (h *rig) account(name string) account.Account {
	who, err := h.admin.Accounts.Named(name)
	require.NoError(h.t, err)
	return who
}

func (h *rig) folderOf(name string) store.Folder { return h.Data.FolderOf(h.account(name).ID) }

// failed checks that the log has a failure, which is then not held against the test.
func (h *rig) failed(pattern string) {
	h.t.Helper()
	assert.Regexp(h.t, "level=ERROR "+pattern, h.log.String())
	h.log.reset()
}

func (h *rig) names() (names []string) {
	accounts, err := h.admin.Accounts.All()
	require.NoError(h.t, err)
	for _, a := range accounts {
		names = append(names, a.Name)
	}
	return names
}

// eventually tries on the test's own goroutine, where testify's would count as a leak.
func eventually(t *testing.T, check func(assert.TestingT)) {
	t.Helper()
	for deadline := time.Now().Add(ptytest.Patience); ; time.Sleep(5 * time.Millisecond) {
		var attempt failures
		if check(&attempt); len(attempt) == 0 {
			return
		}
		require.False(t, time.Now().After(deadline), strings.Join(attempt, "\n"))
	}
}

type failures []string

func (f *failures) Errorf(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }

// transcript is a stream that can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

func (s *transcript) reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.text.Reset()
}

func (s *transcript) logger() *slog.Logger { return slog.New(slog.NewTextHandler(s, nil)) }

func (s *transcript) await(t *testing.T, pattern string) {
	t.Helper()
	eventually(t, func(t assert.TestingT) { assert.Regexp(t, pattern, s.String()) })
}

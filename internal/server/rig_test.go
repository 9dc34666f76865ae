//go:build unix

package server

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

	"knell/internal/ptytest"
	"knell/internal/server/gallery"
	"knell/internal/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// host is a server on loopback. When a test's clients have gone, it checks that the
// server, still running, is back to the goroutines and descriptors that it started with.
// So these tests cannot run in parallel.
type host struct {
	*Server
	t             *testing.T
	log, soundLog transcript
	stop          func()

	skipped   atomic.Int64 // how far its calendar has been moved on
	panicking atomic.Bool  // the next look at its calendar panics
}

func newHost(t *testing.T, changes ...func(*Limits)) *host {
	t.Helper()
	return newHostIn(t, store.Folder(t.TempDir()), changes...)
}

func newHostIn(t *testing.T, folder store.Folder, changes ...func(*Limits)) *host {
	t.Helper()
	limits := DefaultLimits()
	for _, change := range changes {
		change(&limits)
	}
	h, data, spectators := &host{t: t}, NewData(folder), gallery.New(limits.Spectators)
	h.Server = New(Config{
		Address: "127.0.0.1:0", Limits: limits, ReportEvery: 200 * time.Millisecond,
		Out: io.Discard, Log: h.log.logger(), SoundLog: h.soundLog.logger(), Now: h.now,
	}, data, spectators)
	require.NoError(t, data.Open())
	spectators.Start()
	require.NoError(t, h.Start())
	h.stop = sync.OnceFunc(func() {
		err := h.Close()
		spectators.Close()
		assert.NoError(t, errors.Join(err, data.Close()))
	})
	t.Cleanup(h.stop)

	h.names() // When one process opens a database twice, SQLite keeps a descriptor for the next time.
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

// descriptors leaves out the records, which are opened at their first use.
func (h *host) descriptors() int {
	require.NoError(h.t, h.data.records.Close())
	folder, err := os.Open("/dev/fd")
	require.NoError(h.t, err)
	defer folder.Close()
	open, err := folder.Readdirnames(0)
	require.NoError(h.t, err)
	return len(open)
}

func (h *host) now() time.Time {
	if h.panicking.Swap(false) {
		panic("a planted fault")
	}
	return time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(h.skipped.Load()))
}

func (h *host) skip(by time.Duration) { h.skipped.Add(int64(by)) }

// admin is the host's folder, as a second process would open it.
func (h *host) admin() *Data { return NewData(h.data.folder) }

func (h *host) names() (names []string) {
	accounts, err := h.admin().Accounts()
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

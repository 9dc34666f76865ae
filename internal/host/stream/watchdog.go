package stream

import (
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// stallLimit is how long a write may wait for a client that is not reading.
	stallLimit = 5 * time.Second
	// hurriedLimit takes its place once the session is ending, since another may be waiting for it.
	hurriedLimit = 500 * time.Millisecond
)

// Watchdog times the writes to one client. It is safe for concurrent use.
type Watchdog struct {
	stalled func()
	sent    *atomic.Int64

	mu      sync.Mutex
	limit   time.Duration
	timer   *time.Timer
	writing int
}

// NewWatchdog returns one that adds the bytes written to sent. If a write takes too long it calls stalled, which must unblock it.
func NewWatchdog(sent *atomic.Int64, stalled func()) *Watchdog {
	return &Watchdog{stalled: stalled, sent: sent, limit: stallLimit}
}

// Guard returns a writer whose writes are timed.
func (w *Watchdog) Guard(to io.Writer) io.Writer { return guarded{to, w} }

// Hurry shortens the limit, for a write that is under way too.
func (w *Watchdog) Hurry() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.limit = hurriedLimit; w.writing > 0 {
		w.timer.Reset(w.limit)
	}
}

func (w *Watchdog) write(to io.Writer, p []byte) (int, error) {
	w.count(1)
	defer w.count(-1)
	w.sent.Add(int64(len(p)))
	return to.Write(p)
}

func (w *Watchdog) count(writes int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch w.writing += writes; {
	case w.writing == 0:
		w.timer.Stop()
	case w.timer == nil:
		w.timer = time.AfterFunc(w.limit, w.stalled)
	default:
		w.timer.Reset(w.limit)
	}
}

type guarded struct {
	to       io.Writer
	watchdog *Watchdog
}

// Write goes a packet at a time, so that a slow line is not taken for a stalled one.
func (g guarded) Write(p []byte) (written int, err error) {
	const packetSize = 16 << 10
	for packet := range slices.Chunk(p, packetSize) {
		n, err := g.watchdog.write(g.to, packet)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

package server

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

// watchdog calls stalled, which must unblock the write, if one takes too long.
type watchdog struct {
	stalled func()
	sent    *atomic.Int64

	mu      sync.Mutex
	limit   time.Duration
	timer   *time.Timer
	writing int
}

func (w *watchdog) write(to io.Writer, p []byte) (int, error) {
	w.count(1)
	defer w.count(-1)
	w.sent.Add(int64(len(p)))
	return to.Write(p)
}

// hurry shortens the limit, for a write that is under way too.
func (w *watchdog) hurry() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.limit = hurriedLimit; w.writing > 0 {
		w.timer.Reset(w.limit)
	}
}

func (w *watchdog) count(writes int) {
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

// guarded is a stream whose writes a watchdog times.
type guarded struct {
	to  io.Writer
	dog *watchdog
}

// Write goes a packet at a time, so that a slow line is not taken for a stalled one.
func (g guarded) Write(p []byte) (written int, err error) {
	const packetSize = 16 << 10
	for packet := range slices.Chunk(p, packetSize) {
		n, err := g.dog.write(g.to, packet)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

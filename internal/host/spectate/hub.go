// Package spectate carries live games to their spectators.
//
// A player's goroutine only overwrites its stream's [Frame] and, if anyone is watching,
// puts a job on the timer. When that falls due, each spectator is woken, and copies and
// draws whatever frame is then the latest on its own goroutine. So a burst of turns
// is one update, a slow spectator skips frames, and nobody waits for one.
package spectate

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"knell/game/view"
	"knell/internal/host/account"
	"knell/sched"
)

// batch is how long a turn waits for others to be shown with it.
const batch = 50 * time.Millisecond

// Hub is all of a server's live games. It is safe for concurrent use.
type Hub struct {
	room   int // for spectators
	epoch  time.Time
	pushed chan struct{}
	stop   chan struct{}
	clock  sync.WaitGroup

	mu         sync.Mutex // is never held across I/O
	streams    map[account.ID]*stream
	spectators int
	timer      sched.Timer[time.Duration, *stream]
}

// stream is one account's games. It lasts while the player or any
// spectator is there, so a player who reconnects keeps their spectators.
type stream struct {
	id          account.ID
	name        string
	broadcaster *Broadcaster
	frame       Frame
	live        bool // the frame is of a run that the broadcaster is in
	spectators  []*Spectator
	scheduled   bool
}

// New returns a Hub with room for so many spectators, which has not started.
func New(room int) *Hub {
	return &Hub{room: room, epoch: time.Now(), pushed: make(chan struct{}, 1), stop: make(chan struct{}), streams: map[account.ID]*stream{}}
}

// Start starts the timer's goroutine, which sleeps until a job is due.
func (h *Hub) Start() {
	h.clock.Go(func() {
		for {
			var due <-chan time.Time
			if wait, waiting := h.flush(); waiting {
				due = time.After(wait)
			}
			select {
			case <-due:
			case <-h.pushed:
			case <-h.stop:
				return
			}
		}
	})
}

// Close stops the timer. It follows Start.
func (h *Hub) Close() {
	close(h.stop)
	h.clock.Wait()
}

// flush runs the jobs that are due, and says how long it is until the next.
func (h *Hub) flush() (wait time.Duration, waiting bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	now := time.Since(h.epoch)
	for entry := range h.timer.Flush(now) {
		entry.Job.scheduled = false
		for _, spectator := range entry.Job.spectators {
			spectator.wake()
		}
	}
	next, waiting := h.timer.Peek()
	return next.At - now, waiting
}

// schedule has a stream's spectators woken soon. The lock must be held.
func (h *Hub) schedule(s *stream) {
	if s.scheduled || len(s.spectators) == 0 {
		return
	}
	s.scheduled = true
	h.timer.Push(time.Since(h.epoch)+batch-h.timer.Now(), 0, s)
	if h.timer.Len() == 1 { // Otherwise an earlier job will wake the goroutine.
		select {
		case h.pushed <- struct{}{}:
		default:
		}
	}
}

// forgetIfUnused forgets a stream that nobody uses. The lock must be held.
func (h *Hub) forgetIfUnused(s *stream) {
	if s.broadcaster == nil && len(s.spectators) == 0 {
		delete(h.streams, s.id)
	}
}

// Summary describes a game that is being played.
type Summary struct {
	Name, Kit, Daily        string
	Depth, Turn, Spectators int
}

// Title is the kit, or says that this is a daily run.
func (b *Summary) Title() string {
	if b.Daily != "" {
		return "daily run"
	}
	return b.Kit
}

// Games lists the games being played, the most watched and then the deepest first.
func (h *Hub) Games() []Summary {
	var games []Summary
	h.mu.Lock()
	for _, s := range h.streams {
		if f := &s.frame; s.live && f.View.Outcome == view.Playing {
			games = append(games, Summary{s.name, f.View.Kit, f.Daily, f.View.Depth, f.View.Turn, len(s.spectators)})
		}
	}
	h.mu.Unlock()
	slices.SortFunc(games, func(a, b Summary) int {
		return cmp.Or(b.Spectators-a.Spectators, b.Depth-a.Depth, strings.Compare(a.Name, b.Name))
	})
	return games
}

// Spectators returns how many are watching, in all.
func (h *Hub) Spectators() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.spectators
}

// Package gallery carries live games to their spectators.
//
// A player's goroutine only overwrites its stage's [Frame] and, if anyone is watching,
// puts a job on the timer. When that falls due, each spectator is woken, and copies and
// draws whatever frame is then the latest on its own goroutine. So a burst of turns
// is one update, a slow spectator skips frames, and nobody waits for one.
package gallery

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"knell/game/view"
	"knell/sched"
)

// batch is how long a turn waits for others to be shown with it.
const batch = 50 * time.Millisecond

// Gallery is all of a server's live games. It is safe for concurrent use.
type Gallery struct {
	room   int // for spectators
	epoch  time.Time
	pushed chan struct{}
	stop   chan struct{}
	clock  sync.WaitGroup

	mu         sync.Mutex // is never held across I/O
	stages     map[string]*stage
	spectators int
	timer      sched.Timer[time.Duration, *stage]
}

// stage is where one player's games are shown. It lasts while the player or any
// spectator is there, so a player who reconnects keeps their audience.
type stage struct {
	name       string
	performer  *Performer
	frame      Frame
	live       bool // the frame is of a run that the performer is in
	spectators []*Spectator
	scheduled  bool
}

// New returns a Gallery with room for so many spectators, which has not started.
func New(room int) *Gallery {
	return &Gallery{room: room, epoch: time.Now(), pushed: make(chan struct{}, 1), stop: make(chan struct{}), stages: map[string]*stage{}}
}

// Start starts the timer's goroutine, which sleeps until a job is due.
func (g *Gallery) Start() {
	g.clock.Go(func() {
		for {
			var due <-chan time.Time
			if wait, waiting := g.flush(); waiting {
				due = time.After(wait)
			}
			select {
			case <-due:
			case <-g.pushed:
			case <-g.stop:
				return
			}
		}
	})
}

// Close stops the timer. It follows Start.
func (g *Gallery) Close() {
	close(g.stop)
	g.clock.Wait()
}

// flush runs the jobs that are due, and says how long it is until the next.
func (g *Gallery) flush() (wait time.Duration, waiting bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Since(g.epoch)
	for entry := range g.timer.Flush(now) {
		entry.Job.scheduled = false
		for _, spectator := range entry.Job.spectators {
			spectator.wake()
		}
	}
	next, waiting := g.timer.Peek()
	return next.At - now, waiting
}

// schedule has a stage's spectators woken soon. The lock must be held.
func (g *Gallery) schedule(s *stage) {
	if s.scheduled || len(s.spectators) == 0 {
		return
	}
	s.scheduled = true
	g.timer.Push(time.Since(g.epoch)+batch-g.timer.Now(), 0, s)
	if g.timer.Len() == 1 { // Otherwise an earlier job will wake the goroutine.
		select {
		case g.pushed <- struct{}{}:
		default:
		}
	}
}

// vacate forgets a stage that nobody is at. The lock must be held.
func (g *Gallery) vacate(s *stage) {
	if s.performer == nil && len(s.spectators) == 0 {
		delete(g.stages, strings.ToLower(s.name))
	}
}

// Billing describes a game that is being played.
type Billing struct {
	Name, Kit, Daily        string
	Depth, Turn, Spectators int
}

// Title is the kit, or says that this is a daily run.
func (b *Billing) Title() string {
	if b.Daily != "" {
		return "daily run"
	}
	return b.Kit
}

// Games lists the games being played, the most watched and then the deepest first.
func (g *Gallery) Games() []Billing {
	var games []Billing
	g.mu.Lock()
	for _, s := range g.stages {
		if f := &s.frame; s.live && f.View.Outcome == view.Playing {
			games = append(games, Billing{s.name, f.View.Kit, f.Daily, f.View.Depth, f.View.Turn, len(s.spectators)})
		}
	}
	g.mu.Unlock()
	slices.SortFunc(games, func(a, b Billing) int {
		return cmp.Or(b.Spectators-a.Spectators, b.Depth-a.Depth, strings.Compare(a.Name, b.Name))
	})
	return games
}

// Spectators returns how many are watching, in all.
func (g *Gallery) Spectators() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.spectators
}

// Package relay carries each player's sounds to their listeners, as the lines of a sound log.
package relay

import (
	"log/slog"
	"slices"
	"sync"

	"knell/internal/host/account"
	"knell/sound"
)

// backlog is how many lines a listener may fall behind by. Later ones are dropped.
const backlog = 256

// Relay is all of a server's listeners, who may come before the game does. The zero value
// has none. It is safe for concurrent use.
type Relay struct {
	mu        sync.RWMutex
	listeners map[account.ID][]chan string
}

// Listen returns the lines of an account's sounds, until stop is called.
func (r *Relay) Listen(id account.ID) (lines <-chan string, stop func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.listeners == nil {
		r.listeners = map[account.ID][]chan string{}
	}
	mine := make(chan string, backlog)
	r.listeners[id] = append(r.listeners[id], mine)
	return mine, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.listeners[id] = slices.DeleteFunc(r.listeners[id], func(other chan string) bool { return other == mine })
		if len(r.listeners[id]) == 0 {
			delete(r.listeners, id)
		}
	}
}

// feed is one player's end of the relay: the writer and the level of a sound log.
type feed struct {
	*Relay
	id account.ID
}

func (f feed) heard() bool {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return len(f.listeners[f.id]) > 0
}

// Level spares the cost of wording lines that nobody is listening for.
func (f feed) Level() slog.Level {
	if f.heard() {
		return slog.LevelInfo
	}
	return slog.LevelError
}

// Write sends a line to each listener, and waits for none.
func (f feed) Write(line []byte) (int, error) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	for _, listener := range f.listeners[f.id] {
		select {
		case listener <- string(line):
		default:
		}
	}
	return len(line), nil
}

// Speaker is the speaker of an account's listeners, as a service and as its control.
type Speaker struct {
	sound.Service
	feed        feed
	howToListen string
	volume      float64
}

// Speaker returns an account's speaker, given the command that turns it on.
func (r *Relay) Speaker(id account.ID, howToListen string) *Speaker {
	f := feed{r, id}
	lines := slog.New(slog.NewTextHandler(f, &slog.HandlerOptions{Level: f}))
	return &Speaker{Service: sound.NewLogged(sound.Null{}, lines), feed: f, howToListen: howToListen}
}

// Play plays at the player's own volume.
func (s *Speaker) Play(id sound.ID, volume, pan float64) { s.Service.Play(id, volume*s.volume, pan) }

// SetVolume takes a volume from 0 to 1.
func (s *Speaker) SetVolume(volume float64) { s.volume = volume }

// Status says that someone is listening, or how to.
func (s *Speaker) Status() string {
	if s.feed.heard() {
		return "on"
	}
	return "off: run `" + s.howToListen + "`"
}

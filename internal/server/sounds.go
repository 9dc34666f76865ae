package server

import (
	"log/slog"
	"slices"
	"sync"

	"knell/sound"
)

// backlog is how many lines a listener may fall behind by. Later ones are dropped.
const backlog = 256

// relay carries each player's sounds to their listeners, who may come before the game does.
type relay struct {
	mu        sync.RWMutex
	listeners map[string][]chan string
}

func (r *relay) listen(name string) (lines <-chan string, stop func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.listeners == nil {
		r.listeners = map[string][]chan string{}
	}
	mine := make(chan string, backlog)
	r.listeners[name] = append(r.listeners[name], mine)
	return mine, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.listeners[name] = slices.DeleteFunc(r.listeners[name], func(other chan string) bool { return other == mine })
		if len(r.listeners[name]) == 0 {
			delete(r.listeners, name)
		}
	}
}

// feed is one player's end of the relay: the writer and the level of a sound log.
type feed struct {
	*relay
	name string
}

func (f feed) heard() bool {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return len(f.listeners[f.name]) > 0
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
	for _, listener := range f.listeners[f.name] {
		select {
		case listener <- string(line):
		default:
		}
	}
	return len(line), nil
}

// farSpeaker is the speaker at the other end of `sounds`, as a service and as its control.
type farSpeaker struct {
	sound.Service
	feed   feed
	listen string // the command that turns it on
	volume float64
}

func (s *session) newSpeaker(name string) *farSpeaker {
	f := feed{&s.relay, name}
	lines := slog.New(slog.NewTextHandler(f, &slog.HandlerOptions{Level: f}))
	return &farSpeaker{Service: sound.NewLogged(sound.Null{}, lines), feed: f, listen: s.howToListen(name)}
}

// howToListen is what a player runs on their own machine to hear their game.
func (s *session) howToListen(name string) string {
	request := " sounds"
	if code, guest := s.codes[name]; guest {
		request += " --code " + string(code)
	}
	return s.destination.ssh() + request + " | knell listen"
}

func (s *farSpeaker) Play(id sound.ID, volume, pan float64) { s.Service.Play(id, volume*s.volume, pan) }

func (s *farSpeaker) SetVolume(volume float64) { s.volume = volume }

func (s *farSpeaker) Status() string {
	if s.feed.heard() {
		return "on"
	}
	return "off: run `" + s.listen + "`"
}

func (s *session) soundsCommand(c *call) error {
	if c.who.Name == "" {
		return errNoAccount
	}
	lines, stop := s.relay.listen(c.who.Name)
	defer stop()
	s.remark("Sending the sounds of " + c.who.Name + "'s game, for `knell listen`. Play in another window.")
	for {
		select {
		case line := <-lines:
			s.stir()
			if err := s.print(line[:len(line)-1]); err != nil {
				return errGone
			}
		case <-s.ctx.Done():
			return nil
		}
	}
}

package spectate

import (
	"slices"
	"strings"

	"knell/internal/host/refusal"
)

// Spectator is one person who is watching a stream. It belongs to one goroutine.
type Spectator struct {
	hub    *Hub
	stream *stream
	wake   func()
	frame  Frame
}

// Watch starts watching a player. It calls wake, which must not block or
// use the Hub, when there is a new Frame.
func (h *Hub) Watch(name string, wake func()) (*Spectator, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.liveStream(name)
	switch {
	case s == nil:
		return nil, refusal.New("nobody called %.40q is playing now", name)
	case h.spectators >= h.room:
		return nil, refusal.New("the server has no room for more spectators: its limit is %d", h.room)
	}
	spectator := &Spectator{hub: h, stream: s, wake: wake}
	s.spectators = append(s.spectators, spectator)
	h.spectators++
	s.broadcaster.recount()
	return spectator, nil
}

// liveStream finds the player who is in a run under a name, in any case. The lock must be held.
func (h *Hub) liveStream(name string) *stream {
	for _, s := range h.streams {
		if s.live && strings.EqualFold(s.name, name) {
			return s
		}
	}
	return nil
}

// Frame returns the latest frame, which is good until the next call.
func (s *Spectator) Frame() *Frame {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	f, latest := &s.frame, &s.stream.frame
	latest.View.CopyTo(&f.View)
	f.Player = s.stream.name
	f.Messages, f.Daily, f.Left, f.Spectators = latest.Messages, latest.Daily, !s.stream.live, len(s.stream.spectators)
	return f
}

// Leave stops watching. It must be called once.
func (s *Spectator) Leave() {
	h, stream := s.hub, s.stream
	h.mu.Lock()
	defer h.mu.Unlock()
	stream.spectators = slices.DeleteFunc(stream.spectators, func(other *Spectator) bool { return other == s })
	h.spectators--
	stream.broadcaster.recount()
	h.forgetIfUnused(stream)
}

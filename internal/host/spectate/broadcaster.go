package spectate

import (
	"sync/atomic"

	"knell/game/view"
	"knell/internal/host/account"
	"knell/ui/control"
	"knell/ui/words"
)

// recap is how many messages a Frame carries: enough for the tallest window.
const recap = 24

// Frame is a game at one moment. Its messages are the narrator's alone, so nothing
// that the player's own screen says to them reaches a spectator.
type Frame struct {
	View     view.View
	Messages []control.Message // are only ever added to
	Daily    string            // the day whose run it is, if any

	Player     string
	Left       bool // the player has gone
	Spectators int
}

// Broadcaster is a player's side of their stream. It belongs to one goroutine.
type Broadcaster struct {
	hub        *Hub
	stream     *stream
	wake       func()
	spectators atomic.Int32

	narrator words.Narrator
	messages []control.Message
	daily    string
}

// Broadcast gives a player their stream, which any earlier Broadcaster must have left.
// It calls wake, which must not block or use the Hub, when Spectators changes.
func (h *Hub) Broadcast(who account.Account, wake func()) *Broadcaster {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.streams[who.ID]
	if s == nil {
		s = &stream{id: who.ID}
		h.streams[who.ID] = s
	}
	s.name, s.broadcaster = who.Name, &Broadcaster{hub: h, stream: s, wake: wake}
	s.broadcaster.recount()
	return s.broadcaster
}

// recount does nothing if the player is away. The lock must be held.
func (b *Broadcaster) recount() {
	if b != nil {
		b.spectators.Store(int32(len(b.stream.spectators)))
		b.hub.schedule(b.stream)
		b.wake()
	}
}

// Spectators returns how many are watching.
func (b *Broadcaster) Spectators() int { return int(b.spectators.Load()) }

// Begin starts on another run, which is the daily run of a day if that is given.
func (b *Broadcaster) Begin(daily string) {
	b.narrator, b.messages, b.daily = words.Narrator{}, nil, daily
}

// Show publishes a turn. A silent one allocates nothing, which keeps a full server's collector idle.
func (b *Broadcaster) Show(v *view.View, events []view.Event) {
	if text := b.narrator.Tell(v, events); len(text) > 0 {
		b.messages = append(b.messages, control.Message{Turn: v.Turn, Text: text})
		b.messages = b.messages[max(len(b.messages)-recap, 0):]
	}
	h, s := b.hub, b.stream
	h.mu.Lock()
	defer h.mu.Unlock()
	v.CopyTo(&s.frame.View)
	s.frame.Messages, s.frame.Daily, s.live = b.messages, b.daily, true
	h.schedule(s)
}

// Leave gives up the stream. It must be called once.
func (b *Broadcaster) Leave() {
	h, s := b.hub, b.stream
	h.mu.Lock()
	defer h.mu.Unlock()
	s.broadcaster, s.live = nil, false
	h.schedule(s)
	h.forgetIfUnused(s)
}

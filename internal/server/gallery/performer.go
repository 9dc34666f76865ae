package gallery

import (
	"strings"
	"sync/atomic"

	"knell/game/view"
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

	Left       bool // the player has gone
	Spectators int
}

// Performer is a player's side of their stage. It belongs to one goroutine.
type Performer struct {
	gallery    *Gallery
	stage      *stage
	wake       func()
	spectators atomic.Int32

	narrator words.Narrator
	messages []control.Message
	daily    string
}

// Perform gives a player their stage, which any earlier Performer must have left.
// It calls wake, which must not block or use the Gallery, when Spectators changes.
func (g *Gallery) Perform(name string, wake func()) *Performer {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.stages[strings.ToLower(name)]
	if s == nil {
		s = &stage{name: name}
		g.stages[strings.ToLower(name)] = s
	}
	s.performer = &Performer{gallery: g, stage: s, wake: wake}
	s.performer.recount()
	return s.performer
}

// recount does nothing if the player is away. The lock must be held.
func (p *Performer) recount() {
	if p != nil {
		p.spectators.Store(int32(len(p.stage.spectators)))
		p.gallery.schedule(p.stage)
		p.wake()
	}
}

// Spectators returns how many are watching.
func (p *Performer) Spectators() int { return int(p.spectators.Load()) }

// Begin starts on another run, which is the daily run of a day if that is given.
func (p *Performer) Begin(daily string) {
	p.narrator, p.messages, p.daily = words.Narrator{}, nil, daily
}

// Show publishes a turn. A silent one allocates nothing, which keeps a full server's collector idle.
func (p *Performer) Show(v *view.View, events []view.Event) {
	if text := p.narrator.Tell(v, events); len(text) > 0 {
		p.messages = append(p.messages, control.Message{Turn: v.Turn, Text: text})
		p.messages = p.messages[max(len(p.messages)-recap, 0):]
	}
	g, s := p.gallery, p.stage
	g.mu.Lock()
	defer g.mu.Unlock()
	v.CopyTo(&s.frame.View)
	s.frame.Messages, s.frame.Daily, s.live = p.messages, p.daily, true
	g.schedule(s)
}

// Leave gives up the stage. It must be called once.
func (p *Performer) Leave() {
	g, s := p.gallery, p.stage
	g.mu.Lock()
	defer g.mu.Unlock()
	s.performer, s.live = nil, false
	g.schedule(s)
	g.vacate(s)
}

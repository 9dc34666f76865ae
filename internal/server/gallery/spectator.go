package gallery

import (
	"fmt"
	"slices"
	"strings"
)

// Spectator is one person's place at a stage. It belongs to one goroutine.
type Spectator struct {
	gallery *Gallery
	stage   *stage
	wake    func()
	frame   Frame
}

// Watch takes a place at a player's stage. It calls wake, which must not block or
// use the Gallery, when there is a new Frame.
func (g *Gallery) Watch(name string, wake func()) (*Spectator, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.stages[strings.ToLower(name)]
	switch {
	case s == nil || !s.live:
		return nil, fmt.Errorf("nobody called %.40q is playing now", name)
	case g.spectators >= g.room:
		return nil, fmt.Errorf("the server has no room for more spectators: its limit is %d", g.room)
	}
	spectator := &Spectator{gallery: g, stage: s, wake: wake}
	s.spectators = append(s.spectators, spectator)
	g.spectators++
	s.performer.recount()
	return spectator, nil
}

// Name is the name of the player who is being watched.
func (s *Spectator) Name() string { return s.stage.name }

// Frame returns the latest frame, which is good until the next call.
func (s *Spectator) Frame() *Frame {
	s.gallery.mu.Lock()
	defer s.gallery.mu.Unlock()
	f, latest := &s.frame, &s.stage.frame
	latest.View.CopyTo(&f.View)
	f.Messages, f.Daily, f.Left, f.Spectators = latest.Messages, latest.Daily, !s.stage.live, len(s.stage.spectators)
	return f
}

// Leave gives up the place. It must be called once.
func (s *Spectator) Leave() {
	g, stage := s.gallery, s.stage
	g.mu.Lock()
	defer g.mu.Unlock()
	stage.spectators = slices.DeleteFunc(stage.spectators, func(other *Spectator) bool { return other == s })
	g.spectators--
	stage.performer.recount()
	g.vacate(stage)
}

// Package plain is the line-by-line interface, for screen readers and braille
// displays. It reads commands from any reader and answers on any writer, in
// lines of printable text with no prompt, colour or cursor movement.
//
// After an action it says only what has changed, the most urgent first. All else
// is there for the asking, and neither asking nor mistyping costs game time.
// Every place is given exactly, in a form that can be typed back.
//
// Like package ui, it knows the game only through package view.
package plain

import (
	"context"
	"io"

	"knell/game/auto"
	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/words"
)

// Game is a run that is being played.
type Game interface {
	View() *view.View
	Preview(view.Command) view.Preview
	Step(view.Command) []view.Event
}

// Message is what happened in one turn.
type Message struct {
	Turn int
	Text string
}

// Host keeps a player's runs. Its errors are told to the player, who plays on.
type Host interface {
	// InProgress reports whether there is a run that Start would replace.
	InProgress() bool
	// Resume takes up the run in progress, and returns its last messages.
	Resume() (Game, []Message, error)
	// Start begins a run with a kit's ID, and returns its opening events.
	Start(kit string) (Game, []view.Event, error)
	// StartDaily is Start for the run that everyone gets today.
	StartDaily() (Game, []view.Event, error)
	// News returns what has not yet been told of the run's save and record.
	News() []string
	// Scores describes the best finished runs.
	Scores() ([]string, error)
	// SetVolume takes a percentage.
	SetVolume(volume int) error
	// SoundStatus says how loud the sound is, or why it is off.
	SoundStatus() string
}

// Config is what plain mode needs to know of its player and the game.
type Config struct {
	Host Host
	Keys *keys.Map
	Kits []view.Kit
	Kit  string // the ID of one to start with at once, if any
	// Continue takes up the run in progress at once, or else starts one.
	Continue bool
	Codex    func() view.Codex
	Met      *view.Met
}

// session is one player's conversation.
type session struct {
	Config
	voice
	*run // nil until one begins

	ctx        context.Context
	commands   []command
	question   question
	previewing bool // actions are forecast, not taken
	done       bool
}

// run is all that a session keeps of one game.
type run struct {
	game     Game
	v        *view.View
	pilot    auto.Pilot
	narrator words.Narrator
	untold   []view.Event
	log      []Message
	floor
}

// Play holds a conversation until the player quits, the context ends, or either
// stream does. A Read that is under way then is left to return by itself.
func Play(ctx context.Context, in io.Reader, out io.Writer, config Config) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := newSession(ctx, out, config)
	lines := make(chan line)
	go readLines(ctx, in, lines)
	for s.flush() == nil && !s.done {
		select {
		case <-ctx.Done():
			s.farewell()
		case l, open := <-lines:
			if open {
				s.hear(l)
			} else {
				s.farewell()
			}
		}
	}
}

func newSession(ctx context.Context, out io.Writer, config Config) *session {
	s := &session{Config: config, voice: newVoice(out), ctx: ctx, commands: commands()}
	s.greet()
	s.news()
	return s
}

func (s *session) playing() bool { return s.run != nil && s.v.Outcome == view.Playing }

// Package plain is the line-by-line interface, for screen readers and braille
// displays. It reads commands from any reader and answers on any writer, in
// lines of printable text with no prompt, colour or cursor movement.
//
// After an action it says only what has changed, the most urgent first. All else
// is there for the asking, and neither asking nor mistyping costs game time.
// Every place is given exactly, in a form that can be typed back.
//
// It only parses and prints: what a command comes to is for ui/control to say.
package plain

import (
	"context"
	"io"
	"strings"

	"knell/ui/command"
	"knell/ui/control"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/words"
)

// Host keeps a player's runs, scores and volume. Its errors are told to the player, who plays on.
type Host interface {
	control.Host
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
	// Start begins at once the run that was asked for at launch.
	Start bool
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
	control    *control.Session
	commands   []entry
	question   question
	previewing bool // actions are forecast, not taken
	done       bool
}

// run is all that a session keeps of one game.
type run struct {
	game    *control.Run
	v       *view.View
	untold  words.Text     // the story since the last report
	passing []words.Phrase // of that, what the walk's next turn will make stale
	alert   string         // why the run was not being saved, as last told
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
	s.control = control.New(control.Config{Host: config.Host, Keys: func() *keys.Map { return s.Keys }, Invite: invite})
	s.greet()
	s.news()
	return s
}

func (s *session) playing() bool { return s.run != nil && s.v.Outcome == view.Playing }

func invite(name string) words.Text {
	return words.Plain.Text("Type " + strings.Fields(command.Named(name).Words)[0])
}

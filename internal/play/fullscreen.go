package play

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/ui/canvas"
	"knell/ui/screens"
	"knell/ui/settings"
)

// Terminal is the part of a *term.Terminal that play needs.
type Terminal interface {
	Size() (width, height int)
	Depth() canvas.Depth
	Unicode() bool
	Events() <-chan tcell.Event
	Discard()
	Bell() error
	Show(*canvas.Canvas) error
}

// session is the full-screen front end.
type session struct {
	Player
	terminal Terminal
	ui       *screens.UI
	run      *Run
	seeds    func() uint64
	done     bool
}

// FullScreen plays on a terminal, on the caller's goroutine. It returns nil when
// the player quits, the context ends or the terminal goes away, unless the run
// could not be saved.
func FullScreen(ctx context.Context, terminal Terminal, player Player) (err error) {
	s := newSession(terminal, player)
	defer func() { err = s.run.End() }()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for !s.done {
		if !s.ui.Hurrying() && terminal.Show(s.ui.Draw(terminal.Size())) != nil {
			break
		}
		if s.run.Settle() {
			s.report()
			continue
		}
		timer.Stop()
		if wait, ok := s.ui.Due(); ok {
			timer.Reset(wait)
		}
		select {
		case <-ctx.Done():
			s.done = true
		case <-player.Venue.News:
		case <-timer.C:
			s.serve(s.ui.Advance())
		case event := <-terminal.Events():
			if _, gone := event.(*tcell.EventError); gone {
				return nil
			}
			s.serve(s.ui.Handle(event))
		}
	}
	return nil
}

func newSession(terminal Terminal, player Player) *session {
	s := &session{Player: player, terminal: terminal, seeds: rand.Uint64}
	kits := game.Kits()
	config := screens.Config{
		Depth: terminal.Depth(), Unicode: terminal.Unicode(),
		Settings: player.Settings, NoAnimation: player.NoAnimation, Apply: s.apply, SoundStatus: player.Speaker.Status,
		Entries: []screens.Choice{{Key: "t", Label: "Tutorial", Note: "Five minutes on the timeline, noise and traps.", Do: s.startTutorial}},
		Kits:    kits, Codex: game.Codex, Met: player.met(), InProgress: s.InProgress,
	}
	if player.Profile != nil {
		config.Entries = append(config.Entries,
			screens.Choice{Key: "y", Label: "Daily run", Note: "One dungeon for everyone today, and one ranked try.", Do: s.startDaily},
			screens.Choice{Key: "r", Label: "Scores and replays", Note: "Every finished run, with its summary and its replay.", Do: s.openScores})
	}
	config.Entries = append(config.Entries,
		screens.Choice{Key: "w", Label: "Watch the careful bot", Note: "It knows only what a player would. Nothing is saved.", Do: s.watchBot})
	if player.Start != nil {
		config.Kit = max(slices.IndexFunc(kits, func(kit view.Kit) bool { return kit.ID == player.Start.Kit }), 0)
	}
	s.ui = screens.New(config)
	s.setVolume(player.Settings)
	if player.Start != nil {
		s.startRun(player.plan(*player.Start))
	}
	if player.Continue && player.InProgress() {
		s.resume()
	} else if player.Continue {
		s.serve(screens.Request{Kind: screens.Start})
	}
	if player.Venue.Open != nil {
		player.Venue.Open(s.ui)
	}
	if player.Replay != nil {
		s.ui.PlayFilm(newFilm(player.Replay, player.Sounds), captionOf(player.Replay), func() { s.done = true })
	}
	return s
}

func (s *session) setVolume(prefs settings.Settings) {
	s.Speaker.SetVolume(float64(prefs.Volume) / settings.MaxVolume)
}

func (s *session) apply(prefs settings.Settings) error {
	s.Settings = prefs
	s.setVolume(prefs)
	return s.SaveSettings(prefs)
}

func (s *session) serve(request screens.Request) {
	switch request.Kind {
	case screens.Nothing:
	case screens.Act:
		if s.ui.Observe(s.run.Step(request.Command)) {
			s.alarm()
		}
		s.report()
	case screens.Warn:
		s.alarm()
	case screens.Start:
		s.startRun(profile.Plan{Setup: game.Setup{Seed: s.seeds(), Kit: request.Kit}})
	case screens.Resume:
		s.resume()
	case screens.Quit:
		s.done = true
	}
}

// alarm drops the keys that were typed before a danger was seen.
func (s *session) alarm() {
	s.terminal.Discard()
	if s.Settings.Bell {
		_ = s.terminal.Bell() // If the terminal has gone, the next frame finds that out.
	}
}

package play

import (
	"context"
	"slices"
	"time"

	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/screens/dungeon"
	"knell/ui/screens/playback"
	"knell/ui/screens/title"

	"github.com/gdamore/tcell/v2"

	"knell/game"
	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/screens"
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
	*host
	terminal Terminal
	ui       *screens.UI
}

// FullScreen plays on a terminal, on the caller's goroutine. It returns nil when
// the player quits, the context ends or the terminal goes away, unless the run
// could not be saved.
func FullScreen(ctx context.Context, terminal Terminal, player Player) (err error) {
	s := newSession(terminal, player)
	defer func() { err = s.close() }()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for !s.ui.Done() {
		if !s.ui.Hurrying() && terminal.Show(s.ui.Draw(terminal.Size())) != nil {
			break
		}
		if s.run.finishTurn() {
			continue
		}
		timer.Stop()
		if wait, ok := s.ui.Due(); ok {
			timer.Reset(wait)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-player.Lobby.Redraw:
		case <-timer.C:
			s.ui.Advance()
		case event := <-terminal.Events():
			if _, gone := event.(*tcell.EventError); gone {
				return nil
			}
			s.ui.Handle(event)
		}
	}
	return nil
}

func newSession(terminal Terminal, player Player) *session {
	s := &session{host: newHost(player), terminal: terminal}
	s.ui = screens.New(screens.Config{
		Depth: terminal.Depth(), Unicode: terminal.Unicode, Alarm: s.alarm,
		Settings: player.Settings, NoAnimation: player.NoAnimation, SaveSettings: s.adopt, SoundStatus: player.Speaker.Status,
		Runs: s.host, Codex: game.Codex, Met: s.met, Title: s.titleMenu().Open, Dungeon: dungeon.Open,
	})
	if player.Start != nil {
		s.ui.Show(s.ui.Control.Start(control.Plan{Asked: true}))
	} else if player.Continue {
		s.ui.Show(s.ui.Control.Continue())
	}
	if player.Lobby.Open != nil {
		player.Lobby.Open(s.ui)
	}
	if player.Replay != nil {
		playback.Play(s.ui, newRecording(player.Replay, player.Sounds), captionOf(player.Replay), s.ui.Quit)
	}
	return s
}

func (s *session) titleMenu() *title.Menu {
	menu := &title.Menu{Kits: game.Kits()}
	if asked := s.Player.Start; asked != nil {
		menu.Kit = max(slices.IndexFunc(menu.Kits, func(kit view.Kit) bool { return kit.ID == asked.Kit }), 0)
	}
	add := func(key keys.Key, label, note string, do func()) {
		menu.Entries = append(menu.Entries, screens.Choice{Key: key, Label: label, Note: note, Do: do})
	}
	add("t", "Tutorial", "Five minutes on the timeline, noise and traps.", func() { s.ui.Show(s.ui.Control.Start(control.Plan{Tutorial: true})) })
	if s.Profile != nil {
		add("y", "Daily run", "One dungeon for everyone today, and one ranked try.", func() { s.ui.Show(s.ui.Control.Daily()) })
		add("r", "Scores and replays", "Every finished run, with its summary and its replay.", s.openScores)
	}
	add("w", "Watch the careful bot", "It knows only what a player would. Nothing is saved.", s.watchBot)
	return menu
}

// alarm drops the keys that were typed before a danger was seen.
func (s *session) alarm() {
	s.terminal.Discard()
	if s.Settings.Bell {
		_ = s.terminal.Bell() // If the terminal has gone, the next frame finds that out.
	}
}

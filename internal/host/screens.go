package host

import (
	"errors"
	"strings"

	"knell/internal/host/account"
	"knell/internal/host/lobby"
	"knell/internal/host/refusal"
	"knell/internal/host/spectate"
	"knell/internal/play"
	"knell/sound"
	"knell/ui/screens"
)

// Screen returns the client's full screen, which is the same each time. It is not asked for until it is needed.
type Screen func() (play.Terminal, error)

// Play opens the lobby, or goes past it into a run. A guest who gives an earlier code goes round again.
func (s *Session) Play(screen Screen, straightIn bool) (err error) {
	for again := s.Account().ID != ""; again && err == nil && s.ctx.Err() == nil; straightIn = false {
		again = false
		err = s.asPlayer(func(player play.Player, broadcaster *spectate.Broadcaster) error {
			player.Continue = straightIn
			return s.fullScreen(screen, player, s.lobby(broadcaster, &again).Open)
		})
	}
	return err
}

// fullScreen runs the same loop as local play.
func (s *Session) fullScreen(screen Screen, player play.Player, open func(*screens.UI)) error {
	terminal, err := screen()
	if err != nil {
		return err
	}
	player.Lobby = play.Lobby{Open: open, Redraw: s.redraw}
	return play.FullScreen(s.ctx, terminal, player)
}

// show shows screens that need no lock, and keep nothing.
func (s *Session) show(screen Screen, open func(*screens.UI)) error {
	speaker := s.host.sounds.Speaker("", s.client.Directions.Listen(""))
	return s.fullScreen(screen, play.Player{Sounds: &sound.Locator{}, Speaker: speaker, Settings: s.settings()}, open)
}

// lobby sets switched if the session becomes another guest's.
func (s *Session) lobby(broadcaster *spectate.Broadcaster, switched *bool) *lobby.Lobby {
	now := s.identity.Load()
	return &lobby.Lobby{
		Name: now.who.Name, Directions: s.client.Directions,
		Players: s.host.sessions.players, Spectators: broadcaster.Spectators, Viewer: s.newViewer(),
		Keys: s.Keys, OfferLink: s.OfferLink,
		Code: now.code, GuestNotice: strings.Join(s.GuestNotice(), " "),
		Resume: func(code string) error {
			if account.ParseCode(code) == now.code {
				return refusal.New("that is the code of this very visit")
			}
			err := s.Resume(code)
			*switched = err == nil
			return s.report(err)
		},
	}
}

// Welcome asks a new key's holder for a name or a code. The session has no account if they leave instead.
func (s *Session) Welcome(screen Screen, suggestion string) error {
	unlock, err := s.host.sessions.lock(s, string(s.client.Key)) // The screen costs as much as a player's.
	if err != nil {
		return err
	}
	defer unlock()
	page := lobby.Welcome{
		Longest:  s.host.Limits.NameLength,
		Register: func(name string) error { return s.report(s.Register(name)) },
		Redeem:   s.redeem,
	}
	if account.CheckName(suggestion, page.Longest) == nil {
		page.Suggestion = suggestion
	}
	err = s.show(screen, page.Open)
	if s.Account().Guest { // They gave its code, and left before choosing a name.
		s.identity.Store(&identity{})
	}
	return err
}

// redeem takes a code of any kind for a key that has no account.
func (s *Session) redeem(typed string) (guest bool, err error) {
	code := account.ParseCode(typed)
	err = s.tryCode(func() error {
		if err := s.join(code, ""); !errors.Is(err, account.ErrUnknown) {
			return err
		}
		return s.present(code.Credential(), code)
	})
	return err == nil && s.Account().Guest, s.report(err)
}

// Watch shows another player's game.
func (s *Session) Watch(screen Screen, name string) error {
	viewer := s.newViewer()
	if err := viewer.Join(name); err != nil {
		return err
	}
	return s.show(screen, func(u *screens.UI) { viewer.Show(u, u.Quit) })
}

// newViewer returns the session's one Viewer, which is left when the session ends.
func (s *Session) newViewer() *lobby.Viewer {
	s.viewer.Leave()
	s.viewer = lobby.Viewer{Hub: s.host.Games, Allow: s.mayWatchDaily, Wake: func() {
		s.NoteActivity()
		Wake(s.redraw)
	}}
	return &s.viewer
}

// mayWatchDaily keeps a daily run from all who have yet to finish their own try.
func (s *Session) mayWatchDaily(day string) error {
	if !s.Profile().Holds(day) {
		return nil
	}
	if id := s.Account().ID; id != "" {
		if finished, err := s.host.Data.Records.TriedDaily(string(id), day); finished || err != nil {
			return s.report(err)
		}
	}
	return errHeldGame
}

package server

import (
	"errors"
	"fmt"
	"strings"

	"knell/internal/play"
	"knell/internal/server/account"
	"knell/internal/server/gallery"
	"knell/internal/server/lobby"
	"knell/sound"
	"knell/ui/screens"
)

func (s *session) lobbyCommand(c *call) (err error) {
	if !s.window.isTerminal() {
		return errNoTerminal
	}
	who := c.who
	if who.Name == "" {
		who, err = s.admit(s.welcome)
	}
	if err != nil {
		return err
	}
	return s.playAs(who, false)
}

// playAs opens the lobby, or goes past it into a run. A guest who gives an earlier code goes round again.
func (s *session) playAs(who account.Account, straightIn bool) (err error) {
	for err == nil && who.Name != "" && s.ctx.Err() == nil {
		var next account.Account
		err = s.seated(who, func(player play.Player, audience *gallery.Performer) error {
			player.Continue = straightIn
			return s.fullScreen(player, s.lobbyFor(who, audience, &next).Open)
		})
		who, straightIn = next, false
	}
	return err
}

func (s *session) resumeCommand(c *call) (err error) {
	if c.who, err = s.resume(c.argument()); err != nil {
		return err
	}
	return s.playCommand(c)
}

func (s *session) playCommand(c *call) (err error) {
	if !c.plain && !s.window.isTerminal() {
		return errNoTerminal
	}
	if c.who.Name == "" {
		if c.who, err = s.admit(s.registerUser); err != nil {
			return err
		}
	}
	if c.plain {
		return s.playPlainly(c.who)
	}
	return s.playAs(c.who, true)
}

// admit gets a newcomer an account: by name if they have a key, and otherwise as a guest.
func (s *session) admit(register func() (account.Account, error)) (account.Account, error) {
	if err := s.hall.checkRoom(); err != nil {
		return account.Account{}, err
	}
	if s.key == "" {
		return s.invite()
	}
	return register()
}

// registerUser takes the user in `ssh USER@...` for the name.
func (s *session) registerUser() (account.Account, error) {
	who, err := s.register(s.ssh.User())
	if err != nil {
		// The same key may have been registered meanwhile, by a connection that seemed lost.
		if who, _ := s.whoever(); who.Name != "" && !who.Banned {
			return who, nil
		}
		err = fmt.Errorf("%w. This key has no account yet: choose a name with `%s play`, or use `link` if you have one",
			err, s.destination.as("NAME").sshWithTerminal())
	}
	return who, err
}

// fullScreen runs the same loop as local play, on the client's terminal.
func (s *session) fullScreen(player play.Player, open func(*screens.UI)) error {
	terminal, err := s.screen()
	if err != nil {
		return err
	}
	player.Venue = play.Venue{Open: open, News: s.news}
	return play.FullScreen(s.ctx, terminal, player)
}

// visit shows screens that need no seat, and keep nothing.
func (s *session) visit(who account.Account, open func(*screens.UI)) error {
	return s.fullScreen(play.Player{Sounds: &sound.Locator{}, Speaker: s.newSpeaker(""), Settings: s.settingsOf(who)}, open)
}

// welcome asks a new key's holder for a name. The account has none if they leave instead.
func (s *session) welcome() (who account.Account, err error) {
	rise, err := s.hall.sit(s, string(s.key)) // The screen costs as much as a player's.
	if err != nil {
		return who, err
	}
	defer rise()
	page := lobby.Welcome{
		Longest:  s.Limits.NameLength,
		Register: func(name string) (err error) { who, err = s.register(name); return err },
		Link:     func(code string) (err error) { who, err = s.join(code); return err },
	}
	if account.CheckName(s.ssh.User(), s.Limits.NameLength) == nil {
		page.Suggestion = s.ssh.User()
	}
	err = s.visit(who, page.Open)
	if who.Banned {
		err = errBanned
	}
	return who, err
}

// lobbyFor returns a player's lobby. A guest can change to another, who is put in next.
func (s *session) lobbyFor(who account.Account, audience *gallery.Performer, next *account.Account) *lobby.Lobby {
	l := &lobby.Lobby{
		Name: who.Name, SSH: s.destination.ssh(), HowToListen: s.howToListen(who.Name),
		Players: s.hall.players, Spectators: audience.Spectators, Balcony: s.balconyFor(who),
	}
	if !who.Guest {
		l.Keys, l.OfferLink = func() ([]string, error) { return s.describeKeys(who.Name) }, s.offerLink
		return l
	}
	l.Code, l.GuestNotice = string(s.codes[who.Name]), strings.Join(s.guestNotice(who.Name), " ")
	l.Resume = func(code string) error {
		other, err := s.resume(code)
		if err == nil && other.Name == who.Name {
			err = errors.New("that is the code of this very visit")
		} else if err == nil {
			*next = other
		}
		return err
	}
	return l
}

package sshd

import (
	"fmt"
	"strings"

	"knell/ui/words"
)

// This file is the commands that play a game, or follow one.

func (s *session) lobby(*call) error {
	if !s.window.isTerminal() {
		return errNoTerminal
	}
	if err := s.admit(func() error { return s.player.Welcome(s.screen, s.ssh.User()) }); err != nil {
		return err
	}
	return s.player.Play(s.screen, false)
}

func (s *session) resume(c *call) error {
	if err := s.player.Resume(c.argument()); err != nil {
		return err
	}
	return s.play(c)
}

func (s *session) play(c *call) error {
	if !c.plain && !s.window.isTerminal() {
		return errNoTerminal
	}
	if err := s.admit(s.registerUser); err != nil {
		return err
	}
	if c.plain {
		return s.player.PlayPlain(s.lineStreams())
	}
	return s.player.Play(s.screen, true)
}

// admit tells a guest their code beneath the game's screen, where it outlasts a dropped connection.
func (s *session) admit(register func() error) error {
	err := s.player.Admit(register)
	if err == nil && s.window.terminal == nil {
		s.remark(s.player.GuestNotice()...)
	}
	return err
}

// registerUser takes the user in `ssh USER@...` for the name.
func (s *session) registerUser() error {
	err := s.player.Register(s.ssh.User())
	// The same key may have been registered meanwhile, by a connection that seemed lost.
	if err == nil || s.player.Identify() == nil && s.player.Account().Registered() {
		return nil
	}
	return fmt.Errorf("%w. This key has no account yet: choose a name with `%s play`, or use `link` if you have one",
		err, s.directions.as("NAME").sshWithTerminal())
}

func (s *session) watch(c *call) error {
	switch {
	case len(c.args) == 0:
		return s.listGames()
	case !s.window.isTerminal():
		return errNoTerminal
	}
	return s.player.Watch(s.screen, c.args[0])
}

func (s *session) listGames() error {
	var lines []string
	for _, game := range s.host.Games.Games() {
		lines = append(lines, fmt.Sprintf("%-*s  %s, depth %d, turn %d, %s",
			s.host.Limits.NameLength, game.Name, game.Title(), game.Depth, game.Turn, words.Count(game.Spectators, "spectator")))
	}
	if len(lines) == 0 {
		return s.print("Nobody is playing now.")
	}
	return s.print(lines...)
}

func (s *session) sounds(*call) error {
	lines, stop, err := s.player.Listen()
	if err != nil {
		return err
	}
	defer stop()
	s.remark("Sending the sounds of " + s.player.Account().Name + "'s game, for `knell listen`. Play in another window.")
	for {
		select {
		case line := <-lines:
			s.player.NoteActivity()
			if err := s.print(strings.TrimSuffix(line, "\n")); err != nil {
				return err
			}
		case <-s.player.Context().Done():
			return nil
		}
	}
}

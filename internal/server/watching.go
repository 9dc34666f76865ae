package server

import (
	"fmt"

	"knell/internal/server/account"
	"knell/internal/server/lobby"
	"knell/ui/screens"
	"knell/ui/words"
)

// balconyFor returns where someone watches from. It is cleared when the session ends.
func (s *session) balconyFor(who account.Account) *lobby.Balcony {
	s.balcony.Leave()
	s.balcony = lobby.Balcony{
		Gallery: s.gallery,
		Wake: func() {
			s.stir()
			nudge(s.news)
		},
		// A daily run is a secret from all who could still have their ranked try.
		Allow: func(day string) error {
			if !s.profileOf(who).Holds(day) {
				return nil
			}
			if tried, err := s.data.records.TriedDaily(who.Name, day); err != nil || !tried {
				return errHeldGame
			}
			return nil
		},
	}
	return &s.balcony
}

func (s *session) watchCommand(c *call) error {
	if len(c.args) == 0 {
		return s.listGames()
	}
	if !s.window.isTerminal() {
		return errNoTerminal
	}
	balcony := s.balconyFor(c.who)
	if err := balcony.Join(c.args[0]); err != nil {
		return err
	}
	return s.visit(c.who, func(u *screens.UI) { balcony.Show(u, u.Quit) })
}

func (s *session) listGames() error {
	lines := []string{"Nobody is playing now."}
	if games := s.gallery.Games(); len(games) > 0 {
		lines = lines[:0]
		for _, game := range games {
			lines = append(lines, fmt.Sprintf("%-*s  %s, depth %d, turn %d, %s",
				s.Limits.NameLength, game.Name, game.Title(), game.Depth, game.Turn, words.Count(game.Spectators, "spectator")))
		}
	}
	return s.print(lines...)
}

package sshd

import (
	"strings"

	"knell/internal/host/account"
	"knell/internal/host/refusal"
)

// This file is the commands that say which account a key opens.

func (s *session) register(c *call) error {
	if err := s.player.Register(c.args[0]); err != nil {
		return err
	}
	return s.print(s.whoseKey())
}

func (s *session) whoseKey() string {
	return "This key now belongs to " + s.player.Account().Name + "."
}

func (s *session) link(c *call) error {
	was := s.player.Account()
	switch {
	case len(c.args) == 0:
		return s.printLines(s.player.OfferLink())
	case was.Guest:
		return refusal.New("a guest has no key to link: leave out --code")
	case was.ID != "" && !strings.EqualFold(c.leave, was.Name):
		return refusal.New("this key already belongs to %[1]s. If that is a mistake, add `--leave %[1]s`; "+
			"to offer another key, use `ssh -o IdentitiesOnly=yes -i KEY`", was.Name)
	}
	stranded, err := s.player.Join(c.argument())
	if err != nil {
		return err
	}
	lines := []string{s.whoseKey()}
	if stranded {
		lines = append(lines, was.Name+" has no key left. Its runs are kept, for the host to give back or delete.")
	}
	return s.print(lines...)
}

func (s *session) keys(*call) error { return s.printLines(s.player.Keys()) }

func (s *session) unlink(c *call) error {
	if err := s.player.Unlink(account.Credential(c.args[0])); err != nil {
		return err
	}
	return s.print("That key no longer belongs to " + s.player.Account().Name + ".")
}

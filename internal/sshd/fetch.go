package sshd

import (
	"fmt"
	"strings"

	"knell/internal/host"
	"knell/internal/host/refusal"
)

// This file is the commands that send finished runs.

// longestBoard is the most runs that anyone can ask for, other than their own.
const longestBoard = 1000

func (s *session) scores(c *call) error {
	if c.scores.Query.Limit < longestBoard {
		return s.printRuns(c, "--limit prints more")
	}
	c.scores.Query.Limit = longestBoard
	return s.printRuns(c, "a server prints no more")
}

func (s *session) runs(c *call) error {
	c.scores.Query.Account, c.scores.IDs = string(s.player.Account().ID), true
	if c.scores.Query.Account == "" {
		return host.ErrNoAccount
	}
	return s.printRuns(c, "--limit prints more")
}

// printRuns adds advice if it leaves any out.
func (s *session) printRuns(c *call, advice string) error {
	var text strings.Builder
	more, err := c.scores.Print(&text, s.player.Profile())
	if err == nil {
		err = s.print(strings.TrimSuffix(text.String(), "\n"))
	}
	if more && err == nil {
		s.remark(fmt.Sprintf("These are the first %d runs: %s.", c.scores.Query.Limit, advice))
	}
	return err
}

func (s *session) summary(c *call) error {
	run, err := s.player.OwnRun(c.argument())
	if err != nil {
		return err
	}
	return s.printLines(s.player.Profile().Summary(run))
}

func (s *session) replay(c *call) error {
	if s.window.isTerminal() {
		return refusal.New("a replay is not text: leave out -t, and add `> FILE`")
	}
	run, err := s.player.OwnRun(c.argument())
	if err != nil {
		return err
	}
	file, err := s.player.Profile().ReplayFile(run)
	if err != nil {
		return err
	}
	return send(s.out, file)
}

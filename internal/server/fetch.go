package server

import (
	"errors"
	"strings"

	"knell/internal/store"
)

// This file is the commands that send finished runs.

func (s *session) scoresCommand(c *call) error {
	const longestBoard = 1000
	var text strings.Builder
	c.scores.Query.Limit = min(c.scores.Query.Limit, longestBoard)
	if _, err := c.scores.Print(&text, s.profileOf(c.who)); err != nil {
		return err
	}
	return s.print(strings.TrimSuffix(text.String(), "\n"))
}

func (s *session) runsCommand(c *call) error {
	if c.who.Name == "" {
		return errNoAccount
	}
	c.scores.Query.Board, c.scores.Query.Account, c.scores.IDs = store.History, c.who.Name, true
	return s.scoresCommand(c)
}

// ownRun finds the run that a call names, or else the caller's last. No path is ever made of what they typed.
func (s *session) ownRun(c *call) (*store.Record, error) {
	if c.who.Name == "" {
		return nil, errNoAccount
	}
	runs, err := s.data.records.List(store.Query{Board: store.History, Account: c.who.Name, ID: c.argument(), Limit: 1})
	if err != nil {
		return nil, err
	}
	if len(runs) == 0 {
		return nil, errors.New("you have finished no such run: ask for `runs`")
	}
	return &runs[0].Record, nil
}

func (s *session) summaryCommand(c *call) error {
	run, err := s.ownRun(c)
	if err != nil {
		return err
	}
	lines, err := s.profileOf(c.who).Summary(run)
	if err != nil {
		return err
	}
	return s.print(lines...)
}

func (s *session) replayCommand(c *call) error {
	if s.window.isTerminal() {
		return errors.New("a replay is not text: leave out -t, and add `> FILE`")
	}
	run, err := s.ownRun(c)
	if err != nil {
		return err
	}
	file, err := s.profileOf(c.who).ReplayFile(run)
	if err == nil {
		_, err = s.out.Write(file)
	}
	return err
}

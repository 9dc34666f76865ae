package play

import (
	"knell/game/view"
	"knell/internal/career"
	"knell/internal/store"
	"knell/ui"
	"knell/ui/widget"
	"knell/ui/words"
)

// boardLength is how many runs the scores screen lists.
const boardLength = 500

func (s *session) openScores() {
	var boards []ui.Board
	for _, board := range store.Boards() {
		boards = append(boards, ui.Board{Name: words.Capital(string(board)), Load: func() (ui.Table, error) { return s.table(board) }})
	}
	s.ui.OpenScores(boards)
}

func (s *session) table(board store.Board) (ui.Table, error) {
	query := store.Query{Board: board, Limit: boardLength}
	if board == store.History {
		query.Player = s.Career.Player
	}
	standings, err := s.Career.List(query)
	lines := career.Table(board, standings)
	table := ui.Table{Heading: lines[0]}
	for i := range standings {
		run, tone := &standings[i].Record, words.Plain
		if run.Outcome == view.Won.String() {
			tone = words.Good
		} else if !run.Ranked {
			tone = words.Faint
		}
		table.Runs = append(table.Runs, ui.PastRun{
			Line:    tone.Say(lines[1+i]),
			Summary: func() ([]string, error) { return s.summary(run) },
			Film: func() (ui.Film, string, error) {
				r, err := s.Career.Replay(run)
				if err != nil {
					return nil, "", err
				}
				return newFilm(r, s.Sounds), captionOf(r), nil
			},
		})
	}
	return table, err
}

// summary ends, for a player who can reach the files, with where the replay is.
func (s *session) summary(run *store.Record) ([]string, error) {
	lines, err := s.Career.Summary(run)
	if s.Career.Player == "" {
		lines = append(lines, "", "THE REPLAY, TO SHARE")
		for _, line := range widget.Wrap(nil, words.Plain.Text(words.Printable(s.Career.ReplayPath(run))), career.SummaryWidth) {
			lines = append(lines, line.Text.String())
		}
	}
	return lines, err
}

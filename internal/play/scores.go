package play

import (
	"knell/game/view"
	"knell/internal/store"
	"knell/internal/summary"
	"knell/ui/screens/playback"
	"knell/ui/screens/records"
	"knell/ui/widget"
	"knell/ui/words"
)

// boardLength is how many runs the scores screen lists.
const boardLength = 500

func (s *session) openScores() {
	var boards []records.Board
	for _, board := range store.Boards() {
		boards = append(boards, records.Board{Name: words.Capital(string(board)), Load: func() (records.Table, error) { return s.table(board) }})
	}
	records.Open(s.ui, boards)
}

func (s *session) table(board store.Board) (records.Table, error) {
	query := store.Query{Board: board, Limit: boardLength}
	if board == store.History {
		query.Account = s.Profile.Account
	}
	standings, err := s.Profile.List(query)
	lines := summary.Table(board, standings)
	table := records.Table{Heading: lines[0]}
	for i := range standings {
		run, tone := &standings[i].Record, words.Plain
		if run.Outcome == view.Won.String() {
			tone = words.Good
		} else if !run.Ranked {
			tone = words.Faint
		}
		table.Runs = append(table.Runs, records.PastRun{
			Line:    tone.Say(lines[1+i]),
			Summary: func() ([]string, error) { return s.summary(run) },
			Replay: func() (playback.Recording, string, error) {
				r, err := s.Profile.Replay(run)
				if err != nil {
					return nil, "", err
				}
				return newRecording(r, s.Sounds), captionOf(r), nil
			},
		})
	}
	return table, err
}

// summary ends, for a player who can reach the files, with where the replay is.
func (s *session) summary(run *store.Record) ([]string, error) {
	lines, err := s.Profile.Summary(run)
	if s.Profile.Account == "" {
		lines = append(lines, "", "THE REPLAY, TO SHARE")
		for _, line := range widget.Wrap(nil, words.Plain.Text(words.Printable(s.Profile.ReplayPath(run))), summary.Width) {
			lines = append(lines, line.Text.String())
		}
	}
	return lines, err
}

// Package records is the screens of finished runs: the boards, and each run's summary.
package records

import (
	"knell/ui/keys"
	"knell/ui/screens"
	"knell/ui/screens/playback"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Board is one ranking of finished runs.
type Board struct {
	Name string
	Load func() (Table, error)
}

// Table is a Board's runs, under a heading that lines up with them.
type Table struct {
	Heading string
	Runs    []PastRun
}

// PastRun is a finished run.
type PastRun struct {
	Line    words.Phrase
	Summary func() ([]string, error)
	Replay  func() (recording playback.Recording, caption string, err error)
}

const replayKey keys.Key = "r"

type scoresScreen struct {
	u      *screens.UI
	boards []Board
	board  int
	table  Table
	err    error
	list   widget.List
}

// Open shows the first of some boards.
func Open(u *screens.UI, boards []Board) {
	s := &scoresScreen{u: u, boards: boards}
	s.turnTo(0)
	u.Push(s)
}

func (s *scoresScreen) turnTo(board int) {
	s.board = (board + len(s.boards)) % len(s.boards)
	s.table, s.err = s.boards[s.board].Load()
	s.list = widget.List{Header: []string{s.table.Heading}}
	for _, run := range s.table.Runs {
		s.list.Rows = append(s.list.Rows, widget.Row{Cells: words.Text{run.Line}})
	}
}

func boardKey(board int) keys.Key { return keys.Key(rune('1' + board)) }

func (s *scoresScreen) Draw(f *widget.Frame) {
	buttons := []widget.Button{{Key: keys.Enter, Label: "summary"}, {Key: replayKey, Label: "replay"}, {Key: keys.Tab, Label: "next board"}, screens.Back}
	if len(s.table.Runs) == 0 {
		buttons = buttons[2:]
	}
	area := s.u.Dialogue(screens.PageWidth, screens.PageHeight, "Scores", buttons...)
	pen := f.Pen(area, 0, theme.Panel)
	for i, board := range s.boards {
		x := pen.X
		if i == s.board {
			pen.Say(words.Accent, "[", board.Name, "]")
		} else {
			pen.Say(words.Faint, " ", board.Name, " ")
		}
		pen.SpotFrom(x, widget.Target{Key: boardKey(i)})
		pen.Say(words.Faint, "  ")
	}
	area.Min.Y += 2
	f.SetCursor(area.Min.X, area.Min.Y)
	switch {
	case s.err != nil:
		f.Lines(area, theme.Panel, widget.Wrap(nil, words.Bad.Text(words.Sentence(s.err)), area.Dx()))
	case len(s.table.Runs) == 0:
		f.Lines(area, theme.Panel, widget.Wrap(nil, words.Faint.Text("No runs are on this board yet."), area.Dx()))
	default:
		s.list.Draw(f, area, theme.Panel)
	}
}

func (s *scoresScreen) Handle(in widget.Input) {
	for i := range s.boards {
		if in.Key == boardKey(i) {
			s.turnTo(i)
			return
		}
	}
	switch {
	case in.Cancels():
		s.u.Pop()
	case in.Key == keys.Tab:
		s.turnTo(s.board + 1)
	case in.Sideways() != 0:
		s.turnTo(s.board + in.Sideways())
	case len(s.table.Runs) == 0:
	case in.Key == replayKey:
		playRun(s.u, s.table.Runs[s.list.Selected])
	case s.list.Handle(in):
		openSummary(s.u, s.table.Runs[s.list.Selected])
	}
}

func playRun(u *screens.UI, run PastRun) {
	if recording, caption, err := run.Replay(); err != nil {
		u.Tell("The replay cannot be played", words.Sentence(err))
	} else {
		playback.Play(u, recording, caption, func() {})
	}
}

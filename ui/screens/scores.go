package screens

import (
	"knell/ui/keys"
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
	Film    func() (film Film, caption string, err error)
}

const filmKey keys.Key = "r"

type scoresScreen struct {
	u      *UI
	boards []Board
	board  int
	table  Table
	err    error
	list   widget.List
}

// OpenScores shows the first of some boards.
func (u *UI) OpenScores(boards []Board) {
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
	buttons := []widget.Button{{Key: keys.Enter, Label: "summary"}, {Key: filmKey, Label: "replay"}, {Key: keys.Tab, Label: "next board"}, back}
	if len(s.table.Runs) == 0 {
		buttons = buttons[2:]
	}
	area := s.u.Dialogue(pageWidth, pageHeight, "Scores", buttons...)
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
	case in.Key == filmKey:
		s.u.playRun(s.table.Runs[s.list.Selected])
	case s.list.Handle(in):
		s.u.openSummary(s.table.Runs[s.list.Selected])
	}
}

func (u *UI) playRun(run PastRun) {
	if film, caption, err := run.Film(); err != nil {
		u.Tell("The replay cannot be played", words.Sentence(err))
	} else {
		u.PlayFilm(film, caption, func() {})
	}
}

package play

import (
	"knell/game/view"
	"knell/internal/career"
	"knell/internal/replay"
	"knell/internal/store"
	"knell/sound"
	"knell/ui"
	"knell/ui/scene"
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
			Summary: func() ([]string, error) { return s.Career.Summary(run) },
			Film: func() (ui.Film, error) {
				r, err := s.Career.Replay(run)
				if err != nil {
					return nil, err
				}
				return newFilm(r, s.Sounds), nil
			},
		})
	}
	return table, err
}

// film is a replay, as the interface plays it.
type film struct {
	*replay.Replay
	cursor *replay.Cursor
	frame  *replay.Frame
	sounds *sound.Locator
}

func newFilm(r *replay.Replay, sounds *sound.Locator) *film {
	return &film{Replay: r, cursor: r.Cursor(), sounds: sounds}
}

func (f *film) Arrivals() (frames []int) {
	for _, floor := range f.Floors() {
		frames = append(frames, floor.Frame)
	}
	return frames
}

func (f *film) Seek(number int) (v *view.View, events []view.Event, err error) {
	if f.frame, err = f.cursor.Seek(number); err != nil {
		return nil, nil, err
	}
	return f.frame.View, f.frame.Events, nil
}

func (f *film) Log() scene.Log {
	const screenful = 30
	messages := f.cursor.Messages()
	return logOf(messages[max(len(messages)-screenful, 0):])
}

func (f *film) Sound() { Sound(f.sounds, f.frame.View.Turn, f.frame.Events) }

func (f *film) Hush() { f.sounds.Service().StopAll() }

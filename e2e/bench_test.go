//go:build unix

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/internal/pulsetest"
	"knell/internal/store"
)

// These benchmarks time the built game from a key to the last byte of its answer, at the usual size and far beyond it.

const usualTurns, longTurns, usualRecords, manyRecords = 5_000, 50_000, 10_000, 100_000

var small, large = image.Pt(80, 24), image.Pt(300, 80)

func atEachSize(b *testing.B, name string, run func(*seat)) {
	b.Helper()
	atEachSeat(b, name, small, run)
	atEachSeat(b, name, large, run)
}

func BenchmarkKeysInPlay(b *testing.B) {
	run := newBotRun(b)
	late, crowd := run.saveAt(usualTurns), run.crowdSave()
	var arrivals []store.Folder
	for i := 0; i < len(run.descents); i += 3 {
		arrivals = append(arrivals, run.saveAt(run.descents[i]+1))
	}
	atEachSize(b, "explore and fight", func(s *seat) {
		for _, save := range arrivals {
			s.resume(save)
			for i := 0; i < 8 && !s.Shows("means yes") && !s.Shows("Esc later"); i++ {
				s.laps = append(s.laps, s.press([]string{"o", ptytest.Tab}[i%2]))
			}
		}
	})
	atEachSize(b, "crowd", func(s *seat) {
		s.resume(crowd)
		burning := 0
		for range 12 {
			s.lap(".", "Turn")
			burning = max(burning, strings.Count(s.Text(), "▲"))
		}
		require.Equal(s.b, 12, shownTurn(s.Session))
		require.Greater(s.b, burning, 20, "tiles in sight that were alight at once")
		for _, mode := range [][2]string{{"x", "Look:"}, {"f", "Throw"}, {"T", "Timeline"}} {
			s.lap(mode[0], mode[1])
			s.lap(ptytest.Tab, mode[1])
			s.lap(ptytest.Esc, "Turn 12")
		}
	})
	atEachSize(b, "log and menus", func(s *seat) {
		s.resume(late)
		s.press(strings.Repeat("[]", 250)) // Each says that it does nothing, which fills the log.
		for range 3 {
			s.lap("m", "Messages")
			s.lap("k", "Messages")
			s.lap(ptytest.Esc, "Turn")
		}
		for key, title := range map[string]string{"i": "Pack", "C": "Codex", "?": "Help", "=": "Settings"} {
			s.lap(key, title)
			s.lap(ptytest.Esc, "Turn")
		}
		for range 3 {
			s.laps = append(s.laps, s.Time(pause, func() { s.SetWindow(s.size.X, s.size.Y-1) }), s.Time(pause, func() { s.SetWindow(s.size.X, s.size.Y) }))
		}
	})
}

func BenchmarkStairs(b *testing.B) {
	run := newBotRun(b)
	saves := map[int]store.Folder{}
	for i := 2; i < len(run.descents); i += 2 {
		saves[i+2] = run.saveAt(run.descents[i])
	}
	atEachSize(b, "down", func(s *seat) {
		for depth, save := range saves {
			s.resume(save)
			s.lap(">", "Depth "+strconv.Itoa(depth))
		}
	})
}

func BenchmarkLongRun(b *testing.B) {
	run := newBotRun(b)
	for _, turns := range []int{usualTurns, longTurns} {
		save := run.saveAt(turns)
		abandon := func(s *seat) time.Duration {
			s.resume(save)
			s.press("Q")
			took := s.press("!")
			require.Contains(s.b, s.Text(), "Its summary and replay")
			return took
		}
		atEachSeat(b, fmt.Sprint("resume ", turns), small, func(s *seat) {
			for range 5 {
				s.laps = append(s.laps, s.resume(save))
				require.Equal(s.b, turns, shownTurn(s.Session))
			}
		})
		atEachSeat(b, fmt.Sprint("end ", turns), small, func(s *seat) { s.laps = append(s.laps, abandon(s)) })
		atEachSeat(b, fmt.Sprint("seek ", turns), small, func(s *seat) {
			abandon(s)
			s.press(ptytest.Enter)
			s.press("r")
			s.press("4")
			s.laps = append(s.laps, s.Time(0, func() { s.Type("r") })) // It plays at once, so only its first frame counts.
			s.WaitFor("Playing")
			s.press(" ")
			for i := range 20 {
				s.lap(ptytest.Click(20+i*17%43, 1), "/"+strconv.Itoa(turns+1))
			}
		})
	}
}

func BenchmarkScores(b *testing.B) {
	save := newBotRun(b).saveAt(0)
	for _, runs := range []int{usualRecords, manyRecords} {
		atEachSeat(b, fmt.Sprint("boards ", runs), small, func(s *seat) {
			s.load(save)
			s.fillRecords(runs)
			s.open()
			s.lap("r", "[Best]")
			for range 8 {
				s.lap(ptytest.Tab, "fighter")
			}
		})
		atEachSeat(b, fmt.Sprint("command ", runs), small, func(s *seat) {
			s.load(save)
			s.fillRecords(runs)
			for _, board := range store.Boards() {
				request := []string{"scores", "--board", string(board)}
				program, options := s.command(request, request)
				began := time.Now()
				result := ptytest.Run(s.b, program, options)
				s.laps = append(s.laps, time.Since(began))
				require.Contains(s.b, result.Stdout, "fighter", result.Stderr)
			}
		})
	}
}

func BenchmarkPlainMode(b *testing.B) {
	crowd := newBotRun(b).crowdSave()
	atEachSeat(b, "crowd", large, func(s *seat) {
		s.load(crowd)
		program, options := s.command([]string{"--plain"}, []string{"-t", "play", "--plain"})
		s.Session = ptytest.Start(s.b, program, options)
		if s.server == nil {
			s.WaitFor("A run is in progress")
			s.Type("continue" + ptytest.Enter)
		}
		s.WaitFor("on depth 8")
		s.WaitQuiet(pause)
		for turn := 1; turn <= 5; turn++ {
			for _, line := range []string{"wait", "look", "timeline"} {
				s.laps = append(s.laps, s.press(line+ptytest.Enter))
				require.NotContains(s.b, s.Text(), "is not a command")
			}
			s.lap("status"+ptytest.Enter, fmt.Sprintf("turn %d.", turn))
		}
	})
}

// BenchmarkKeyToSound ends at a null sink. Over SSH, the sound goes through `ssh sounds | knell listen`.
func BenchmarkKeyToSound(b *testing.B) {
	run := botRun{win: findWin(b, 1, win.endsInABlow), b: b}
	first, last := run.saveAt(0), run.saveAt(len(run.commands))
	withSpeaker := func(s *seat, save store.Folder) (hear func(key string) time.Duration) {
		speaker := pulsetest.Start(s.b)
		recorder := speaker.Record(s.b)
		s.env = append(s.env, speaker.Env()...)
		s.resume(save)
		if s.server != nil {
			s.server.listen(speaker)
		}
		return func(key string) time.Duration {
			recorder.AwaitSilence(s.b)
			pressed := time.Now()
			s.Type(key)
			return recorder.Next(s.b).Began.Sub(pressed)
		}
	}
	atEachSeat(b, "knock", small, func(s *seat) {
		hear := withSpeaker(s, first)
		for range 15 {
			s.laps = append(s.laps, hear(knock))
		}
	})
	// This effect is the slowest to render, and its turn also writes the run's record.
	atEachSeat(b, "victory", small, func(s *seat) {
		hear := withSpeaker(s, last)
		time.Sleep(time.Second) // as a player would, while the effects are rendered
		s.laps = append(s.laps, hear(run.lastKey()))
		s.WaitFor("You won")
	})
}

package play

import (
	"fmt"
	"image"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/career"
	"knell/internal/store"
	"knell/levels"
	"knell/levels/grid"
	"knell/ui"
	"knell/ui/canvas"
	"knell/ui/term"
)

// stopwatch times what a player does, up to the bytes of the frame, with saving on.
type stopwatch struct {
	*rig
	b      *testing.B
	window *term.Terminal
	laps   []time.Duration
}

// timeAtBothSizes runs a benchmark in truecolor, in the least window and in a very large one.
func timeAtBothSizes(b *testing.B, run func(*stopwatch)) {
	b.Helper()
	for _, size := range []image.Point{{80, 24}, {300, 80}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			near, _ := net.Pipe()
			window, err := term.Open(&meter{Conn: near}, []string{"COLORTERM=truecolor"}, size.X, size.Y)
			require.NoError(b, err)
			defer window.Close()
			s := &stopwatch{b: b, window: window}
			for b.Loop() {
				run(s)
				require.NoError(b, s.run.End())
			}
			slices.Sort(s.laps)
			b.ReportMetric(0, "ns/op")
			for name, percent := range map[string]int{"p50-ms": 50, "p99-ms": 99, "worst-ms": 100} {
				b.ReportMetric(s.laps[(len(s.laps)-1)*percent/100].Seconds()*1000, name)
			}
		})
	}
}

func (s *stopwatch) begin(setup game.Setup) {
	terminal, player, folder := newTerminal(), newPlayer(&setup), store.Folder(s.b.TempDir())
	terminal.size.X, terminal.size.Y = s.window.Size()
	terminal.depth = canvas.TrueColour
	player.Career = career.New(folder, store.NewRecords(folder.Path(career.RecordsFile)))
	s.b.Cleanup(func() { require.NoError(s.b, player.Career.Records.Close()) })
	s.rig = newRig(s.b, terminal, player)
	s.time(func() {})
}

func (s *stopwatch) time(act func()) time.Duration {
	start := time.Now()
	act()
	s.settle()
	require.NoError(s.b, s.window.Show(s.screen))
	return time.Since(start)
}

func (s *stopwatch) lap(keys string) {
	for _, char := range keys {
		s.laps = append(s.laps, s.time(func() { s.serve(s.ui.Handle(key(char))) }))
	}
}

// follow has the careful bot play a run, and calls after with each turn's time.
func (s *stopwatch) follow(seed uint64, after func(took time.Duration, descended bool)) {
	s.begin(game.Setup{Seed: seed})
	player := bot.Careful(game.Codex())
	for s.view().Outcome == view.Playing {
		depth, command := s.view().Depth, player.Next(s.view())
		took := s.time(func() { s.serve(ui.Request{Kind: ui.Act, Command: command}) })
		if s.view().Outcome == view.Playing {
			after(took, s.view().Depth != depth)
		}
	}
}

func BenchmarkFeatureTurn(b *testing.B) {
	timeAtBothSizes(b, func(s *stopwatch) {
		s.follow(7001, func(took time.Duration, descended bool) {
			if !descended {
				s.laps = append(s.laps, took)
			}
		})
	})
}

func BenchmarkFeatureStairs(b *testing.B) {
	timeAtBothSizes(b, func(s *stopwatch) {
		s.follow(7002, func(took time.Duration, descended bool) {
			if descended {
				s.laps = append(s.laps, took)
			}
		})
	})
}

// BenchmarkFeatureExplore times each press of the key, however many steps it takes.
func BenchmarkFeatureExplore(b *testing.B) {
	timeAtBothSizes(b, func(s *stopwatch) {
		for seed := range uint64(10) {
			s.begin(game.Setup{Seed: 7100 + seed})
			for range 40 {
				if len(s.view().Monsters) == 0 {
					s.lap("o")
				} else if s.view().Outcome == view.Playing {
					s.time(func() { s.press("\t") })
				}
			}
			require.NoError(s.b, s.run.End())
		}
	})
}

// BenchmarkFeatureLog opens a full message log, pages through it and closes it.
func BenchmarkFeatureLog(b *testing.B) {
	timeAtBothSizes(b, func(s *stopwatch) {
		s.follow(7003, func(_ time.Duration, descended bool) {
			if descended && s.view().Depth > 2 {
				s.lap("mkkkk\x1b")
			}
		})
	})
}

// BenchmarkFeatureCrowd waits, looks, aims and reads the timeline among ten times
// the usual monsters, on oil that they set alight. The hero watches through grates.
func BenchmarkFeatureCrowd(b *testing.B) {
	rng, tiles := rand.New(rand.NewPCG(1, 1)), []byte(",,,,,,,,,,,,,,,,,,,,,,,,,,,....sckp")
	rows := []string{strings.Repeat("#", grid.Width)}
	for range grid.Height - 2 {
		row := []byte(rows[0])
		for x := 1; x < len(row)-1; x++ {
			row[x] = tiles[rng.IntN(len(tiles))]
		}
		rows = append(rows, string(row))
	}
	for i, cage := range []string{"GGGGGGG", "G.....G", "G.....G", "G..@..G", "G.....G", "G.....G", "GGGGGGG"} {
		rows[6+i] = rows[6+i][:36] + cage + rows[6+i][36+len(cage):]
	}
	legend := levels.Legend{'G': {On: grid.Grate}}
	for symbol, kind := range map[byte]levels.Tag{'s': "salamander", 'c': "cinder", 'k': "walking-kettle", 'p': "casting"} {
		legend[symbol] = levels.Mark{Spot: levels.Spot{Role: levels.Monster, Tag: kind}}
	}
	floor, err := levels.Parse(strings.Join(rows, "\n"), legend)
	require.NoError(b, err)
	timeAtBothSizes(b, func(s *stopwatch) {
		s.begin(game.Setup{Seed: 1, Floor: floor, Depth: 8})
		for turn := 0; turn < 30 && s.view().Outcome == view.Playing; turn++ {
			s.laps = append(s.laps, s.time(func() { s.serve(ui.Request{Kind: ui.Act, Command: view.Command{Verb: view.Wait}}) }))
			s.lap("x\t\x1bf\t\x1bT\x1b")
		}
		burning := slices.ContainsFunc(s.view().Map[:], func(t grid.Tile) bool { return t.Cloud == grid.Fire })
		require.True(s.b, burning && s.view().Turn > 10, "the scene is not the one described")
	})
}

package career

import (
	"bytes"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
	"knell/internal/replay"
)

// botCommands returns a run of seed 1, short of the command that ends it.
func botCommands(b *testing.B) (commands []view.Command) {
	b.Helper()
	g, err := game.New(seed(1).Setup)
	require.NoError(b, err)
	for player := bot.Careful(game.Codex()); g.View().Outcome == view.Playing && len(commands) < 20_000; {
		commands = append(commands, player.Next(g.View()))
		g.Step(commands[len(commands)-1])
	}
	return commands[:len(commands)-1]
}

// BenchmarkStep compares a turn with and without the journal, the replay and the snapshots.
func BenchmarkStep(b *testing.B) {
	commands := botCommands(b)
	for _, kept := range []bool{false, true} {
		b.Run(fmt.Sprint("kept=", kept), func(b *testing.B) {
			var r *Run
			var stairs time.Duration
			for i := 0; b.Loop(); i++ {
				if i%len(commands) == 0 {
					b.StopTimer()
					if r, _ = Practise(seed(1).Setup); kept {
						r = start(b, newCareer(b), seed(1))
					}
					b.StartTimer()
				}
				began, depth := time.Now(), r.View().Depth
				if r.Step(commands[i%len(commands)]); r.View().Depth != depth {
					stairs = max(stairs, time.Since(began))
				}
			}
			b.ReportMetric(stairs.Seconds()*1000, "worst-stairs-ms")
		})
	}
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		c := newCareer(b)
		b.StartTimer()
		r, err := c.Start(seed(1))
		require.NoError(b, err)
		kill(r)
	}
}

// longRun leaves a run that was killed with the longest tail that a journal can have. No hero
// lives so long, so it goes back to the first floor whenever its commands run out.
func longRun(b *testing.B, turns int) *Career {
	b.Helper()
	c, commands := newCareer(b), botCommands(b)
	r := start(b, c, seed(1))
	first, err := r.game.Snapshot().Encode()
	require.NoError(b, err)
	for i := 0; r.View().Turn < turns+snapshotTurns-1; i = (i + 1) % len(commands) {
		if turn := r.View().Turn; i == 0 || turn == turns {
			settle(b, r)
			if i == 0 {
				r.game, err = game.Restore(bytes.Replace(first, []byte(`"turn":0`), fmt.Appendf(nil, `"turn":%d`, turn), 1))
				require.NoError(b, err)
			}
		}
		if r.View().Turn < turns {
			r.Step(commands[i])
		} else {
			r.play(commands[i]) // which takes no snapshot
		}
	}
	kill(r)
	return c
}

func BenchmarkARunOf50000Turns(b *testing.B) {
	const turns = 50_000
	c := longRun(b, turns)
	copied := func() *Career {
		fresh := newCareer(b)
		require.NoError(b, os.CopyFS(string(fresh.Folder), os.DirFS(string(c.Folder))))
		return fresh
	}
	ended := resume(b, copied())
	require.Equal(b, turns+snapshotTurns-1, ended.View().Turn)
	film, path := abandon(b, ended), c.Folder.Path("long.replay")
	require.NoError(b, os.Rename(ended.career.ReplayPath(ended.Record()), path))

	b.Run("resume", func(b *testing.B) {
		for b.Loop() {
			claim, err := c.Folder.Claim()
			require.NoError(b, err)
			r, err := c.load(claim)
			require.NoError(b, err)
			kill(r)
		}
	})
	b.Run("end", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			r := resume(b, copied())
			settle(b, r)
			b.StartTimer()
			r.Step(view.Command{Verb: view.Abandon})
			require.NotNil(b, r.Record())
		}
	})
	b.Run("open-replay", func(b *testing.B) {
		for b.Loop() {
			_, err := replay.Open(path)
			require.NoError(b, err)
		}
		info, err := os.Stat(path)
		require.NoError(b, err)
		b.ReportMetric(float64(info.Size())/turns, "file-B/turn")
	})
	b.Run("seek", func(b *testing.B) {
		cursor, worst := film.Cursor(), time.Duration(0)
		for i := 1; b.Loop(); i++ {
			began := time.Now()
			_, err := cursor.Seek(i * 7919 % film.Frames())
			require.NoError(b, err)
			worst = max(worst, time.Since(began))
		}
		b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	})
}

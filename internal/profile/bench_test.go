package profile

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
)

// botCommands returns a run of seed 1, short of the command that ends it.
func botCommands(b *testing.B) (commands []view.Command) {
	b.Helper()
	g, err := game.New(seed(1).Setup)
	require.NoError(b, err)
	for player := bot.Careful(); g.View().Outcome == view.Playing && len(commands) < 20_000; {
		commands = append(commands, player.Next(g))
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
						r = start(b, newProfile(b), seed(1))
					}
					b.StartTimer()
				}
				began, depth := time.Now(), r.View().Depth
				r.Step(commands[i%len(commands)])
				if r.RecordTurn(); r.View().Depth != depth {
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
		c := newProfile(b)
		b.StartTimer()
		r, err := c.Start(seed(1))
		require.NoError(b, err)
		r.RecordTurn()
		kill(r)
	}
}

// BenchmarkResume takes up a run just before its end, and reads all of its past.
func BenchmarkResume(b *testing.B) {
	c := newProfile(b)
	r := start(b, c, seed(1))
	for _, command := range botCommands(b) {
		r.Step(command)
	}
	require.NoError(b, r.Close())
	for b.Loop() {
		r = resume(b, c)
		b.ReportMetric(float64(countPast(b, r)), "turns")
		kill(r)
	}
}

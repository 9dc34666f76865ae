package play

import (
	"image"
	"math/rand/v2"
	"net"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/term"
)

// meter is a line to a terminal that counts what is sent.
type meter struct {
	net.Conn
	sent atomic.Int64
}

func (m *meter) Write(p []byte) (int, error) {
	m.sent.Add(int64(len(p)))
	return len(p), nil
}

// stroll walks over floor in 256 colours at 100x34, mostly straight on, sixty steps
// to a game, while more reports true. It returns the mean bytes sent for a step.
func stroll(tb testing.TB, more func() bool) float64 {
	tb.Helper()
	near, _ := net.Pipe()
	line := &meter{Conn: near}
	screen, err := term.Open(line, []string{"TERM=xterm-256color"}, 100, 34)
	require.NoError(tb, err)
	defer screen.Close()

	var r *rig
	var sent, steps int64
	rng, heading := rand.New(rand.NewPCG(1, 1)), grid.Pt(1, 0)
	for ; more(); steps++ {
		if steps%60 == 0 || r.view().Outcome != view.Playing {
			terminal := newTerminal()
			terminal.size = image.Pt(100, 34)
			r = newRig(tb, terminal, newPlayer(&game.Setup{Seed: uint64(steps)}))
			require.NoError(tb, screen.Show(r.screen))
		}
		for v := r.view(); !v.Map.Terrain(v.Hero.At.Add(heading)).Walkable() || rng.IntN(6) == 0; {
			heading = grid.Directions[rng.IntN(len(grid.Directions))]
		}
		before := line.sent.Load()
		r.press(r.stepKey(r.view().Hero.At.Add(heading)))
		if err := screen.Show(r.screen); err != nil {
			tb.Fatal(err)
		}
		sent += line.sent.Load() - before
	}
	return float64(sent) / float64(steps)
}

func BenchmarkStep(b *testing.B) {
	b.ReportAllocs()
	b.ReportMetric(stroll(b, b.Loop), "sent-B/op")
}

func TestAPlayerTakesLittleMemory(t *testing.T) {
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	before, rigs := heap(), make([]*rig, 20)
	for i := range rigs {
		rigs[i] = play(t, &game.Setup{Seed: uint64(i)})
		rigs[i].press("o\t\t\to\t\t\toi\x1bx\x1b?\x1b")
	}
	each := (int(heap()) - int(before)) / len(rigs) >> 10
	runtime.KeepAlive(rigs)
	t.Logf("%d KiB a player, without the terminal adapter", each)
	assert.Less(t, each, 256)
}

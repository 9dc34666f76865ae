package game

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/game/world"
	"knell/internal/testsize"
)

func encoded(tb testing.TB, g *Game) []byte {
	tb.Helper()
	data, err := g.Snapshot().Encode()
	require.NoError(tb, err)
	return data
}

func TestSavingAndLoadingAfterEveryCommandGivesTheSameGame(t *testing.T) {
	for seed := range uint64(testsize.Pick(12, 300)) {
		straight, reloaded, m := mayhem(t, seed), mayhem(t, seed), newMonkey(seed)
		for step := 0; step < 120 && straight.View().Outcome == view.Playing; step++ {
			if step%10 == 0 {
				straight, reloaded = rested(straight), rested(reloaded)
			}
			command := m.command(straight.View())
			want, got := straight.Step(command), reloaded.Step(command)
			require.True(t, len(want)+len(got) == 0 || assert.ObjectsAreEqual(want, got), "seed %d, step %d: the events differ", seed, step)

			data := encoded(t, reloaded)
			var err error
			reloaded, err = Restore(data)
			require.NoError(t, err, "seed %d, step %d", seed, step)
			require.Equal(t, straight.Hash(), reloaded.Hash(), "seed %d, step %d", seed, step)
			require.Equal(t, straight.View().Sprites, reloaded.View().Sprites, "seed %d, step %d", seed, step)
			require.Equal(t, straight.View().Visible, reloaded.View().Visible, "seed %d, step %d", seed, step)
		}
		require.Equal(t, string(encoded(t, straight)), string(encoded(t, reloaded)), "seed %d", seed)
	}
}

func TestASnapshotStaysAsItWasTaken(t *testing.T) {
	g, m := mayhem(t, 1), newMonkey(1)
	snapshot, before := g.Snapshot(), encoded(t, g)
	for i := 0; i < 50 && g.View().Outcome == view.Playing; i++ {
		g.Step(m.command(g.View()))
	}
	after, err := snapshot.Encode()
	require.NoError(t, err)
	assert.Equal(t, string(before), string(after))
}

func TestTheHashFollowsTheState(t *testing.T) {
	for name, change := range map[string]func(*world.World){
		"health":      func(w *world.World) { w.Health.Values()[1].Now++ },
		"place":       func(w *world.World) { w.Physics.Values()[1].At.X++ },
		"species":     func(w *world.World) { w.Species.Values()[0] ^= 1 },
		"chance":      func(w *world.World) { w.Rand.Int() },
		"terrain":     func(w *world.World) { w.Map[0].Terrain++ },
		"clamour":     func(w *world.World) { w.Clamour++ },
		"beats":       func(w *world.World) { w.Pack().Beats++ },
		"pack":        func(w *world.World) { w.Pack().Slots[0].InUse = false },
		"inscription": func(w *world.World) { w.Pack().Slots[0].Inscriptions[0]++ },
		"timer":       func(w *world.World) { w.Timer.Reschedule(w.FloorJob(view.TollJob).Handle, 1) },
	} {
		g := mayhem(t, 1)
		before := g.Hash()
		require.Equal(t, before, g.Hash())
		change(g.world)
		assert.NotEqual(t, before, g.Hash(), name)
	}
}

// playOn fails by panicking, or by never returning.
func playOn(g *Game, seed uint64) {
	m := newMonkey(seed)
	for i := 0; g.View().Outcome == view.Playing && i < 25; i++ {
		command := m.command(g.View())
		g.Preview(command)
		g.Step(command)
		g.Hash()
	}
}

func TestAForgedSaveIsRefusedOrPlayable(t *testing.T) {
	values := regexp.MustCompile(`[:,\[](-?\d+|true|"[a-z -]+")[,\]}]`)
	opened, refused := 0, 0
	for seed := range uint64(testsize.Pick(6, 300)) {
		g, m := mayhem(t, seed), newMonkey(seed)
		playOn(g, seed)
		data := string(encoded(t, g))
		found := values.FindAllStringSubmatchIndex(data, -1)
		for try := range 120 {
			at, other := found[m.IntN(len(found))], found[m.IntN(len(found))]
			forgeries := []string{"null", "0", "-1", strconv.Itoa(m.IntN(80)), "65536", "9223372036854775807", data[other[2]:other[3]]}
			value := forgeries[min(m.IntN(2*len(forgeries)), len(forgeries)-1)]
			require.NotPanics(t, func() {
				if forged, err := Restore([]byte(data[:at[2]] + value + data[at[3]:])); err == nil {
					opened++
					playOn(forged, seed)
				} else {
					refused++
				}
			}, "seed %d, try %d: %s after %s", seed, try, value, data[max(at[2]-80, 0):at[2]])
		}
	}
	assert.Positive(t, opened)
	assert.Positive(t, refused)
}

func FuzzRestore(f *testing.F) {
	g, err := New(Setup{Seed: 1, Ghost: Ghost{Name: "Ada", Depth: 1, Weapon: "spear"}})
	require.NoError(f, err)
	playOn(g, 1)
	f.Add(encoded(f, g))
	f.Fuzz(func(_ *testing.T, data []byte) {
		if g, err := Restore(data); err == nil {
			playOn(g, 1)
		}
	})
}

func BenchmarkSaving(b *testing.B) {
	g, err := New(Setup{Seed: 1})
	require.NoError(b, err)
	data := encoded(b, g)
	for _, bench := range []struct {
		name string
		do   func()
	}{
		{"hash", func() { g.Hash() }},
		{"snapshot", func() { g.Snapshot() }},
		{"encode", func() { encoded(b, g) }},
		{"restore", func() { _, err = Restore(data) }},
	} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				bench.do()
			}
			require.NoError(b, err)
		})
	}
}

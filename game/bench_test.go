package game

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// benchFloors runs a benchmark on a Foundry floor as it is generated, and on the
// same floor with ten times the monsters, all awake, and a fire in every room.
func benchFloors(b *testing.B, run func(*testing.B, *Game)) {
	b.Helper()
	for _, name := range []string{"usual", "crowded"} {
		b.Run(name, func(b *testing.B) {
			g, err := New(Setup{Seed: 1})
			require.NoError(b, err)
			w := g.world
			enterDepth(w, 8)
			*w.Health.Get(w.Hero) = world.Health{Now: 1 << 30, Max: 1 << 30}
			if name == "crowded" {
				crowdAndBurn(w)
			}
			w.Observe()
			g.Step(wait)
			b.ReportAllocs()
			run(b, g)
			b.ReportMetric(float64(w.Species.Len()), "monsters")
		})
	}
}

func crowdAndBurn(w *world.World) {
	rng, natives := world.Stream(1, 1), slices.Clone(w.Species.Values())
	for w.Species.Len() < 10*len(natives) {
		if p := grid.PointAt(rng.IntN(grid.Area)); w.Map.Terrain(p).Walkable() {
			w.SpawnMonster(natives[rng.IntN(len(natives))], p, world.Mind{State: view.Hunting, Goal: w.HeroAt()})
		}
	}
	for i := range w.Map {
		if w.Map[i].Terrain == grid.Floor && rng.IntN(4) == 0 {
			w.Map[i].Cloud, w.Map[i].Life = grid.Fire, 200
		}
	}
	w.MapChanged()
	w.Schedule(1, world.Job{Kind: view.PulseJob})
}

func BenchmarkStep(b *testing.B) {
	benchFloors(b, func(b *testing.B, start *Game) {
		b.Helper()
		const steps = 20 // after which the floor would no longer be the one described
		var g *Game
		for i := 0; b.Loop(); i++ {
			if i%steps == 0 {
				b.StopTimer()
				g = copyOf(start)
				b.StartTimer()
			}
			g.Step(wait)
		}
	})
}

func BenchmarkView(b *testing.B) {
	benchFloors(b, func(b *testing.B, g *Game) {
		b.Helper()
		for b.Loop() {
			g.viewed = false
			g.View()
		}
	})
}

func BenchmarkPreview(b *testing.B) {
	benchFloors(b, func(b *testing.B, g *Game) {
		b.Helper()
		swing := view.Command{Verb: view.Attack, At: g.View().Hero.At.Shift(1, 0)}
		for b.Loop() {
			g.Preview(swing)
		}
	})
}

// BenchmarkNewFloor generates and populates each depth in turn.
func BenchmarkNewFloor(b *testing.B) {
	var w *world.World
	for i := 0; b.Loop(); i++ {
		if i%Floors == 0 {
			w = world.New(uint64(i), content.Kits[0])
		}
		enterDepth(w, 1+i%Floors)
	}
}

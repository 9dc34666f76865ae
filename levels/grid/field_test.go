package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/levels/grid"
)

// relax is the plainest model of a Field: improve any distance that can be
// improved, until none can. Tiles that are not reached are left at -1.
func relax(cost grid.Cost, origins []grid.Point) (distances [grid.Area]int) {
	for i := range distances {
		distances[i] = -1
	}
	for _, p := range origins {
		distances[grid.Index(p)] = 0
	}
	for work := origins; len(work) > 0; work = work[1:] {
		for _, step := range grid.Directions {
			p := work[0].Add(step)
			if !grid.Interior(p) || cost(p) == grid.Blocked {
				continue
			}
			if old, by := &distances[grid.Index(p)], distances[grid.Index(work[0])]+cost(p); *old < 0 || by < *old {
				*old, work = by, append(work, p)
			}
		}
	}
	return distances
}

func anyCost(t *rapid.T) grid.Cost {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 2))
	blocked, dearest := rapid.IntRange(0, 60).Draw(t, "blocked"), rapid.IntRange(1, grid.MaxCost).Draw(t, "dearest")
	var costs [grid.Area]int
	for i := range costs {
		if rng.IntN(100) >= blocked {
			costs[i] = 1 + rng.IntN(dearest)
		}
	}
	return func(p grid.Point) int { return costs[grid.Index(p)] }
}

func TestAFieldAgreesWithASimpleModel(t *testing.T) {
	var field grid.Field // one for all cases, so that what a Spread leaves behind is tested too
	rapid.Check(t, func(t *rapid.T) {
		cost, origins := anyCost(t), []grid.Point{anyInteriorTile(t, "a"), anyInteriorTile(t, "b")}
		want, yielded, recalled := relax(cost, origins), relax(cost, nil), relax(cost, nil)
		last := 0
		for p, distance := range field.Spread(cost, origins...) {
			if distance < last || yielded[grid.Index(p)] >= 0 {
				require.Failf(t, "out of order, or twice", "%v", p)
			}
			yielded[grid.Index(p)], last = distance, distance
		}
		for i := range recalled {
			if distance, reached := field.At(grid.PointAt(i)); reached {
				recalled[i] = distance
			}
		}
		require.Equal(t, want, yielded)
		require.Equal(t, want, recalled)
	})
}

func TestAPathCostsItsEndsDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cost, from, to := anyCost(t), anyInteriorTile(t, "from"), anyInteriorTile(t, "to")
		var field grid.Field
		field.Fill(cost, grid.Area*grid.MaxCost, from)
		distance, reached := field.At(to)
		if !reached {
			require.True(t, cost(to) == grid.Blocked || len(field.PathTo(to)) == 0)
			return
		}
		at, spent := from, 0
		for _, p := range field.PathTo(to) {
			require.Equal(t, 1, grid.Distance(at, p))
			at, spent = p, spent+cost(p)
		}
		require.Equal(t, to, at)
		require.Equal(t, distance, spent)
	})
}

func TestFillGoesToItsLimitAndLittleFurther(t *testing.T) {
	var field grid.Field
	field.Fill(rubble(0, 0).WalkCost, 5, grid.Pt(40, 9))
	distance, reached := field.At(grid.Pt(45, 12))
	assert.True(t, reached)
	assert.Equal(t, 5, distance)
	_, reached = field.At(grid.Pt(47, 9))
	assert.False(t, reached)
}

func TestDownhillPrefersAStraightStep(t *testing.T) {
	var field grid.Field
	field.Fill(rubble(0, 0).WalkCost, 20, grid.Pt(10, 9))
	next, ok := field.Downhill(grid.Pt(15, 9))
	assert.True(t, ok)
	assert.Equal(t, grid.Pt(14, 9), next)
	_, ok = field.Downhill(grid.Pt(10, 9))
	assert.False(t, ok)
}

func TestWaterCarriesNoiseAndMossAndDoorsDampIt(t *testing.T) {
	across := func(middle string) int {
		var field grid.Field
		field.Fill(drawn(t, "#####", "#."+middle+".#").NoiseCost, 99, grid.Pt(1, 1))
		distance, _ := field.At(grid.Pt(3, 1))
		return distance
	}
	assert.IsIncreasing(t, []int{0, across("~"), across("."), across(`"`), across("+")})
	assert.Negative(t, across("#"))
}

func BenchmarkField(b *testing.B) {
	m := rubble(1, 30)
	for name, limit := range map[string]int{"whole floor": grid.Area, "eight steps": 8} {
		b.Run(name, func(b *testing.B) {
			var field grid.Field
			b.ReportAllocs()
			for b.Loop() {
				field.Fill(m.WalkCost, limit, grid.Pt(40, 9))
			}
		})
	}
}

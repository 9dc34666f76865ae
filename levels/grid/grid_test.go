package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/levels/grid"
)

func anyTile(t *rapid.T, name string) grid.Point {
	return grid.PointAt(rapid.IntRange(0, grid.Area-1).Draw(t, name))
}

func anyInteriorTile(t *rapid.T, name string) grid.Point {
	return grid.Pt(rapid.IntRange(1, grid.Width-2).Draw(t, name+" x"), rapid.IntRange(1, grid.Height-2).Draw(t, name+" y"))
}

// rubble is a walled floor with a percentage of its tiles wall too.
func rubble(seed uint64, percent int) *grid.Map {
	var m grid.Map
	rng := rand.New(rand.NewPCG(seed, 1))
	for i := range m {
		if m[i].Terrain = grid.Floor; !grid.Interior(grid.PointAt(i)) || rng.IntN(100) < percent {
			m[i].Terrain = grid.Wall
		}
	}
	return &m
}

// drawn is a floor with the rows in its top left corner, and wall elsewhere.
func drawn(t *testing.T, rows ...string) *grid.Map {
	t.Helper()
	m := rubble(0, 100)
	for y, row := range rows {
		for x := range len(row) {
			terrain, ok := grid.TerrainOf(row[x])
			require.True(t, ok)
			m.SetTerrain(grid.Pt(x, y), terrain)
		}
	}
	return m
}

func TestARayStepsStraightThroughItsTargetToTheEdge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyTile(t, "a"), anyTile(t, "b")
		ray, steps := slices.Collect(grid.Ray(a, b)), grid.Distance(a, b)
		if a == b {
			require.Empty(t, ray)
			require.Zero(t, grid.Toward(a, b))
			return
		}
		require.Equal(t, b, ray[steps-1])
		require.Equal(t, ray[0].Sub(a), grid.Toward(a, b))
		require.False(t, grid.Interior(ray[len(ray)-1]))
		last, aim := a, b.Sub(a)
		for _, p := range ray {
			require.True(t, grid.InBounds(p))
			require.Equal(t, 1, grid.Distance(last, p))
			off := (p.X-a.X)*aim.Y - (p.Y-a.Y)*aim.X
			require.LessOrEqual(t, 2*max(off, -off), steps, "%v is over half a tile off the line", p)
			last = p
		}
	})
}

func TestADiscIsTheTilesWithinItsRadius(t *testing.T) {
	assert.Len(t, slices.Collect(grid.Disc(grid.Pt(5, 5), 1)), 9)
	assert.Len(t, slices.Collect(grid.Disc(grid.Pt(5, 5), 2)), 21)
	rapid.Check(t, func(t *rapid.T) {
		centre, radius := anyTile(t, "centre"), rapid.IntRange(0, 30).Draw(t, "radius")
		var want []grid.Point
		for i := range grid.Area {
			if grid.Within(centre, grid.PointAt(i), radius) {
				want = append(want, grid.PointAt(i))
			}
		}
		require.Equal(t, want, slices.Collect(grid.Disc(centre, radius)))
	})
}

func TestASetAgreesWithASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		indexes := rapid.SliceOf(rapid.IntRange(0, grid.Area-1)).Draw(t, "indexes")
		var set grid.Set
		for _, i := range indexes {
			set.Add(grid.PointAt(i))
		}
		var listed []int
		for p := range set.All() {
			listed = append(listed, grid.Index(p))
		}
		require.Equal(t, slices.Compact(slices.Sorted(slices.Values(indexes))), listed)
		for i := range grid.Area {
			require.Equal(t, slices.Contains(indexes, i), set.Has(grid.PointAt(i)))
		}
	})
}

func TestNothingOffTheFloorIsInASetOrOpen(t *testing.T) {
	var full grid.Set
	for i := range grid.Area {
		full.Add(grid.PointAt(i))
	}
	for _, p := range []grid.Point{{X: -1, Y: 1}, {X: grid.Width}, {Y: -1}, {Y: grid.Height}} {
		assert.False(t, full.Has(p))
		assert.Equal(t, grid.Wall, new(grid.Map).Terrain(p))
	}
}

func TestEveryTerrainHasItsOwnIDAndSymbol(t *testing.T) {
	ids := map[string]bool{}
	for terrain := range grid.Terrains {
		found, ok := grid.TerrainOf(terrain.Symbol())
		assert.True(t, ok)
		assert.Equal(t, terrain, found)
		assert.False(t, terrain.Walkable() && terrain.Solid(), terrain)
		ids[terrain.String()] = true
	}
	assert.Len(t, ids, int(grid.Terrains))
}

func TestBeltsConveyTheWayTheyAreNamed(t *testing.T) {
	belts := map[grid.Terrain]grid.Point{grid.BeltEast: {X: 1}, grid.BeltSouth: {Y: 1}, grid.BeltWest: {X: -1}, grid.BeltNorth: {Y: -1}}
	for terrain := range grid.Terrains {
		assert.Equal(t, belts[terrain], terrain.Conveys(), terrain)
	}
}

func BenchmarkRay(b *testing.B) {
	for b.Loop() {
		for p := range grid.Ray(grid.Pt(1, 1), grid.Pt(70, 15)) {
			_ = p
		}
	}
}

func BenchmarkSetAll(b *testing.B) {
	set := grid.NewEye(1).Look(rubble(1, 0).Opaque(), grid.Pt(40, 9), 12)
	for b.Loop() {
		for p := range set.All() {
			_ = p
		}
	}
}

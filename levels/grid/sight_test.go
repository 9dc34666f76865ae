package grid_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/levels/grid"
)

func TestSightIsSymmetric(t *testing.T) {
	eye := grid.NewEye(1)
	rapid.Check(t, func(t *rapid.T) {
		m := rubble(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(2, 40).Draw(t, "percent"))
		a, radius := anyInteriorTile(t, "a"), rapid.IntRange(1, 14).Draw(t, "radius")
		m.SetTerrain(a, grid.Floor)
		fromA := eye.Look(m.Opaque(), a, radius)
		for b := range grid.Disc(a, radius+1) {
			if !m.At(b).Opaque() {
				if fromB := eye.Look(m.Opaque(), b, radius); fromA.Has(b) != fromB.Has(a) {
					require.Failf(t, "one-way sight", "between %v and %v", a, b)
				}
			}
		}
	})
}

func TestOpenGroundIsSeenOutToTheRadius(t *testing.T) {
	from := grid.Pt(40, 9)
	for radius := 1; radius <= 8; radius++ {
		seen := grid.NewEye(1).Look(rubble(0, 0).Opaque(), from, radius)
		assert.Equal(t, slices.Collect(grid.Disc(from, radius)), slices.Collect(seen.All()))
	}
}

func TestWhatStopsSight(t *testing.T) {
	for tile, stops := range map[grid.Tile]bool{
		{Terrain: grid.Door}:                     true,
		{Terrain: grid.Pillar}:                   true,
		{Terrain: grid.Curtain}:                  true,
		{Terrain: grid.Floor, Cloud: grid.Smoke}: true,
		{Terrain: grid.Floor, Cloud: grid.Steam}: true,
		{Terrain: grid.Floor, Cloud: grid.Gas}:   false,
		{Terrain: grid.OpenDoor}:                 false,
		{Terrain: grid.Grate}:                    false,
		{Terrain: grid.Chasm}:                    false,
	} {
		m, middle, end := drawn(t, "#######", "#.....#"), grid.Pt(3, 1), grid.Pt(5, 1)
		m[grid.Index(middle)] = tile
		before, inside := grid.NewEye(1).Look(m.Opaque(), grid.Pt(1, 1), 9), grid.NewEye(1).Look(m.Opaque(), middle, 9)
		assert.True(t, before.Has(middle), "%v is seen itself", tile)
		assert.Equal(t, stops, !before.Has(end), "beyond %v", tile)
		assert.True(t, inside.Has(end), "out of %v", tile)
	}
}

func TestARememberedLookIsNotUsedOnceTheMapHasChanged(t *testing.T) {
	eye, from := grid.NewEye(8), grid.Pt(40, 9)
	for seed := range uint64(20) {
		opaque := rubble(seed/2, 8).Opaque()
		assert.Equal(t, grid.NewEye(1).Look(opaque, from, 9), eye.Look(opaque, from, 9), seed)
	}
}

func BenchmarkLook(b *testing.B) {
	opaque, eye := rubble(1, 8).Opaque(), grid.NewEye(1)
	for i := 0; b.Loop(); i++ {
		eye.Look(opaque, grid.Pt(40+i%2, 9), 12)
	}
}

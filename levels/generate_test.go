package levels

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/internal/testsize"
	"knell/levels/grid"
)

// generated lists the styles that are not drawn whole.
func generated() []Style { return styles[:5] }

func TestFloorsKeepTheirPromises(t *testing.T) {
	for _, style := range generated() {
		t.Run(string(style), func(t *testing.T) {
			t.Parallel()
			seen, pieces, floors := map[string]bool{}, 0, testsize.Pick(150, 2000)
			for seed := range floors {
				spec := typical(style, seed)
				f := inspect(spec, seed)
				require.Empty(t, f.faults(), "seed %d\n%s", seed, picture(f.Blueprint))
				require.Empty(t, f.shortfalls(), "seed %d\n%s", seed, picture(f.Blueprint))
				for _, id := range f.Pieces {
					seen[id] = true
				}
				for _, s := range f.Spots {
					seen[string(s.Tag)] = seen[string(s.Tag)] || !f.inPiece.Has(s.At)
				}
				if pieces += len(f.Pieces); spec.Boss {
					pieces--
				}
			}
			assert.Greater(t, 100*pieces/floors, 280, "set pieces on a hundred floors that ask for three each")
			for _, piece := range catalogueOf(style) {
				assert.True(t, seen[piece.id], "%s never appears", piece.id)
			}
			for _, kind := range trapKinds {
				assert.True(t, kind.from != style || seen[string(kind.id)], "%s is never laid loose", kind.id)
			}
		})
	}
}

func TestNoKegStandsInARoomsOnlyDoorway(t *testing.T) {
	const seed = 169 // A store's keg would.
	f := inspect(typical(Foundry, seed), seed)
	assert.Empty(t, f.faults(), picture(f.Blueprint))
}

func TestAnySpecGivesASoundFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := func(name string, most int) int { return rapid.IntRange(0, most).Draw(t, name) }
		spec := Spec{
			Style: rapid.SampledFrom(generated()).Draw(t, "style"), Boss: rapid.Bool().Draw(t, "boss"),
			Pieces: count("pieces", 12), Monsters: count("monsters", 40), Items: count("items", 40),
			Traps: count("traps", 40), Upgrades: count("upgrades", 4), Shrines: count("shrines", 4),
			Shadows: count("shadows", 4), Cache: rapid.SampledFrom([]Tag{"", Supply}).Draw(t, "cache"),
		}
		f := inspect(spec, count("seed", 1<<30))
		require.Empty(t, f.faults(), picture(f.Blueprint))
	})
}

func TestTheBelfryIsAnArenaWithNoWayDown(t *testing.T) {
	for seed := range testsize.Pick(12, 1000) {
		f := inspect(Spec{Style: Belfry}, seed)
		require.Equal(t, f.Blueprint, Generate(Spec{Style: Belfry}, stream(seed)))
		f.checkWays()
		f.checkSpots()
		f.checkTraps()
		f.checkStart()
		require.Empty(t, f.found, picture(f.Blueprint))
		assert.Empty(t, f.tiles(grid.Stairs, grid.SealedStairs))
		assert.Len(t, f.tiles(grid.Shrine), 1)
		assert.NotEmpty(t, f.tagged(Supply))
		require.Len(t, f.tagged(Boss), 1)
		for p := range grid.Disc(f.tagged(Boss)[0].At, 4) {
			require.Equal(t, grid.Floor, f.Map.Terrain(p), "open ground round the Bell")
		}
	}
}

func TestEachRegionHasItsOwnTerrain(t *testing.T) {
	for style, terrains := range map[Style][]grid.Terrain{
		Undercroft: {grid.Door, grid.Moss, grid.Gravel, grid.Pillar},
		Cisterns:   {grid.Water, grid.DeepWater, grid.Bridge, grid.Chasm, grid.Moss},
		Foundry:    {grid.Molten, grid.Oil, grid.Water, grid.Gravel},
		Clockworks: {grid.BeltEast, grid.BeltWest, grid.Grate, grid.Chasm},
		Choir:      {grid.Pillar, grid.Curtain, grid.Glass},
	} {
		const floors = 20
		having, dark := map[grid.Terrain]int{}, 0
		for seed := range floors {
			f := inspect(typical(style, seed), seed)
			for _, terrain := range terrains {
				having[terrain] += min(len(slices.DeleteFunc(f.tiles(terrain), f.inPiece.Has)), 1)
			}
			for _, p := range f.tiles(grid.Floor) {
				if f.Map.At(p).Dark {
					dark++
				}
			}
		}
		for _, terrain := range terrains {
			assert.Greater(t, having[terrain], floors/2, "%s floors with %s", style, terrain)
		}
		assert.Equal(t, style == Choir, dark > 100*floors, "darkness in %s", style)
	}
}

func TestTheSameSeedGivesTheSameFloor(t *testing.T) {
	for _, style := range generated() {
		for seed := range testsize.Pick(10, 1000) {
			spec := typical(style, seed)
			floor := Generate(spec, stream(seed))
			require.Equal(t, floor, Generate(spec, stream(seed)))
			require.NotEqual(t, floor.Map, Generate(spec, stream(seed+1)).Map)
		}
	}
}

func TestExcludedPiecesAreLeftOut(t *testing.T) {
	spec := typical(Undercroft, 0)
	for seed := range 5 {
		for _, id := range Generate(spec, stream(seed)).Pieces {
			require.NotContains(t, spec.Exclude, id)
			spec.Exclude = append(spec.Exclude, id)
		}
	}
	assert.Greater(t, len(spec.Exclude), 12)
}

func TestImpossibleSpecsPanicWithTheCause(t *testing.T) {
	assert.PanicsWithValue(t, `levels: no such style as "attic"`, func() { Generate(Spec{Style: "attic"}, stream(1)) })
	assert.Panics(t, func() { Generate(Spec{Style: Undercroft, Upgrades: grid.Area}, stream(1)) })
}

func BenchmarkGenerate(b *testing.B) {
	for _, style := range styles {
		b.Run(string(style), func(b *testing.B) {
			b.ReportAllocs()
			for seed := 0; b.Loop(); seed++ {
				Generate(typical(style, seed), stream(seed))
			}
		})
	}
}

func ExampleGenerate() {
	floor := Generate(Spec{Style: Undercroft, Boss: true, Pieces: 2}, stream(1))
	_, sealed := floor.Map.Find(grid.SealedStairs)
	boss := slices.ContainsFunc(floor.Spots, func(s Spot) bool { return s.Tag == Boss })
	fmt.Println(floor.Pieces[0], sealed, boss)
	// Output: sextons-yard true true
}

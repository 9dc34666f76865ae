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
func generated() []Style { return Styles()[:1] }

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
				if pieces += len(f.Pieces); spec.Boss {
					pieces--
				}
			}
			assert.Greater(t, 100*pieces/floors, 280, "set pieces on a hundred floors that ask for three each")
			for _, piece := range catalogueOf(style) {
				assert.True(t, seen[piece.ID], "%s never appears", piece.ID)
			}
		})
	}
}

func TestAnySpecGivesASoundFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := func(name string, most int) int { return rapid.IntRange(0, most).Draw(t, name) }
		spec := Spec{
			Style: rapid.SampledFrom(generated()).Draw(t, "style"), Boss: rapid.Bool().Draw(t, "boss"),
			Pieces: count("pieces", 12), Monsters: count("monsters", 40), Items: count("items", 40),
			Traps: count("traps", 40), Upgrades: count("upgrades", 4), Shrines: count("shrines", 4),
		}
		f := inspect(spec, count("seed", 1<<30))
		require.Empty(t, f.faults(), picture(f.Blueprint))
	})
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
}

func BenchmarkGenerate(b *testing.B) {
	for _, style := range Styles() {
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

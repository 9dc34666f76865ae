package levels

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/levels/grid"
)

func TestParseReadsADrawnFloor(t *testing.T) {
	b, err := Parse(`
		#####
		#@~g#
		#####
	`, Legend{'g': {Spot: Spot{Role: Monster, Tag: Guard}, On: grid.Moss, Dark: true}})
	require.NoError(t, err)
	assert.Equal(t, grid.Pt(1, 1), b.Start)
	assert.Equal(t, []Spot{{At: grid.Pt(3, 1), Role: Monster, Tag: Guard}}, b.Spots)
	assert.Equal(t, []grid.Tile{
		{Terrain: grid.Floor}, {Terrain: grid.Water}, {Terrain: grid.Moss, Dark: true}, {Terrain: grid.Wall},
	}, b.Map[grid.Index(b.Start):][:4])
}

func TestParseSaysWhereADrawingIsWrong(t *testing.T) {
	_, err := Parse("###\n#?#", nil)
	require.EqualError(t, err, `row 2, column 2: '?' is neither a terrain nor in the legend`)
	_, err = Parse("#.#", nil)
	require.EqualError(t, err, `row 1, column 2: '.' is in the outer wall`)
}

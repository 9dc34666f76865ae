package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/levels/grid"
)

// inTheDark is a hero who sees two tiles of a dark floor.
func inTheDark(now, kills int) *view.View {
	v := &view.View{Now: now, Hero: view.Hero{At: grid.Pt(5, 5), Kills: kills}}
	for i := range v.Map {
		v.Map[i] = grid.Tile{Terrain: grid.Floor, Dark: true}
	}
	for at := range grid.Disc(v.Hero.At, 2) {
		v.Visible.Add(at)
	}
	return v
}

// hunted returns a tracker that saw a weak hunter at tick 0.
func hunted() *tracker {
	var t tracker
	v := inTheDark(0, 0)
	v.Monsters = []view.Monster{{
		ID: 1, At: grid.Pt(9, 5), Kind: &view.MonsterKind{Pace: 10}, Mind: view.Hunting, Health: 3, Takes: view.Range{Min: 4, Max: 5},
	}}
	t.fillIn(v)
	return &t
}

func TestAHunterLostInTheDarkIsExpectedAtTheEdgeOfSight(t *testing.T) {
	v := inTheDark(20, 0)
	filled := hunted().fillIn(v)
	require.Len(t, filled.Monsters, 1)
	assert.Equal(t, grid.Pt(8, 5), filled.Monsters[0].At)
	assert.Empty(t, v.Monsters, "the game's own View is left alone")

	assert.Empty(t, hunted().fillIn(inTheDark(50, 0)).Monsters, "it would have come by now")
	assert.Empty(t, hunted().fillIn(inTheDark(10, 1)).Monsters, "it was killed")
}

func TestAHunterIsWhereItIsHeard(t *testing.T) {
	v := inTheDark(200, 1)
	v.Timeline = []view.Job{{Who: view.Who{ID: 1, At: grid.Pt(5, 8), Sound: "skitter"}}}
	filled := hunted().fillIn(v)
	require.Len(t, filled.Monsters, 1)
	assert.Equal(t, grid.Pt(5, 8), filled.Monsters[0].At)
}

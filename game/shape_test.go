//nolint:thelper // a scenario is a subtest, not a helper
package game

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

// covers fails unless the tiles are those that a picture, laid over the scene's
// drawing, shows as stars.
func covers(t *testing.T, tiles []grid.Point, picture string) {
	t.Helper()
	var stars []grid.Point
	for y, row := range strings.Fields(picture) {
		for x, symbol := range row {
			if symbol == '*' {
				stars = append(stars, grid.Pt(x+1, y+1))
			}
		}
	}
	assert.ElementsMatch(t, stars, tiles)
}

// marks is the tiles of the first wind-up of a monster drawn as m.
func marks(t T, monster, drawing string) []grid.Point {
	return stage(t, drawing, "m "+monster).until(view.WoundUp).job(view.WindupJob).Tiles
}

func TestEachShape(t *testing.T) {
	scenarios(t, inMoves(func(m *view.Move) view.Shape { return m.Shape }), map[view.Shape]scenario{
		view.Self: func(t T) {
			s := stage(t, `@P`, "P pallbearer").use("might-tonic", '@')
			assert.True(t, s.is('@', view.Mighty))
			assert.False(t, s.is('P', view.Mighty))
		},
		view.Single: func(t T) {
			s := stage(t, `@ab`, "a gargoyle asleep", "b gargoyle asleep").give("spear")
			covers(t, s.Preview(s.hitting('b')).Area, `..*`)
		},
		view.Bolt: func(t T) {
			s := stage(t, `@|.ab`, "a gargoyle asleep", "b gargoyle asleep")
			shot := s.Preview(s.throwing("crossbow", 'b'))
			covers(t, shot.Path, `.***.`)
			covers(t, shot.Area, `...*.`)
		},
		view.Line: func(t T) {
			s := stage(t, `@ab..`, "a gargoyle asleep", "b gargoyle asleep").give("pike")
			covers(t, s.Preview(s.hitting('a')).Area, `.***.`)
		},
		view.Lane: func(t T) {
			covers(t, stage(t, `@...^.#.`, "^ pendulum").View().Traps[0].Tiles, `.*****#.`)
		},
		view.Arc: func(t T) {
			covers(t, marks(t, "bell-crab", `
				...
				.m@
				...`), `
				..*
				..*
				..*`)
		},
		view.Cone: func(t T) {
			covers(t, marks(t, "ferryman", `
				....
				m.@.
				....`), `
				.**.
				.**.
				.**.`)
		},
		view.Ring: func(t T) {
			covers(t, marks(t, "dancer", `
				....
				.m@.
				.#..`), `
				***.
				*.*.
				*#*.`)
		},
		view.Halo: func(t T) {
			s := stage(t, `....@.#..`)
			covers(t, s.Preview(s.using("fire-tonic", '@')).Area, `.**...#..`)
		},
		view.Blast: func(t T) {
			covers(t, marks(t, "powder-monkey", `
				......
				m...@.
				....#.`), `
				...***
				...***
				...*#*`)
		},
		view.Cross: func(t T) {
			covers(t, marks(t, "shroud-spider", `
				......
				m...@.
				......`), `
				....*.
				...***
				....*.`)
		},
		view.Allies: func(t T) {
			s := stage(t, `@|aP#########b`, "a abbess", "P pallbearer", "b pallbearer").until(view.Afflicted)
			assert.True(t, s.is('P', view.Shielded))
			for _, other := range []byte("@ab") {
				assert.False(t, s.is(other, view.Shielded), "%c", other)
			}
		},
	})
}

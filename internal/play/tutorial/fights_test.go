package tutorial

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
	"knell/levels/grid"
)

func TestATurnIsTaughtOnlyWithABlowThatCanReach(t *testing.T) {
	for apart, taught := range map[int]bool{1: true, 2: false} {
		doer := view.Who{ID: 1, At: grid.Pt(editedRoom+2, 5)}
		v := &view.View{
			Hero:     view.Hero{At: doer.At.Shift(-1, 0), Beats: 1},
			Monsters: []view.Monster{{ID: doer.ID, At: doer.At}, {ID: 2, At: doer.At.Shift(0, apart)}},
			Timeline: []view.Job{{Kind: view.WindupJob, Who: doer, Move: &view.Move{Shape: view.Arc, Range: 1}, Threat: true, Edits: view.EditSet(0).With(view.TurnEdit)}},
		}
		for p := range grid.Disc(doer.At, 3) {
			v.Map.SetTerrain(p, grid.Floor)
		}
		assert.Equal(t, taught, strings.Contains(new(Coach).editing(v), "aim the blow"), apart)
	}
}

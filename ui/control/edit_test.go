package control

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/view"
)

func TestTheEditorOpensOnATurnOnlyIfItHurtsSoonerAndMore(t *testing.T) {
	const open = ^view.EditSet(0)
	for _, c := range []struct{ in, harm, want int }{{9, 1, 0}, {9, 3, 1}, {6, 1, 1}, {9, 0, 1}} {
		r := &Run{v: &view.View{Hero: view.Hero{Pace: 10}, Timeline: []view.Job{
			{ID: 1, Kind: view.TurnJob, In: 7, Threat: true, Damage: view.Range{Min: 2, Max: 3}, Edits: open},
			{ID: 2, Kind: view.WindupJob, In: c.in, Threat: true, Damage: view.Range{Min: c.harm, Max: c.harm}, Edits: open},
		}}}
		assert.Equal(t, c.want, r.askEdit(draft{}).Prompt.Likeliest, c)
	}
}

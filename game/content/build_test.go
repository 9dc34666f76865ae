package content

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
)

func TestThereAreEnoughInscriptions(t *testing.T) {
	cues, effects, pairs := map[view.Cue]bool{}, map[string]bool{}, 0
	for _, id := range FirstCuts() {
		if i := id.Inscription(); !i.Flaw {
			cues[i.On], effects[i.Name] = true, true
			pairs++
		}
	}
	t.Logf("%d cues, %d effects, %d pairs", len(cues), len(effects), pairs)
	assert.GreaterOrEqual(t, len(cues), 14)
	assert.GreaterOrEqual(t, len(effects), 20)
	assert.GreaterOrEqual(t, pairs, 150)
}

func TestAnInscriptionIsFoundByItsIDAndEachCutIsStronger(t *testing.T) {
	for i := range inscriptions {
		id := InscriptionID(i + 1)
		cut := id.Inscription()
		found, _ := FindInscription(cut.ID)
		require.Equal(t, id, found, cut.ID)
		assert.True(t, strings.HasPrefix(cut.ID, string(cut.On)+"/"), cut.ID)
		assert.Equal(t, cut.Flaw, cut.Family == view.NoFamily, cut.ID)
		deeper, ok := id.Deeper()
		if !ok {
			continue
		}
		assert.Equal(t, cut.Pair(), deeper.Inscription().Pair())
		assert.False(t, cut.Flaw, "%s is a flaw that can be deepened", cut.ID)
		assert.NotEqual(t, cut.Effects, deeper.Inscription().Effects, cut.ID)
	}
}

func TestEachFamilyHasRelicsEnoughToWakeItsKeystoneAndAKit(t *testing.T) {
	assert.GreaterOrEqual(t, len(ItemsOf(view.Relic)), 42)
	for family := view.TimeFamily; family < view.Families; family++ {
		assert.GreaterOrEqual(t, count(ItemsOf(view.Relic), func(id ItemID) bool { return id.Kind().Family == family }), view.KeystoneAt, family)
		assert.Equal(t, 1, count(ItemsOf(view.Keystone), func(id ItemID) bool { return id.Kind().Family == family }), family)
		assert.Equal(t, 1, count(Kits, func(kit view.Kit) bool { return kit.Knack.Family == family }), family)
	}
}

// Otherwise it could be had for ever from one monster, or from none.
func TestWhatAnAnswerGivesOverAndAboveAFightIsRare(t *testing.T) {
	check := func(move *view.Move) {
		oncePerFloor := move.On == view.OnArrival || move.On == view.OnMark
		for _, e := range move.Effects {
			gain := e.Op == view.Heal || e.Op == view.Inspire || e.Op == view.Conjure || e.Op == view.Atone || e.Op == view.Give ||
				e.Op == view.Afflict && (e.Status == view.Mending || e.Status == view.Turned || e.Status == view.Shielded && move.Shape == view.Self)
			assert.False(t, gain && move.On != "" && !move.Rare && !oncePerFloor, "%s %s", move.Of, move.ID)
		}
	}
	for i := range inscriptions {
		check(&inscriptions[i].Move)
	}
	for _, item := range Items {
		for i := range item.Moves {
			check(&item.Moves[i])
		}
	}
}

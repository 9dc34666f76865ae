package levels_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/content"
	"knell/game/view"
	"knell/internal/testsize"
	"knell/levels"
)

func TestTheGeneratorKnowsWhichTrapsWeightSetsOff(t *testing.T) {
	for _, trap := range content.Traps {
		if trap.Traits.Has(view.Makeshift) { // Only an answer lays it.
			continue
		}
		assert.Equal(t, trap.SetOffBy(view.ByWeight), levels.SetOffByWeight(trap.ID), "see %s in trapKinds, in traps.go", trap.ID)
	}
}

func TestTheDungeonsOwnFloorsKeepTheirPromises(t *testing.T) {
	for depth := 1; depth < content.Floors; depth++ {
		spec, floors := content.FloorAt(depth).Spec, testsize.Pick(10, 500)
		if spec.Width > 0 {
			floors *= 8
		}
		for seed := range floors {
			faults, drawn := levels.Faults(spec, seed)
			require.Empty(t, faults, "depth %d, seed %d\n%s", depth, seed, drawn)
		}
	}
}

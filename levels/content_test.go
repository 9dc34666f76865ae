package levels_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/view"
	"knell/levels"
)

func TestTheGeneratorKnowsWhichTrapsWeightSetsOff(t *testing.T) {
	for _, trap := range content.Traps {
		assert.Equal(t, trap.SetOffBy(view.ByWeight), levels.SetOffByWeight(trap.ID), "see %s in trapKinds, in traps.go", trap.ID)
	}
}

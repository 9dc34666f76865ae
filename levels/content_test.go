package levels_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/game/content"
	"knell/game/view"
	"knell/levels"
)

func TestTheGeneratorKnowsWhichTrapsWeightSetsOff(t *testing.T) {
	for _, trap := range content.Traps {
		assert.Equal(t, slices.Contains(trap.Triggers, view.ByWeight), levels.SetOffByWeight(trap.ID), trap.ID)
	}
}

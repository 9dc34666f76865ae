package game

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"knell/game/content"
	"knell/game/view"

	"github.com/stretchr/testify/require"
)

// T shortens the tables of scenarios.
type T = *testing.T

type scenario func(T)

// scenarios runs a table that must have an entry for each of some values.
func scenarios[K ~string](t *testing.T, values []K, table map[K]scenario) {
	t.Helper()
	for _, value := range values {
		require.Contains(t, table, value, "%q needs a scenario", value)
	}
	for _, value := range slices.Sorted(maps.Keys(table)) {
		t.Run(cmp.Or(string(value), "default"), table[value])
	}
}

// allKinds lists the kinds of monster, item and trap.
func allKinds() (kinds []*view.Kind) {
	for _, kind := range content.Monsters {
		kinds = append(kinds, &kind.Kind)
	}
	for _, kind := range content.Items {
		kinds = append(kinds, &kind.Kind)
	}
	for _, kind := range content.Traps {
		kinds = append(kinds, &kind.Kind)
	}
	return kinds
}

// inMoves lists one thing about each move in the game.
func inMoves[K comparable](of func(*view.Move) K) (values []K) {
	for _, kind := range allKinds() {
		for i := range kind.Moves {
			values = append(values, of(&kind.Moves[i]))
		}
	}
	for id := range content.Items {
		values = append(values, of(content.ItemID(id).Move(content.ThrownIndex).Move()))
	}
	for _, id := range content.FirstCuts() {
		values = append(values, of(id.Move().Move()))
	}
	return append(values, of(content.MoveRef{}.Move()), of(content.GhostKind.Move(content.LungeIndex).Move()))
}

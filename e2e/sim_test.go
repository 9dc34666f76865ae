//go:build unix

package e2e

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

func TestSimPrintsOneJSONObjectAndNothingElse(t *testing.T) {
	t.Parallel()
	result := runKnell(t, "sim", "--games", "3", "--seed", "clapper", "--bot", "Naive", "--kit", "sneak", "--check", "--json")
	assert.Zero(t, result.Code)
	assert.Empty(t, result.Stderr)

	var report struct {
		Games, Wins, Deaths, Stuck, Crashed, Turns int
		GamesByKit                                 map[string]int `json:"games_by_kit"`
		KindsSeen                                  map[string]int `json:"kinds_seen"`
	}
	require.NoError(t, json.Unmarshal([]byte(result.Stdout), &report))
	assert.Equal(t, 3, report.Games)
	assert.Equal(t, 3, report.Wins+report.Deaths)
	assert.Equal(t, map[string]int{"sneak": 3}, report.GamesByKit)
	assert.Positive(t, report.Turns)
	for _, family := range []string{"monsters", "items", "traps", "set_pieces"} {
		assert.Positive(t, report.KindsSeen[family], family)
	}
}

func TestSimShowsItsProgressOnATerminalAndCanBeInterrupted(t *testing.T) {
	t.Parallel()
	s := launch(t, ptytest.Options{Args: []string{"sim", "--games", "5000", "--bot", "naive"}})
	s.WaitFor("/5000")
	s.Type("\x03")
	assert.NotZero(t, s.Wait())
}

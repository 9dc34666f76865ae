//go:build linux

package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
	"knell/internal/testsize"
)

func TestACrowdPlaysAndNobodyIsDropped(t *testing.T) {
	ptytest.Need(t, "ssh")
	players := testsize.Pick(20, 2000)
	p := plan{players: players, spectators: players / 10, keys: testsize.Pick(4, 20), pace: time.Duration(testsize.Pick(125, 1000)) * time.Millisecond, headStart: 3, connects: 1}
	var report strings.Builder
	require.NoError(t, p.run(ptytest.NewBinary("../../..", t.TempDir()).Path(t), &report))
	t.Log(report.String())
	assert.Regexp(t, fmt.Sprintf(`%d +%d +%d +[1-9]\d* +[1-9]`, p.players, p.spectators, p.players*p.keys), report.String())
	assert.Contains(t, report.String(), "No client was dropped")
}

func TestAPlayerAnswersAQuestionAndStartsAgainAfterTheEnd(t *testing.T) {
	h, err := startHost(ptytest.NewBinary("../../..", t.TempDir()).Path(t), 1)
	require.NoError(t, err)
	defer func() { assert.NoError(t, h.stop()) }()
	c, err := connect(h, "alice", "play")
	require.NoError(t, err)
	defer c.conn.Close()

	require.NoError(t, c.press('Q'))
	_, err = c.await(func(s sight) bool { return s.asking })
	require.NoError(t, err)
	r, err := c.play(8, brisk)
	require.NoError(t, err)
	assert.True(t, c.screen.look().playable(), c.screen.String())
	assert.Positive(t, r.turns)
}

func TestPercentilesAreByTheNearestRank(t *testing.T) {
	var times []time.Duration
	for i := range 200 {
		times = append(times, time.Duration(200-i))
	}
	for percent, want := range map[int]time.Duration{50: 100, 99: 198, 100: 200} {
		assert.Equal(t, want, percentile(times, percent))
	}
}

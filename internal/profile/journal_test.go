package profile

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/internal/replay"
	"knell/levels/grid"
)

func TestEveryCommandFitsARecord(t *testing.T) {
	for _, verb := range game.Verbs() {
		command := view.Command{Verb: verb, At: grid.Pt(grid.Width-1, -1), Slot: view.PackSize - 1, Job: math.MaxUint32, Other: 7}
		e := entry{command, 0xfeedbe11, longestPause}
		assert.Equal(t, []entry{e}, readTail(e.encode("run", 0), "run", 0))
	}
}

func TestARecordHoldsOnlyInItsOwnPlaceAndRun(t *testing.T) {
	record := entry{command: wait}.encode("run", 0)
	assert.Len(t, readTail(bytes.Repeat(record, 2), "run", 0), 1)
	assert.Empty(t, readTail(record, "other", 0))
}

// FuzzJournal puts each record's checksum right, or nothing would get as far as the rules.
func FuzzJournal(f *testing.F) {
	f.Add(bytes.Join([][]byte{
		entry{command: wait}.encode("", 0), entry{command: view.Command{Verb: view.Throw, Slot: 3, At: grid.Pt(9, 9)}}.encode("", 1),
		entry{command: view.Command{Verb: view.Use, Slot: 4, Job: 1, Other: 2}}.encode("", 2),
	}, nil))
	g, err := game.New(seed(1).Setup)
	require.NoError(f, err)
	first, err := g.Snapshot().Encode()
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, journal []byte) {
		journal = bytes.Clone(journal)
		for turn := range len(journal) / recordSize {
			record := journal[turn*recordSize:]
			order.PutUint32(record[28:], checksum("", turn, record[:28]))
		}
		tail := readTail(journal, "", 0)
		require.Len(t, tail, len(journal)/recordSize)
		g, err := game.Restore(first)
		require.NoError(t, err)
		r := &Run{game: g}
		r.attach(New("", nil), nil, &replay.Recorder{}, progress{})
		for _, e := range tail {
			r.observe(e, g.Step(e.command))
		}
		require.NoError(t, g.Check())
	})
}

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
	"knell/internal/store"
	"knell/levels/grid"
)

func TestEveryCommandComesBackFromTheJournal(t *testing.T) {
	c := newProfile(t)
	r := start(t, c, seed(1))
	var want []entry
	for _, verb := range game.Verbs() {
		e := entry{Command: view.Command{Verb: verb, At: grid.Pt(grid.Width-1, -1), Slot: 11, Job: math.MaxUint32, Other: 7}, Hash: 0xfeedbe11, Took: 9}
		r.mu.Lock()
		r.appendEntry(e)
		r.mu.Unlock()
		e.end = r.progress.Journal
		want = append(want, e)
	}
	assert.Equal(t, want, readJournal(read(t, c, store.Journal), r.progress.ID, 0))
}

func TestAnEntryHoldsOnlyInItsOwnPlaceAndRun(t *testing.T) {
	line := journalLine("run", 0, []byte(`{"command":{"Verb":"wait","FromALaterRelease":1}}`))
	assert.Equal(t, []entry{{Command: wait, end: int64(len(line))}}, readJournal(bytes.Repeat(line, 2), "run", 0))
	assert.Empty(t, readJournal(line, "other", 0))
}

// FuzzJournal puts each line's checksum right, or nothing would get as far as the rules.
func FuzzJournal(f *testing.F) {
	f.Add([]byte(`{"command":{"Verb":"wait"}}
{"command":{"Verb":"throw","Slot":3,"At":{"X":9,"Y":9}}}
{"command":{"Verb":"use","Slot":4,"Job":1,"Other":2}}`))
	g, err := game.New(seed(1).Setup)
	require.NoError(f, err)
	first, err := g.Snapshot().Encode()
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, lines []byte) {
		var journal []byte
		for fields := range bytes.SplitSeq(lines, []byte("\n")) {
			journal = append(journal, journalLine("", int64(len(journal)), fields)...)
		}
		g, err := game.Restore(first)
		require.NoError(t, err)
		r := &Run{game: g}
		r.attach(New("", nil), &store.Claim{}, &replay.Recorder{}, progress{})
		for _, e := range readJournal(journal, "", 0) {
			r.observe(e, g.Step(e.Command))
		}
		require.NoError(t, g.Check())
	})
}

func TestAChosenRelicIsOneOfItsFloorsFindsAndInscribedGearIsNot(t *testing.T) {
	var p progress
	relic, sword := &view.ItemKind{Kind: view.Kind{ID: "relic"}, Class: view.Relic}, &view.ItemKind{Class: view.Weapon}
	p.addTurn(&view.View{}, []view.Event{{Kind: view.Chose, Item: view.Item{Kind: relic}}, {Kind: view.Chose, Item: view.Item{Kind: sword}, Move: &view.Move{}}})
	assert.Equal(t, []string{"relic"}, p.Floors[0].Finds)
}

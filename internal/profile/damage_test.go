package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/save"
	"knell/internal/store"
	"knell/internal/testsize"
)

// wreck is a run that was killed at turn 30, with snapshots of turns 10 and 20.
type wreck struct {
	*Profile
	files  map[string][]byte
	hashes map[int]uint32
}

func newWreck(t *testing.T) wreck {
	t.Helper()
	w := wreck{newProfile(t), map[string][]byte{}, map[int]uint32{}}
	r := start(t, w.Profile, seed(1))
	for _, turn := range []int{10, 20} {
		maps.Copy(w.hashes, playTo(t, r, turn))
		require.NoError(t, r.Close())
		r = resume(t, w.Profile)
	}
	maps.Copy(w.hashes, playTo(t, r, 30))
	kill(r)
	for _, name := range []string{store.Snapshot, store.Previous, store.Journal, store.Chunks} {
		w.files[name] = read(t, w.Profile, name)
	}
	return w
}

// reopen puts the files back with one changed, and returns the run that they give, which takes no snapshot.
func (w wreck) reopen(t *testing.T, name string, data []byte) *Run {
	t.Helper()
	require.NoError(t, os.RemoveAll(w.Folder.Path("damaged")))
	for other, sound := range w.files {
		write(t, w.Profile, other, sound)
	}
	write(t, w.Profile, name, data)
	claim, err := w.Folder.Claim()
	require.NoError(t, err)
	r, err := w.load(claim)
	require.NoError(t, err)
	kill(r)
	require.Equal(t, w.hashes[r.View().Turn], r.game.Hash(), "it is the true turn %d", r.View().Turn)
	return r
}

func (w wreck) keptAside(t *testing.T) []byte {
	t.Helper()
	paths, _ := filepath.Glob(w.Folder.Path("damaged/*"))
	require.Len(t, paths, 1)
	data, err := os.ReadFile(paths[0])
	require.NoError(t, err)
	return data
}

func flip(data []byte, at int) []byte {
	flipped := slices.Clone(data)
	flipped[at] ^= 1 << (at % 8)
	return flipped
}

func TestEveryCutAndFlipOfASnapshotLosesNothing(t *testing.T) {
	w := newWreck(t)
	for _, name := range []string{store.Snapshot, store.Previous} {
		sound := w.files[name]
		for at := 0; at < len(sound); at += testsize.Pick(1+at/2, 1) {
			for _, damaged := range [][]byte{sound[:at], flip(sound, at)} {
				r := w.reopen(t, name, damaged)
				require.Equal(t, 30, r.View().Turn, "%s at %d", name, at)
				if name == store.Snapshot {
					require.Contains(t, strings.Join(r.Notices(), ""), w.Folder.Path(name))
					require.True(t, bytes.Equal(damaged, w.keptAside(t)))
				}
			}
		}
	}
}

func TestEveryCutAndFlipOfTheJournalKeepsWhatCameBefore(t *testing.T) {
	w := newWreck(t)
	journal := w.files[store.Journal]
	for at := 0; at < len(journal)-1; at += testsize.Pick(61, 1) {
		turn := bytes.Count(journal[:at], []byte("\n"))
		r := w.reopen(t, store.Journal, journal[:at])
		require.Equal(t, max(turn, 20), r.View().Turn, "cut at %d", at)
		require.Empty(t, r.Notices(), "a torn record is dropped")

		r = w.reopen(t, store.Journal, flip(journal, at))
		if turn < 20 {
			require.Equal(t, 30, r.View().Turn, "flip at %d", at)
			continue
		}
		require.Contains(t, r.Notices()[0], fmt.Sprintf("resumes at turn %d: the rest of %s is damaged", turn, w.Folder.Path(store.Journal)))
		require.Equal(t, turn, r.View().Turn)
		require.Equal(t, flip(journal, at), w.keptAside(t))
	}
}

func TestALostChunkFileIsMadeAgainFromTheJournal(t *testing.T) {
	w := newWreck(t)
	chunks := w.files[store.Chunks]
	for at := 0; at < len(chunks); at += testsize.Pick(1+4*at, 1) {
		for _, damaged := range [][]byte{chunks[:at], flip(chunks, at)} {
			require.NoError(t, os.RemoveAll(w.Folder.Path(store.Finished)))
			w.reopen(t, store.Chunks, damaged)
			r := resume(t, w.Profile)
			require.Contains(t, r.Notices()[0], "made again")
			require.Equal(t, 31, countPast(t, r))
			recorded := abandon(t, r)
			require.Equal(t, 32, recorded.Frames())
			require.NoError(t, recorded.Verify(t.Context()))
		}
	}
}

func TestAChunkFileThatIsLostDuringPlayIsMadeAgainAtTheEnd(t *testing.T) {
	w := newWreck(t)
	r := resume(t, w.Profile)
	require.NoError(t, os.Remove(w.Folder.Path(store.Chunks)))
	playTo(t, r, 35)
	r.checkpoint()
	require.NoError(t, abandon(t, r).Verify(t.Context()))
	assert.Contains(t, r.Notices()[0], "made again")
	assert.Equal(t, 37, countPast(t, r))
}

func TestTurnsThatCannotBeMadeAgainAreCountedAndToldOfOnce(t *testing.T) {
	w := newWreck(t)
	require.NoError(t, os.Remove(w.Folder.Path(store.Chunks)))
	write(t, w.Profile, store.Journal, flip(w.files[store.Journal], 0))
	r := resume(t, w.Profile)
	assert.Contains(t, r.Notices()[0], "will lack 11 of its turns")
	require.NoError(t, r.Close())

	r = resume(t, w.Profile)
	recorded := abandon(t, r)
	assert.Empty(t, r.Notices())
	assert.Equal(t, [2]int{11, 21}, [2]int{recorded.Missing, recorded.Frames()})
	require.ErrorContains(t, recorded.Verify(t.Context()), "turns are missing")
}

// reseal edits a snapshot as the release that wrote it might have had it.
func reseal(t *testing.T, snapshot []byte, old, edited string) []byte {
	t.Helper()
	contents, err := store.Unseal("save", snapshot)
	require.NoError(t, err)
	require.Contains(t, string(contents), old)
	return store.Seal("save", bytes.Replace(contents, []byte(old), []byte(edited), 1))
}

func TestWhatCannotBeReadIsNamedAndNeverOverwritten(t *testing.T) {
	w := newWreck(t)
	latest, previous, rules := w.files[store.Snapshot], w.files[store.Previous], fmt.Sprintf(`"rules":%d`, game.RulesVersion)
	for _, c := range []struct {
		latest, previous []byte
		cause            error
	}{
		{flip(latest, 99), previous[:99], store.ErrDamaged},
		{reseal(t, latest, `{"format":2,"rules"`, `{"format":1000,"rules"`), previous, save.ErrNewer},
		{reseal(t, latest, `{"format":2,"seed"`, `{"format":1000,"seed"`), previous, save.ErrNewer},
		{reseal(t, latest, rules, rules+"0"), previous, save.ErrNewer},
	} {
		write(t, w.Profile, store.Snapshot, c.latest)
		write(t, w.Profile, store.Previous, c.previous)
		_, resuming := w.Resume()
		_, starting := w.Start(seed(2))
		for _, err := range []error{resuming, starting} {
			require.ErrorIs(t, err, c.cause)
			require.ErrorContains(t, err, w.Folder.Path(store.Snapshot))
		}
		assert.Equal(t, c.latest, read(t, w.Profile, store.Snapshot))
		assert.Equal(t, c.previous, read(t, w.Profile, store.Previous))
		assert.Equal(t, w.files[store.Journal], read(t, w.Profile, store.Journal))
	}
}

func TestASaveCannotNameAFileOutsideTheFolder(t *testing.T) {
	w := newWreck(t)
	r := w.reopen(t, store.Snapshot, reseal(t, w.files[store.Snapshot], `"id":"`, `"id":"../../`))
	assert.NotContains(t, r.progress.ID, "..")
}

func TestBeingKilledBetweenTheRenamesIsHarmless(t *testing.T) {
	w := newWreck(t)
	require.NoError(t, os.Rename(w.Folder.Path(store.Snapshot), w.Folder.Path(store.Previous)))
	write(t, w.Profile, store.Snapshot+".new", []byte("half a snaps"))
	r := resume(t, w.Profile)
	assert.Equal(t, w.hashes[30], r.game.Hash())
	assert.Empty(t, r.Notices())
}

func TestAfterAnUpgradeTheTailIsAppliedAsFarAsItMatches(t *testing.T) {
	w := newWreck(t)
	w.files[store.Snapshot] = reseal(t, w.files[store.Snapshot], fmt.Sprintf(`"rules":%d`, game.RulesVersion), `"rules":0`)
	id := w.reopen(t, store.Journal, w.files[store.Journal]).progress.ID
	entries := readJournal(w.files[store.Journal], id, 0)
	journal := slices.Clone(w.files[store.Journal][:entries[24].end])
	for _, astray := range entries[25:] {
		astray.Hash++
		fields, err := json.Marshal(astray)
		require.NoError(t, err)
		journal = append(journal, journalLine(id, int64(len(journal)), fields)...)
	}

	r := w.reopen(t, store.Journal, journal)
	assert.Equal(t, 25, r.View().Turn)
	assert.Regexp(t, "resumes at turn 25, not 30: .* was played under other rules", r.Notices()[0])

	r = resume(t, w.Profile)
	assert.Empty(t, r.Notices(), "the player is told once")
	playTo(t, r, 40)
	recorded := abandon(t, r)
	assert.Equal(t, 42, recorded.Frames())
	require.ErrorContains(t, recorded.Verify(t.Context()), "the rules changed while it was being played")
}

func FuzzSnapshot(f *testing.F) {
	contents, err := store.Folder("testdata/format1").ReadSnapshot(store.Snapshot)
	require.NoError(f, err)
	f.Add(contents)
	f.Fuzz(func(_ *testing.T, contents []byte) {
		if p, g, recorder, err := decodeSnapshot(contents); err == nil {
			r := &Run{game: g}
			r.attach(New("", nil), &store.Claim{}, recorder, p)
			r.observe(entry{}, g.Step(wait))
		}
	})
}

func TestOnlyARunThatCannotBeReadIsSetAside(t *testing.T) {
	w := newWreck(t)
	_, err := w.SetAside()
	require.ErrorContains(t, err, "can be read")

	for _, name := range []string{store.Snapshot, store.Previous} {
		w.files[name] = flip(w.files[name], 99)
		write(t, w.Profile, name, w.files[name])
	}
	_, err = w.Resume()
	require.ErrorIs(t, err, ErrUnreadable)
	_, err = w.Start(seed(2))
	require.ErrorIs(t, err, ErrUnreadable)

	notice, err := w.SetAside()
	require.NoError(t, err)
	aside, _ := filepath.Glob(w.Folder.Path("damaged/*"))
	require.Len(t, aside, 1)
	assert.Contains(t, notice, aside[0])
	for name, data := range w.files {
		assert.Equal(t, data, read(t, open(t, store.Folder(aside[0])), name))
	}
	assert.Empty(t, start(t, w.Profile, seed(2)).Notices())
}

func TestEveryFailureIsReportedAndOnlyTheReportIsShown(t *testing.T) {
	w := newWreck(t)
	var reports atomic.Int32
	w.Report = func(error) error {
		reports.Add(1)
		return errors.New("hidden")
	}
	write(t, w.Profile, store.Snapshot, nil)
	write(t, w.Profile, store.Journal, flip(w.files[store.Journal], len(w.files[store.Journal])-9))
	write(t, w.Profile, codexName, []byte("{"))
	defer block(t, w.Profile, store.Snapshot+".new")()
	w.Open()
	r := resume(t, w.Profile)
	assert.Equal(t, []string{"hidden", "hidden", "hidden"}, r.Notices())
	for range 3 {
		r.Step(wait)
		settle(t, r)
	}
	require.EqualError(t, r.Close(), "hidden")
	assert.EqualValues(t, 4, reports.Load(), "a failure that goes on is reported once")

	write(t, w.Profile, store.Previous, nil)
	write(t, w.Profile, RecordsFile, []byte("no database, though long enough to be taken for one"))
	run := &store.Record{ID: "a"}
	require.NoError(t, w.Folder.Write(replayName(run.ID), nil))
	defer block(t, w.Profile, summaryName(run.ID))()
	_, resuming := w.Resume()
	_, starting := w.Start(seed(2))
	_, asking := w.DailyTerms()
	_, listing := w.List(store.Query{Board: store.Best})
	_, replaying := w.Replay(run)
	_, summarizing := w.Summary(run)
	for _, err := range []error{resuming, starting, asking, listing, replaying, summarizing} {
		require.EqualError(t, err, "hidden")
	}
}

package profile

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/save"
	"knell/game/view"
	"knell/internal/store"
	"knell/internal/testsize"
	"knell/levels/grid"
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
	for at := 0; at < len(journal); at += testsize.Pick(13, 1) {
		turn := at / recordSize
		r := w.reopen(t, store.Journal, journal[:at])
		require.Equal(t, max(turn, 20), r.View().Turn, "cut at %d", at)
		require.Empty(t, r.Notices(), "a torn record is dropped")

		r = w.reopen(t, store.Journal, flip(journal, at))
		if turn < 20 {
			require.Equal(t, 30, r.View().Turn, "flip at %d", at)
			continue
		}
		require.Contains(t, r.Notices()[0], fmt.Sprintf("resumes at turn %d, not 30: the rest of %s is damaged", turn, w.Folder.Path(store.Journal)))
		require.Equal(t, turn, r.View().Turn)
		require.Equal(t, flip(journal, at), w.keptAside(t))
	}
}

func TestDamageToTheReelCostsOnlyPartOfTheReplay(t *testing.T) {
	w := newWreck(t)
	reel := w.files[store.Chunks]
	for at := 0; at < len(reel); at += testsize.Pick(1+at, 1) {
		for _, damaged := range [][]byte{reel[:at], flip(reel, at)} {
			w.reopen(t, store.Chunks, damaged)
			film := abandon(t, resume(t, w.Profile))
			require.Equal(t, 21, film.Frames(), "turns 11 to 31")
			require.ErrorContains(t, film.Verify(t.Context()), "turns are missing")
		}
	}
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
		{reseal(t, latest, `{"format":1,"rules"`, `{"format":2,"rules"`), previous, save.ErrNewer},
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
	journal := slices.Clone(w.files[store.Journal])
	astray := readTail(journal, id, 25)[0]
	astray.hash++
	copy(journal[25*recordSize:], astray.encode(id, 25))

	r := w.reopen(t, store.Journal, journal)
	assert.Equal(t, 25, r.View().Turn)
	assert.Regexp(t, "resumes at turn 25, not 30: .* was played under other rules", r.Notices()[0])

	r = resume(t, w.Profile)
	assert.Empty(t, r.Notices(), "the player is told once")
	playTo(t, r, 40)
	film := abandon(t, r)
	assert.Equal(t, 42, film.Frames())
	require.ErrorContains(t, film.Verify(t.Context()), "the rules changed while it was being played")
}

// Today's rules may not match the fixture's tail, so it need only get as far as its snapshot.
func TestARunOfFormat1PlaysOn(t *testing.T) {
	c := newProfile(t)
	require.NoError(t, os.CopyFS(string(c.Folder), os.DirFS("testdata/format1")))
	saved := snapshotTurn(c)
	require.Equal(t, 400, saved)
	r := resume(t, c)
	require.GreaterOrEqual(t, r.View().Turn, saved)
	require.NoError(t, r.game.Check())

	journal, err := os.ReadFile("testdata/format1/" + store.Journal)
	require.NoError(t, err)
	tail := readTail(journal, r.progress.ID, saved)
	require.Len(t, tail, 10)
	assert.Equal(t, view.Command{Verb: view.Step, At: grid.Pt(59, 9)}, tail[0].command)

	playTo(t, r, r.View().Turn+20)
	assert.Equal(t, abandon(t, r).Frames()-1, r.View().Turn)
	assert.Equal(t, uint64(2), history(t, c)[0].Seed)
}

func FuzzSnapshot(f *testing.F) {
	contents, err := (&store.Claim{Folder: "testdata/format1"}).ReadSnapshot(store.Snapshot)
	require.NoError(f, err)
	f.Add(contents)
	f.Fuzz(func(_ *testing.T, contents []byte) {
		if p, g, recorder, err := decodeSnapshot(contents); err == nil {
			r := &Run{game: g}
			r.attach(New("", nil), nil, recorder, p)
			r.observe(entry{}, g.Step(wait))
		}
	})
}

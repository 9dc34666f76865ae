//go:build unix

package backup

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"hash/crc32"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/store"
	"knell/internal/testsize"
)

// entry is a file of a hand-made archive.
type entry struct {
	name, text string
	mode       fs.FileMode
	claims     uint64 // as its size, if not the true one
	unlisted   bool   // in the manifest
	absent     bool   // from all but the manifest
}

func handMade(t *testing.T, entries ...entry) (file string) {
	t.Helper()
	var out bytes.Buffer
	w, m := zip.NewWriter(&out), newManifest(Contents{})
	for _, e := range entries {
		sum := checksum{cmp.Or(e.claims, uint64(len(e.text))), crc32.ChecksumIEEE([]byte(e.text))}
		if !e.unlisted {
			m.Files[e.name] = sum
		}
		if e.absent {
			continue
		}
		header := &zip.FileHeader{Name: e.name, CRC32: sum.CRC, UncompressedSize64: sum.Size, CompressedSize64: uint64(len(e.text))}
		header.SetMode(e.mode)
		contents, err := w.CreateRaw(header)
		require.NoError(t, err)
		_, err = contents.Write([]byte(e.text))
		require.NoError(t, err)
	}
	if len(m.Files) > 0 {
		require.NoError(t, m.write(w))
	}
	require.NoError(t, w.Close())
	file = newPath(t, "made.zip")
	require.NoError(t, os.WriteFile(file, out.Bytes(), 0o600))
	return file
}

func TestABadArchiveIsRefusedAndNothingIsWritten(t *testing.T) {
	parent := t.TempDir()
	for _, c := range []struct {
		why     string
		entries []entry
	}{
		{"not a Knell backup", []entry{{name: "a", unlisted: true}}},
		{"newer", []entry{{name: manifestName, text: `{"format":99}`, unlisted: true}}},
		{"lists no files", []entry{{name: manifestName, text: `{}`, unlisted: true}}},
		{"far too large", []entry{{name: manifestName, claims: 100 << 20, unlisted: true}}},
		{"not a safe name", []entry{{name: "../out"}}},
		{"not a safe name", []entry{{name: "runs/../../out"}}},
		{"not a safe name", []entry{{name: filepath.Join(parent, "out")}}},
		{"not a safe name", []entry{{name: `..\out`}}},
		{"not a safe name", []entry{{name: "."}}},
		{"is a link", []entry{{name: "runs", text: "..", mode: fs.ModeSymlink}, {name: "runs/out"}}},
		{"does not belong", []entry{{name: "a"}, {name: "b", unlisted: true}}},
		{"is there twice", []entry{{name: "a"}, {name: "a"}}},
		{`lacks 1 of its files, such as "b"`, []entry{{name: "a"}, {name: "b", absent: true}}},
		{"not the file that was backed up", []entry{{name: "a", text: "new", unlisted: true}, {name: "a", text: "old", absent: true}}},
		{"pass the limit of 256 MiB", []entry{{name: "a", claims: 200 << 20}, {name: "b", claims: 200 << 20}}},
		{"pass the limit of 256 MiB", []entry{{name: "a", text: "ab"}, {name: "b", claims: math.MaxUint64}}},
		{"it is damaged", []entry{{name: "a", text: "longer than it says", claims: 1}}},
		{"cannot ", []entry{{name: "a"}, {name: "a/b"}}},
		{"cannot read records.db", []entry{{name: "records.db", text: "these are my notes"}}},
	} {
		require.ErrorContains(t, restoreTo(t, handMade(t, c.entries...), filepath.Join(parent, "data")), c.why)
		assert.Empty(t, names(t, parent), c.why)
	}
}

func TestDamageAnywhereIsRefusedOrHarmless(t *testing.T) {
	file := backUp(t, fixture.Format1(t, "server"))
	want := hashes(t, string(restored(t, file)))
	whole, err := os.ReadFile(file)
	require.NoError(t, err)
	random, refused, tries := rand.New(rand.NewPCG(1, 1)), 0, testsize.Pick(30, 1000)
	for try := range tries {
		spoilt, at := slices.Clone(whole), random.IntN(len(whole))
		if spoilt[at] ^= 1 << random.IntN(8); try%5 == 0 {
			spoilt = whole[:at]
		}
		require.NoError(t, os.WriteFile(file, spoilt, 0o600))
		folder := newPath(t, "data")
		if restoreTo(t, file, folder) == nil { // A date, say.
			assert.Equal(t, want, hashes(t, folder), "byte %d", at)
		} else {
			assert.Empty(t, names(t, filepath.Dir(folder)), "byte %d", at)
			refused++
		}
	}
	assert.Greater(t, refused, tries/2)
}

func TestARestoreNeverOverwrites(t *testing.T) {
	file, folder := backUp(t, fixture.Format1(t, "win")), fixture.Format1(t, "belfry")
	before := hashes(t, folder)
	require.ErrorContains(t, restoreTo(t, file, folder), "is not empty")
	require.ErrorContains(t, restoreTo(t, file, filepath.Join(folder, store.Snapshot)), "not a directory")
	assert.Equal(t, before, hashes(t, folder))

	archive, err := Open(file)
	require.NoError(t, err)
	defer archive.Close()
	raced := store.Folder(newPath(t, "data"))
	err = archive.Restore(meddler{context.Background(), func() { require.NoError(t, raced.Write("mine", nil)) }}, raced)
	require.ErrorContains(t, err, "not empty")
	assert.Equal(t, []string{"mine"}, names(t, string(raced)))
}

func TestARestoreTakesAnEmptyFolderOrALinkToOne(t *testing.T) {
	file, empty, linked, link := backUp(t, fixture.Format1(t, "win")), t.TempDir(), t.TempDir(), newPath(t, "link")
	require.NoError(t, os.Symlink(linked, link))
	deep := newPath(t, "not/yet/made")
	for given, real := range map[string]string{empty: empty, link: linked, deep: deep} {
		require.NoError(t, restoreTo(t, file, given))
		assert.Contains(t, names(t, real), "records.db")
	}
}

//go:build unix

package backup

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/store"
)

func TestAReleasedFolderComesBackWholeAndIsNotChanged(t *testing.T) {
	for name, want := range map[string]Contents{
		"belfry": {InProgress: 1}, "win": {Finished: 1}, "server": {Accounts: 4, InProgress: 3, Finished: 7},
	} {
		folder, file := fixture.Format1(t, name), newPath(t, "backup.zip")
		before := hashes(t, folder)
		contents, err := Create(t.Context(), store.Folder(folder), file)
		require.NoError(t, err)
		assert.Equal(t, want, contents, name)
		assert.Equal(t, before, hashes(t, folder), name)

		copied := restored(t, file)
		assert.Equal(t, hashes(t, folder, ".db", ".lock", "server.address"), hashes(t, string(copied), ".db"), name)
		original, err := readIndex(store.Folder(folder))
		require.NoError(t, err)
		index, err := readIndex(copied)
		require.NoError(t, err)
		assert.Equal(t, original, index, name)
	}
}

func TestAReleasedServerPlaysOnFromItsBackup(t *testing.T) {
	dir := data.New(restored(t, backUp(t, fixture.Format1(t, "server"))))
	require.NoError(t, dir.Open())
	defer dir.Close()
	for name, turn := range map[string]int{"alice": 3, "Bob": 2, fixture.Guest: 1} {
		who, err := dir.Accounts.Named(name)
		require.NoError(t, err)
		assert.Equal(t, turn, giveUp(t, dir.Profile(who, time.Now)), name)
	}
}

func TestAServerWithinItsHostsFolderIsBackedUpWithIt(t *testing.T) {
	folder, file := fixture.Format1(t, "win"), newPath(t, "backup.zip")
	require.NoError(t, os.Symlink(fixture.Format1(t, "server"), filepath.Join(folder, "server")))
	contents, err := Create(t.Context(), store.Folder(folder), file)
	require.NoError(t, err)
	assert.Equal(t, Contents{Accounts: 4, InProgress: 3, Finished: 8}, contents)
	assert.FileExists(t, restored(t, file).Path("server/players/alice/"+store.Snapshot))
}

func TestFilesThatHaveLostTheirOwnerOrAreDamagedAreKept(t *testing.T) {
	folder := store.Folder(fixture.Format1(t, "server"))
	require.NoError(t, os.Remove(folder.Path(data.AccountsFile)))
	require.NoError(t, folder.Write("players/alice/"+store.Snapshot, []byte("damaged")))
	want := hashes(t, folder.Path("players"), ".lock")
	assert.Equal(t, want, hashes(t, restored(t, backUp(t, string(folder))).Path("players")))
}

func TestABackupAndWhatItRestoresArePrivate(t *testing.T) {
	file := backUp(t, fixture.Format1(t, "server"))
	for _, top := range []string{file, string(restored(t, file))} {
		require.NoError(t, filepath.Walk(top, func(path string, info fs.FileInfo, err error) error {
			require.NoError(t, err)
			assert.Zero(t, info.Mode().Perm()&0o077, path)
			return nil
		}))
	}
}

func TestABackupThatCannotBeRightIsRefusedAndLeavesNothing(t *testing.T) {
	records := func(f store.Folder) string { return f.Path(profile.RecordsFile) }
	for why, spoil := range map[string]func(store.Folder) error{
		"no such file":                      func(f store.Folder) error { return os.RemoveAll(string(f)) },
		"holds no run, records or accounts": func(f store.Folder) error { return os.Remove(records(f)) },
		"records.db: it is damaged":         func(f store.Folder) error { return os.Truncate(records(f), 0) },
		"malformed":                         func(f store.Folder) error { return os.Truncate(records(f), 8192) },
		"cannot follow a link":              func(f store.Folder) error { return os.Symlink("unmounted", f.Path("server")) },
		"too many levels":                   func(f store.Folder) error { return os.Symlink(".", f.Path("runs/loop")) },
	} {
		folder, out := store.Folder(fixture.Format1(t, "win")), t.TempDir()
		require.NoError(t, spoil(folder))
		_, err := Create(t.Context(), folder, filepath.Join(out, "backup.zip"))
		require.ErrorContains(t, err, why)
		assert.Empty(t, names(t, out), why)
	}
}

func TestABackupReplacesNothingAndStaysOutOfItsSource(t *testing.T) {
	folder, out := store.Folder(fixture.Format1(t, "win")), store.Folder(t.TempDir())
	_, err := Create(t.Context(), folder, folder.Path("runs/backup.zip"))
	require.ErrorContains(t, err, "would be inside it")
	_, err = Create(t.Context(), folder, out.Path("none/backup.zip"))
	require.ErrorContains(t, err, "cannot write in "+out.Path("none"))

	appears := meddler{context.Background(), func() { require.NoError(t, out.Write("backup.zip", []byte("mine"))) }}
	for _, ctx := range []context.Context{appears, t.Context()} {
		_, err = Create(ctx, folder, out.Path("backup.zip"))
		require.ErrorContains(t, err, "already exists")
		kept, err := os.ReadFile(out.Path("backup.zip"))
		require.NoError(t, err)
		assert.Equal(t, "mine", string(kept))
	}
}

// countdown is cancelled once it has been asked so many times.
type countdown struct {
	context.Context //nolint:containedctx // It is one.
	left            int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestABackupThatIsInterruptedAnywhereLeavesNothing(t *testing.T) {
	folder, out := store.Folder(fixture.Format1(t, "win")), store.Folder(t.TempDir())
	for steps := 0; ; steps++ {
		_, err := Create(&countdown{context.Background(), steps}, folder, out.Path("backup.zip"))
		if err == nil {
			assert.Greater(t, steps, 5)
			break
		}
		require.ErrorIs(t, err, context.Canceled)
		require.Empty(t, names(t, string(out)))
	}
	assert.Equal(t, []string{"backup.zip"}, names(t, string(out)))
}

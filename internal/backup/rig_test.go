package backup

import (
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"knell/internal/store"
)

func newPath(tb testing.TB, name string) string {
	tb.Helper()
	return filepath.Join(tb.TempDir(), name)
}

func backUp(tb testing.TB, folder string) (file string) {
	tb.Helper()
	file = newPath(tb, "backup.zip")
	_, err := Create(tb.Context(), store.Folder(folder), file)
	require.NoError(tb, err)
	return file
}

func restoreTo(tb testing.TB, file, folder string) error {
	tb.Helper()
	archive, err := Open(file)
	if err != nil {
		return err
	}
	defer archive.Close()
	return archive.Restore(tb.Context(), store.Folder(folder))
}

func restored(tb testing.TB, file string) store.Folder {
	tb.Helper()
	folder := newPath(tb, "restored")
	require.NoError(tb, restoreTo(tb, file, folder))
	return store.Folder(folder)
}

// hashes describes the files under a folder, less those whose names have one of some endings.
func hashes(tb testing.TB, folder string, less ...string) map[string][sha256.Size]byte {
	tb.Helper()
	all := map[string][sha256.Size]byte{}
	require.NoError(tb, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.ContainsFunc(less, func(end string) bool { return strings.HasSuffix(name, end) }) {
			return err
		}
		contents, err := os.ReadFile(filepath.Join(folder, name))
		all[name] = sha256.Sum256(contents)
		return err
	}))
	return all
}

func names(tb testing.TB, folder string) (all []string) {
	tb.Helper()
	entries, err := os.ReadDir(folder)
	require.NoError(tb, err)
	for _, entry := range entries {
		all = append(all, entry.Name())
	}
	return all
}

//go:build unix

package data

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/host/account"
	"knell/internal/profile"
	"knell/internal/store"
)

func TestABadDatabaseIsRefusedAndNeitherIsChanged(t *testing.T) {
	const page, versionAt = 4096, 63
	for name, spoil := range map[string]func([]byte) []byte{
		"newer":       func(db []byte) []byte { return slices.Concat(db[:versionAt], []byte{99}, db[versionAt+1:]) },
		"empty":       func([]byte) []byte { return nil },
		"halved":      func(db []byte) []byte { return db[:4*page] },
		"a bit short": func(db []byte) []byte { return db[:len(db)-1] },
		"overwritten": func(db []byte) []byte { return slices.Concat(db[:2*page], bytes.Repeat([]byte{7}, page), db[3*page:]) },
		"text":        func([]byte) []byte { return []byte("these are my notes") },
	} {
		for _, file := range []string{AccountsFile, profile.RecordsFile} {
			folder := released(t)
			require.NoError(t, folder.Write(file, spoil(read(t, folder.Path(file)))))
			both := func() [][]byte {
				return [][]byte{read(t, folder.Path(AccountsFile)), read(t, folder.Path(profile.RecordsFile))}
			}
			before := both()
			require.ErrorContains(t, New(folder).Open(), "cannot read "+folder.Path(file), name)
			require.ErrorContains(t, New(folder).OpenAdmin(), "cannot read "+folder.Path(file), name)
			assert.True(t, slices.EqualFunc(before, both(), bytes.Equal), name)
			assert.DirExists(t, folder.Path("players/alice"))
		}
	}
}

func TestADatabaseThatCannotBeWrittenIsRefused(t *testing.T) {
	for _, file := range []string{AccountsFile, profile.RecordsFile} {
		folder := released(t)
		require.NoError(t, os.Chmod(folder.Path(file), 0o400))
		require.EqualError(t, New(folder).Open(), "cannot write "+folder.Path(file)+": it is read-only")
		require.NoError(t, errors.Join(os.Remove(folder.Path(file)), os.Mkdir(folder.Path(file), 0o700)))
		require.ErrorContains(t, New(folder).Open(), "it is not a file")
	}
}

func TestDatabasesAndSecretsArePrivate(t *testing.T) {
	for _, folder := range []store.Folder{store.Folder(t.TempDir()), released(t)} {
		d := open(t, folder)
		require.NoError(t, d.Records.Add(store.Record{ID: "a", Account: string(d.register(t, "dave").ID)}))
		databases, err := filepath.Glob(folder.Path("*.db*"))
		require.NoError(t, err)
		require.Len(t, databases, 6, "each has two side files")
		for _, path := range append(databases, folder.Path(secretFile)) {
			info, err := os.Stat(path)
			require.NoError(t, err)
			assert.Equal(t, os.FileMode(0o600), info.Mode(), path)
		}
	}
}

func TestAFolderServesOneServerAndKeepsItsSecret(t *testing.T) {
	d := open(t, store.Folder(t.TempDir()))
	require.ErrorContains(t, New(d.Folder).Open(), "another server is using")
	seed := d.dailySeed("2027-03-01")
	assert.NotContains(t, []uint64{
		profile.New("", nil).DailySeed("2027-03-01"), open(t, store.Folder(t.TempDir())).dailySeed("2027-03-01"), d.dailySeed("2027-03-02"),
	}, seed)

	require.NoError(t, d.Close())
	require.NoError(t, d.Folder.Write(secretFile, []byte("cut")))
	require.ErrorContains(t, New(d.Folder).Open(), d.Folder.Path(secretFile), "a damaged one is not replaced")
}

func TestTheDailySeedIsThatOfTheReleasedServer(t *testing.T) {
	d := open(t, released(t))
	today := d.Profile(account.Account{}, now).Daily()
	runs, err := d.Records.List(store.Query{Board: store.Daily, Day: today.Daily, Limit: 1})
	require.NoError(t, err)
	assert.Equal(t, runs[0].Seed, today.Seed)
}

func TestAnErrorForAPlayerSaysNothingOfWhereFilesAre(t *testing.T) {
	d := New("/srv/my games (1)/knell")
	own := d.FolderOf("0123456789abcdef0123456789abcdef")
	for path, want := range map[string]string{
		own.Path("runs/a.txt"): "runs/a.txt", d.Folder.Path("records.db"): "records.db",
		string(own): "a folder", string(d.Folder): "a folder", "/srv/my games (1)": "a folder", "/srv": "a folder",
	} {
		err := d.HidePaths(fmt.Errorf("open %s: %w, nor %[1]s", path, os.ErrPermission))
		require.EqualError(t, err, "open "+want+": permission denied, nor "+want)
		require.ErrorIs(t, err, os.ErrPermission)
	}
}

package data

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/host/account"
	"knell/internal/store"
)

var noon = time.Date(2027, 1, 3, 12, 0, 0, 0, time.UTC) // of fixture.ServerDay

func now() time.Time { return noon }

func released(t *testing.T) store.Folder {
	t.Helper()
	return store.Folder(fixture.Format1(t, "server"))
}

func open(t *testing.T, folder store.Folder) *Dir {
	t.Helper()
	d := New(folder)
	require.NoError(t, d.Open())
	t.Cleanup(func() { assert.NoError(t, d.Close()) })
	return d
}

// admin opens a folder that no server is using.
func admin(t *testing.T, folder store.Folder) *Dir {
	t.Helper()
	d := New(folder)
	require.NoError(t, d.OpenAdmin())
	t.Cleanup(func() { assert.NoError(t, d.Close()) })
	return d
}

func (d *Dir) named(t *testing.T, name string) account.Account {
	t.Helper()
	who, err := d.Accounts.Named(name)
	require.NoError(t, err)
	return who
}

func (d *Dir) register(t *testing.T, name string) account.Account {
	t.Helper()
	who, err := d.Accounts.Register(name, account.Credential("new key of "+name), noon)
	require.NoError(t, err)
	return who
}

// history lists an account's runs, or everyone's.
func (d *Dir) history(t *testing.T, id account.ID) []store.Standing {
	t.Helper()
	runs, err := d.Records.List(store.Query{Board: store.History, Account: string(id), Limit: store.NoLimit})
	require.NoError(t, err)
	return runs
}

// runsByName counts the runs that the boards show under each name.
func (d *Dir) runsByName(t *testing.T) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, run := range d.history(t, "") {
		counts[run.Player]++
	}
	return counts
}

func (d *Dir) disagreements(t *testing.T) string {
	t.Helper()
	found, err := d.Disagreements()
	require.NoError(t, err)
	return fmt.Sprint(found)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	contents, err := os.ReadFile(path)
	require.NoError(t, err)
	return contents
}

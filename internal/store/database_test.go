package store

import (
	"database/sql"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/save"
	"knell/internal/fixture"
)

func TestEachMigrationRunsOnceAndAFailureUndoesThemAll(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	const create, double, broken = "CREATE TABLE t (n); INSERT INTO t VALUES (1)", "UPDATE t SET n = 2 * n", "no such statement"
	valueAfter := func(migrations ...string) (n int) {
		db, err := OpenDatabase(path, migrations)
		require.NoError(t, err)
		defer db.Close()
		require.NoError(t, db.QueryRow("SELECT n FROM t").Scan(&n))
		return n
	}
	assert.Equal(t, 1, valueAfter(create))
	_, err := OpenDatabase(path, []string{create, double, broken})
	require.Error(t, err)
	assert.Equal(t, 1, valueAfter(create))
	assert.Equal(t, 4, valueAfter(create, double, double))
	assert.Equal(t, 4, valueAfter(create, double, double))
}

func TestALocalDatabaseIsPrivateWhoeverMadeIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files there have no such modes")
	}
	for _, folder := range []string{t.TempDir(), fixture.Format1(t, "win")} {
		path := filepath.Join(folder, "records.db")
		db, err := OpenDatabase(path, recordMigrations)
		require.NoError(t, err)
		require.NoError(t, Transact(db, func(tx *sql.Tx) error {
			_, err := tx.Exec("CREATE TABLE t (n)")
			for _, file := range []string{path, path + "-journal"} {
				info, err := os.Stat(file)
				require.NoError(t, err)
				assert.Equal(t, os.FileMode(0o600), info.Mode(), file)
			}
			return err
		}))
		require.NoError(t, db.Close())
	}
}

func TestCausesOfFormat1BecomeIDsAsTheyDoInASave(t *testing.T) {
	records := newRecords(t)
	db, err := OpenDatabase(records.path, recordMigrations[:1])
	require.NoError(t, err)
	names := []string{
		"", "fire", "crypt rat", "Great Bell", "ghost of Ada", "walking kettle", "fresh casting", "clockwork dancer", "deathwatch beetle",
		"overwound footman", "hired mourner", "pipe organ", "bell-ringer", "tonic of fire",
	}
	for _, name := range names {
		_, err = db.Exec("INSERT INTO runs VALUES (?1, '', 0, '0', '', 1, '', 0, 0, 'died', ?1, 0, 0, 0, 0, 0, '', '')", name)
		require.NoError(t, err)
	}
	require.NoError(t, db.Close())
	runs, err := records.List(Query{Board: History, Limit: NoLimit})
	require.NoError(t, err)
	require.Len(t, runs, len(names))
	for _, run := range runs {
		assert.Equal(t, save.CauseID(run.ID), run.Cause)
	}
}

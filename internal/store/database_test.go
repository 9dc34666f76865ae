package store

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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

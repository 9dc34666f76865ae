//go:build unix

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/internal/fixture"
	"knell/internal/ptytest"
)

func TestABackupIsRestoredWhereTheGameOrTheServerLooks(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ holds, command, shows string }{
		"win":    {": 0 runs in progress and 1 finished run.\n", "scores", "victory"},
		"server": {": 4 accounts, 3 runs in progress and 7 finished runs.\n", "accounts", "alice"},
	} {
		home := t.TempDir()
		run := func(args ...string) ptytest.Result {
			return ptytest.Run(t, knell.Path(t), ptytest.Options{Args: args, Home: home})
		}
		assert.Equal(t, 2, run("backup").Code)
		assert.Equal(t, 1, run("backup", "a.zip").Code, "there is nothing to back up yet")
		assert.Contains(t, run("backup", "a.zip", "--data-dir", fixture.Format1(t, name)).Stdout, c.holds)
		assert.Contains(t, run("restore", "a.zip").Stdout, c.holds)
		assert.Contains(t, run(c.command).Stdout, c.shows)
		assert.Contains(t, run("restore", "a.zip").Stderr, "never overwrites")
		assert.Contains(t, run("backup", "b.zip").Stdout, c.holds)
	}
}

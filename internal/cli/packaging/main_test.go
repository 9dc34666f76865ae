package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPagesNameTheFlagsButNotThePackagersHome(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, write(dir))
	home, err := os.UserHomeDir()
	require.NoError(t, err)

	page, err := os.ReadFile(filepath.Join(dir, "man", "knell.6"))
	require.NoError(t, err)
	assert.Contains(t, string(page), "--sound-log")
	assert.NotContains(t, string(page), home+"/")
	for _, name := range []string{"man/knell-sim.6", "completions/knell.bash", "completions/_knell", "completions/knell.fish"} {
		assert.FileExists(t, filepath.Join(dir, name))
	}
}

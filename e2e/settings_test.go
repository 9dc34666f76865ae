//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/ptytest"
)

func TestSettingsAreSavedAndComeBack(t *testing.T) {
	t.Parallel()
	config := filepath.Join(t.TempDir(), "settings.toml")
	options := ptytest.Options{Args: []string{"--config", config}}
	s := startRun(t, options)
	require.NoError(t, os.WriteFile(config, []byte("# written during play\r\nvolume = 5\r\n"), 0o600))
	s.Type("=" + ptytest.Down + ptytest.Left + ptytest.Down + ptytest.Right)
	s.WaitFor("< ascii >")
	s.Type(strings.Repeat(ptytest.Down, 4) + ptytest.Right + ptytest.Down + ptytest.Enter + "W")
	saved := awaitFile(t, config, `wait = \["W"`)
	for _, line := range []string{"# written during play\r\nvolume = 5\r\n", `theme = "colour-blind"`, `glyphs = "ascii"`, `preset = "brogue"`} {
		assert.Contains(t, saved, line)
	}

	s = startRun(t, options)
	s.WaitFor("[x] explores")
	assert.NotRegexp(t, `[^\x00-\x7f]`, s.Text())
	takeTurn(s, "W")
}

func TestASettingsFileFromWindowsWorksAndAMistakeNamesItsLine(t *testing.T) {
	t.Parallel()
	config := filepath.Join(t.TempDir(), "settings.toml")
	options := ptytest.Options{Args: []string{"--config", config}}
	require.NoError(t, os.WriteFile(config, []byte("\ufeffpreset = \"NetHack\"\r\nanimation = False\r\n"), 0o600))
	startRun(t, options).WaitFor("[;] looks")

	require.NoError(t, os.WriteFile(config, []byte("volume = 5\n\ntheme = \"neon\"\n"), 0o600))
	s := launch(t, options)
	assert.Equal(t, 2, s.Wait())
	assert.Contains(t, string(s.Raw()), `line 3: theme "neon"`)
}

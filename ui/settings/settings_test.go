package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/ui/keys"
	"knell/ui/theme"
)

func TestAFileAsPeopleTypeItReadsLikeACleanOne(t *testing.T) {
	want := Settings{30, theme.ColourBlind, ASCII, false, false, true, keys.NetHack, keys.Overrides{keys.PickUp: {"Ctrl+G"}}}
	const clean = "volume = 30\ntheme = \"colour-blind\"\nglyphs = \"ascii\"\nanimation = false\nroster = false\nbell = true\npreset = \"nethack\"\n[keys]\npick-up = [\"Ctrl+G\"]\n"
	for name, text := range map[string]string{
		"clean": clean,
		"BOM":   "\ufeff" + clean,
		"CRLF":  strings.ReplaceAll(clean, "\n", "\r\n"),
		"loose": "Volume='30%'\nTHEME='Color Blind'\nglyphs=' ASCII '\nanimation='Off'\nRoster='off'\nbell='On'\npreset='NetHack'\n[Keys]\npick_up='ctrl-g'",
		"dots":  strings.Replace(clean, "[keys]\n", "keys.", 1),
		"False": strings.Replace(clean, "false", "False", 1),
	} {
		got, err := Parse([]byte(text))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n\ntheme = \"neon\"":                    `line 3: theme "neon" is not one of dark, light, colour-blind`,
		"theme = \"dark\"\r\nvolume = 101":        `line 2: volume "101"`,
		"\nvolum = 3":                             `line 2: there is no setting "volum"`,
		"\nvolume = = 3":                          "line 2: ",
		"\n[colours]\nred = 1":                    `line 3: there is no setting "colours.red"`,
		"[keys]\n\nexplode = \"x\"":               `line 3: action "explode"`,
		"[keys]\nlook = [\"xx\"]":                 `line 2: "xx" is not a key`,
		"[keys]\nlook = \"Esc\"":                  "line 2: Esc cannot be rebound",
		"[keys]\nexplore = \"e\"\nlook = [\"e\"]": `line 3: "e" is also given to explore`,
	} {
		_, err := Parse([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestAnyRebindingSurvivesTheFile(t *testing.T) {
	bindings := Default().KeyMap().Bindings()
	rapid.Check(t, func(t *rapid.T) {
		s := Default()
		s.Preset = rapid.SampledFrom(keys.Presets()).Draw(t, "preset")
		for range rapid.IntRange(0, 6).Draw(t, "changes") {
			action := rapid.SampledFrom(bindings).Draw(t, "binding").Action
			key := rapid.SampledFrom([]keys.Key{"x", "o", "\"", "\\", "é", keys.Tab, keys.Space, "Shift+Up"}).Draw(t, "key")
			s = s.Bind(action, key)
			require.Equal(t, action, s.KeyMap().Action(key))
		}
		data, err := s.Encode()
		require.NoError(t, err)
		read, err := Parse(data)
		require.NoError(t, err)
		for _, b := range bindings {
			require.Equal(t, s.KeyMap().Names(b.Action), read.KeyMap().Names(b.Action))
		}
	})
}

func TestFile(t *testing.T) {
	file := File(filepath.Join(t.TempDir(), "new", "settings.toml"))
	s, err := file.Load()
	require.NoError(t, err)
	assert.Equal(t, Default(), s)

	s.Volume = 10
	require.NoError(t, file.Save(s))
	read, err := file.Load()
	require.NoError(t, err)
	assert.Equal(t, s, read)

	require.NoError(t, os.WriteFile(string(file), []byte(strings.Repeat("#", maxFileSize+1)), 0o600))
	_, err = file.Load()
	require.ErrorContains(t, err, "at most 64 KiB")
	assert.ErrorContains(t, File(t.TempDir()).Save(s), "not a regular file")
}

func TestAResetTakesBackThePresetsKeys(t *testing.T) {
	rebound := Default().Bind(keys.Explore, "e").Bind(keys.Look, "o")
	reset := rebound.Reset(keys.Explore).KeyMap()
	assert.Equal(t, "o", reset.Names(keys.Explore))
	assert.Equal(t, "x", reset.Names(keys.Look))
	assert.Equal(t, keys.Look, rebound.KeyMap().Action("o"), "the settings that it was made from are unchanged")
}

package settings

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
		"30.0":  strings.Replace(clean, "30", "30.0", 1),
		"False": strings.Replace(clean, "false", "False", 1),
	} {
		got, err := parse(text)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n\ntheme = \"neon\"":                    `line 3: theme "neon" is not one of dark, light, colour-blind`,
		"theme = \"dark\"\r\nvolume = 101":        `line 2: volume "101"`,
		"volume = 1\n\nVolume = 2":                `line 3: "Volume" is already set on line 1`,
		"volume =\u00a01":                         "line 1: U+00A0 cannot go here",
		"theme = “dark”":                          "line 1: U+201C '“' cannot go here",
		"volume = [1]":                            `line 1: volume "[1]"`,
		"bell = true\ntheme = \"dark":             "line 2: ",
		"\nvolum = 3":                             `line 2: there is no setting "volum"`,
		"\nvolume = = 3":                          "line 2: ",
		"\n[colours]\nred = 1":                    `line 3: there is no setting "colours.red"`,
		"[keys]\n\nexplode = \"x\"":               `line 3: action "explode"`,
		"[keys]\nlook = [\"xx\"]":                 `line 2: "xx" is not a key`,
		"[keys]\nlook = \"Esc\"":                  "line 2: Esc cannot be rebound",
		"[keys]\nexplore = \"e\"\nlook = [\"e\"]": `line 3: "e" is also given to explore`,
	} {
		_, err := parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestAnEndlessNameOrValueIsRefusedCheaplyAndBriefly(t *testing.T) {
	long := strings.Repeat("a.", 20_000) + "a"
	for text, want := range map[string]string{
		long + " = 1":                `line 1: "a.a.a" has too many parts`,
		"\n[" + long + "]":           `line 2: "a.a.a" has too many parts`,
		"[keys]\n" + long + " = 1":   `line 2: "keys.a.a" has too many parts`,
		"keys = {" + long + " = 1}":  `line 1: "keys.a.a" has too many parts`,
		"[[" + long + "]]":           "line 1: a table's name goes in single brackets",
		`"` + long + `" = 1`:         `line 1: there is no setting "a.a.`,
		`theme = "` + long + `"`:     `line 1: theme "a.a.`,
		`keys.look = "` + long + `"`: `line 1: "a.a.`,
		"a = " + strings.Repeat("{a=", 9000) + "1" + strings.Repeat("}", 9000): `line 1: "a.a.a" has too many parts`,
		"a = " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000):         "line 1: a list cannot hold a list",
		"a = " + strings.Repeat("[", 60_000):                                   "line 1: arrays and inline tables are nested",
		strings.Repeat("a=1\n", 16_000):                                        `line 1: there is no setting "a"`,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parse(text)
		runtime.ReadMemStats(&after)
		require.ErrorContains(t, err, want)
		assert.Less(t, len(err.Error()), 200, want)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(16<<20), want)
	}
}

func TestAResetTakesBackThePresetsKeys(t *testing.T) {
	rebound := Default().Bind(keys.Explore, "e").Bind(keys.Look, "o")
	reset := rebound.Reset(keys.Explore).KeyMap()
	assert.Equal(t, "o", reset.Names(keys.Explore))
	assert.Equal(t, "x", reset.Names(keys.Look))
	assert.Equal(t, keys.Look, rebound.KeyMap().Action("o"), "the settings that it was made from are unchanged")
}

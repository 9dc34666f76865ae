package settings

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"knell/ui/keys"
)

func quieter(s Settings) Settings {
	s.Volume = 10
	return s
}

func bindLook(s Settings) Settings  { return s.Bind(keys.Look, "v") }
func resetLook(s Settings) Settings { return s.Reset(keys.Look) }

var edits = []struct {
	change        func(Settings) Settings
	before, after string
}{
	{quieter, "# mine\nbell='On'\n  Volume\t= '30%'  # late\n\n# end\n", "# mine\nbell='On'\n  Volume\t= 10  # late\n\n# end\n"},
	{quieter, "# volume = 5\nbell = True", "# volume = 5\nbell = True\nvolume = 10"},
	{quieter, "bell = true # ding\n\n[keys]\n", "bell = true # ding\nvolume = 10\n\n[keys]\n"},
	{quieter, "# mine\n\n# my\n# keys\n[keys]\n", "# mine\n\nvolume = 10\n# my\n# keys\n[keys]\n"},
	{quieter, "# my keys\n[keys]\n", "volume = 10\n# my keys\n[keys]\n"},
	{bindLook, "bell = true\n", "bell = true\n\n[keys]\nlook = [\"v\", \"x\"]\n"},
	{bindLook, "[Keys] # mine\n", "[Keys] # mine\nlook = [\"v\", \"x\"]\n"},
	{bindLook, "[keys]\nfire = 'F' # a\n# b\n", "[keys]\nfire = 'F' # a\nlook = [\"v\", \"x\"]\n# b\n"},
	{bindLook, "keys.fire = 'F'\nbell = true\n", "keys.fire = 'F'\nkeys.look = [\"v\", \"x\"]\nbell = true\n"},
	{bindLook, "keys = { fire = 'F' } # a\n", "keys = { fire = 'F', look = [\"v\", \"x\"] } # a\n"},
	{bindLook, "keys = {}\n", "keys = {look = [\"v\", \"x\"]}\n"},
	{bindLook, "[keys]\nlook = [ # a\n # b\n '#', # c\n] # d\n", "[keys]\n# a\n# b\n# c\nlook = [\"v\", \"#\"] # d\n"},
	{resetLook, "[keys]\n  look = 'v'\nfire = 'F'\n", "[keys]\nfire = 'F'\n"},
	{resetLook, "keys.look = 'v' # why\n", "# why\n"},
	{resetLook, "keys = { look = 'v', fire = 'F' }\n", "keys = { fire = 'F' }\n"},
	{resetLook, "keys = { look = 'v'\n, fire = 'F' }\n", "keys = { \n fire = 'F' }\n"},
	{resetLook, "keys = { look = 'v' # a, b\n, fire = 'F' }\n", "keys = { # a, b\n fire = 'F' }\n"},
}

func TestSavingChangesNothingButTheValue(t *testing.T) {
	fromWindows := func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") }
	for _, edit := range edits {
		for before, after := range map[string]string{edit.before: edit.after, fromWindows(edit.before): fromWindows(edit.after)} {
			from, err := parse(before)
			require.NoError(t, err, before)
			got, err := update(before, from, edit.change(from))
			require.NoError(t, err, before)
			assert.Equal(t, after, got)
		}
	}
}

func TestAnyChangesSurviveAnyFileAndSoDoItsComments(t *testing.T) {
	comment := regexp.MustCompile(`# .*`)
	rapid.Check(t, func(t *rapid.T) {
		original := rapid.SampledFrom(edits).Draw(t, "file").before
		text := original
		s, err := parse(text)
		require.NoError(t, err)
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			action := rapid.SampledFrom([]keys.Action{keys.Look, keys.Throw, keys.PickUp}).Draw(t, "action")
			key := rapid.SampledFrom([]keys.Key{"x", "f", "\"", "\\", "#", "é", "\u00a0", keys.Tab, keys.Space, "Shift+Up"}).Draw(t, "key")
			next := s.Bind(action, key)
			require.Equal(t, action, next.KeyMap().Action(key))
			if rapid.Bool().Draw(t, "reset") {
				next = s.Reset(action)
			}
			next.Preset, next.Bell = rapid.SampledFrom(keys.Presets()).Draw(t, "preset"), rapid.Bool().Draw(t, "bell")
			text, err = update(text, s, next)
			require.NoError(t, err)
			s, err = parse(text)
			require.NoError(t, err)
			require.Equal(t, next.fields(), s.fields(), text)
			require.Equal(t, comment.FindAllString(original, -1), comment.FindAllString(text, -1))
		}
	})
}

//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/internal/fixture"
	"knell/internal/ptytest"
	"knell/sound/synth"
)

func TestMisuseIsOneLineAndExitCode2(t *testing.T) {
	t.Parallel()
	tooDeep := strconv.Itoa(game.Floors + 1)
	for args, cause := range map[string]string{
		"--nonsense":                           "--nonsense",
		"--bad\nflag\x1b[2J":                   "--bad flag",
		"mapp":                                 `"mapp"`,
		"--seed":                               "--seed",
		"--seed=":                              "--seed",
		"--seed 18446744073709551616":          "--seed",
		"--kit jester":                         game.Kits()[0].ID,
		"--mute=perhaps":                       "--mute",
		"map":                                  "seed",
		"map --seed 1 extra":                   `"extra"`,
		"map --seed 1 --mute":                  "--mute",
		"map --seed 1 --depth 0":               "depths are 1 to",
		"map --seed 1 --depth two":             "depths are 1 to",
		"map --seed 1 --depth " + tooDeep:      "depths are 1 to",
		"sim --games 0":                        "number of games",
		"sim --games many":                     "number of games",
		"sim --bot reckless":                   "the bots are careful, ",
		"sim --give moon":                      "no relic, gear, instrument or inscription",
		"sim --kit jester":                     game.Kits()[0].ID,
		"scores --day 2027-01-03 --board best": "cannot go with --board best",
		"scores --board best --day 2027-01-03": "cannot go with --board best",
		"sounds --play kazoo":                  "no such sound",
	} {
		result := runKnell(t, strings.Split(args, " ")...)
		assert.Equal(t, 2, result.Code, args)
		assert.Regexp(t, `^knell: [[:print:]]+\n$`, result.Stderr, args)
		assert.Contains(t, result.Stderr, cause, args)
		assert.Empty(t, result.Stdout, args)
	}
}

func TestTheShellCompletesFlagsValues(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{"--kit ": "trapper", "sim --kit ": "sneak", "sim --bot ": "diver", "sounds --play ": "toll"} {
		assert.Contains(t, runKnell(t, strings.Split("__complete "+args, " ")...).Stdout, want, args)
	}
}

func TestHelpNamesTheCommandsAndFlags(t *testing.T) {
	t.Parallel()
	result := runKnell(t, "--help")
	assert.Zero(t, result.Code)
	for _, name := range []string{"map", "sounds", "--seed", "--kit", "--mute", "--sound-log", "--debug-log"} {
		assert.Contains(t, result.Stdout, name)
	}
}

func TestMapPrintsTheFloorOfASeed(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"7", "18446744073709551615", "clapper"} {
		seed, err := game.ParseSeed(text)
		require.NoError(t, err)
		result := runKnell(t, "map", "--seed", text, "--depth", "2")
		assert.Zero(t, result.Code)
		assert.Equal(t, strings.TrimSpace(game.Chart(seed, 2)), strings.TrimSpace(result.Stdout))
	}
}

func TestSeedAndKitChooseTheRun(t *testing.T) {
	t.Parallel()
	opening := func(args ...string) string { return startRun(t, ptytest.Options{Args: args}).Text() }
	first := opening("--seed", "clapper")
	assert.Equal(t, first, opening("--seed", "clapper"))
	assert.NotEqual(t, first, opening("--seed", "2"))
	for _, kit := range game.Kits() {
		assert.Contains(t, opening("--kit", strings.ToUpper(kit.ID)), "/"+strconv.Itoa(kit.Health))
	}
}

func TestSoundsListsAndExportsEveryEffect(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "new folder")
	list := runKnell(t, "sounds")
	assert.Zero(t, list.Code)
	assert.Zero(t, runKnell(t, "sounds", "--wav", folder).Code)
	for _, effect := range synth.Catalogue() {
		assert.Contains(t, "\n"+list.Stdout, "\n"+string(effect.ID)+" ")
		wav, err := os.ReadFile(filepath.Join(folder, string(effect.ID)+".wav"))
		require.NoError(t, err)
		assert.Equal(t, "WAVE", string(wav[8:12]))
	}

	blocked := runKnell(t, "sounds", "--wav", filepath.Join(folder, "toll.wav"))
	assert.Equal(t, 1, blocked.Code)
	assert.Contains(t, blocked.Stderr, "cannot export the sounds")
}

func TestAMistakeInTheSettingsFileIsMisuse(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mine.toml")
	require.NoError(t, os.WriteFile(path, []byte("# mine\nvolume = = 3\n"), 0o600))
	result := runKnell(t, "--config", path)
	assert.Equal(t, 2, result.Code)
	assert.Regexp(t, `^knell: .*mine\.toml\D*2\b.*\n$`, result.Stderr)
}

func TestListenFailsWhenItPlaysNothing(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "sound.log")
	require.NoError(t, os.WriteFile(log, []byte("msg=play player=alice sound=toll turn=1 volume=1 pan=0\n"), 0o600))
	picture := filepath.Join(t.TempDir(), "picture.png")
	require.NoError(t, os.WriteFile(picture, []byte("\x89PNG\r\n\x1a\n"), 0o600))
	assert.Zero(t, runKnell(t, "listen", log, "--mute", "--player", "Alice").Code)
	for cause, args := range map[string][]string{
		`no sounds of "bob"; its players include alice`: {log, "--mute", "--player", "bob"},
		"cannot read the sound log":                     {filepath.Dir(log), "--mute"},
		"line 1":                                        {picture, "--mute", "--player", "alice"},
		"the input was empty":                           {"--mute"},
		"nothing can be heard":                          {log},
	} {
		result := runKnell(t, append([]string{"listen"}, args...)...)
		assert.Equal(t, 1, result.Code, cause)
		assert.Contains(t, result.Stderr, cause)
	}
}

func TestScoresOfAServersFolderGiveOnlyPathsThatExist(t *testing.T) {
	t.Parallel()
	folder := fixture.Format1(t, "server")
	list := func() (runs []struct{ Player, Summary, Replay string }) {
		result := runKnell(t, "scores", "--json", "--data-dir", folder)
		require.NoError(t, json.Unmarshal([]byte(result.Stdout), &runs), result.Stderr)
		return runs
	}
	runs := list()
	require.Len(t, runs, 7)
	for _, run := range runs {
		assert.FileExists(t, run.Replay)
		assert.Contains(t, awaitFile(t, run.Summary, ""), run.Player)
	}
	require.NoError(t, os.Remove(runs[0].Replay))
	runs[0].Replay = ""
	assert.Equal(t, runs, list())
}

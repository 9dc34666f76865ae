package play

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/profile"
	"knell/internal/store"
)

func TestTheDailyRunGivesItsTermsAndAsksFirst(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			player := withProfile(t)
			f := open(t, player)
			assert.Contains(t, f.give(daily), "You have one ranked try.")
			f.give(input{"y", "y"}, input{"Y", "Y"})
			assert.False(t, player.Profile.InProgress(), "a step is no answer")
			assert.Contains(t, f.give(yes), "Depth 1")
			f.give(abandon, yes, dismiss)
			assert.Contains(t, f.give(daily), "this is only practice")
		})
	}
}

func TestAStepOnTheTitleScreenEndsNoRun(t *testing.T) {
	player := withProfile(t)
	f := openFullScreen(t, player)
	f.give(newRun, wait)
	f.leave()
	for _, step := range "hjklyubnHJKLYUBN12346789" {
		f = openFullScreen(t, player)
		f.give(input{keys: string([]rune{step, step, step})})
		f.leave()
	}
	assert.Contains(t, openFullScreen(t, player).give(resume), "Turn 1 ")
}

func TestAServerOffersNoPracticeOfTodaysRun(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			player := withProfile(t)
			player.Profile.SecretDailies = true
			f := open(t, player)
			assert.Contains(t, f.give(daily), "must end by midnight UTC")
			f.give(yes, abandon, yes, dismiss)
			assert.Contains(t, f.give(daily), "You have had your try.")
			f.give(yes)
			assert.False(t, player.Profile.InProgress())
		})
	}
}

func TestASaveThatCannotBeReadIsSetAsideAfterAsking(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			for _, ask := range [][]input{{resume}, {newRun, yes}} {
				player := withProfile(t)
				save := player.Profile.Folder.Path(store.Snapshot)
				require.NoError(t, os.WriteFile(save, []byte("damaged"), 0o600))
				f := open(t, player)
				assert.Contains(t, f.give(ask...), "Set it aside, and play on?")
				assert.FileExists(t, save)
				assert.Contains(t, f.give(yes), "has been moved to")
				if f.give(dismiss); len(ask) == 1 {
					f.give(newRun)
				}
				assert.Regexp(t, `(?i)turn 1\b`, f.give(wait, input{"", "status"}))

				var kept []string
				require.NoError(t, filepath.WalkDir(string(player.Profile.Folder), func(path string, _ fs.DirEntry, err error) error {
					if data, _ := os.ReadFile(path); string(data) == "damaged" {
						kept = append(kept, path)
					}
					return err
				}))
				assert.Len(t, kept, 1)
			}
		})
	}
}

func TestWhatTheHostRemovedIsTold(t *testing.T) {
	for name, open := range frontEnds {
		t.Run(name, func(t *testing.T) {
			const removed = "Your oldest replay has been removed."
			player := withProfile(t)
			player.Profile.Vet = func(plan *profile.Plan) error {
				plan.Notices = []string{removed}
				return nil
			}
			assert.Contains(t, open(t, player).give(newRun), removed)
		})
	}
}

func TestOnlyALocalPlayerIsShownWhereAReplayIs(t *testing.T) {
	for account, shown := range map[string]bool{"": true, "remote": false} {
		player := withProfile(t)
		player.Profile.Account = account
		f := openFullScreen(t, player)
		f.give(newRun, abandon, yes, dismiss)
		var pages string
		for _, keys := range []string{"r\r", " ", " ", " ", " "} {
			pages += f.give(input{keys: keys})
		}
		require.Contains(t, pages, "Gave up")
		assert.Equal(t, shown, strings.Contains(pages, t.Name()), "%q: the test's folder bears its name", account)
	}
}

//go:build unix

package sshd

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/internal/host"
	"knell/internal/host/account"
	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/replay"
	"knell/internal/store"
)

func (p person) board(command string) (runs []store.Standing) {
	require.NoError(p.h.t, json.Unmarshal([]byte(p.ok(command+" --json")), &runs))
	return runs
}

func (p person) lastReplay() *replay.Replay {
	r, err := replay.Decode([]byte(p.ok("replay")))
	require.NoError(p.h.t, err)
	require.NoError(p.h.t, r.Verify(p.h.t.Context()))
	return r
}

func TestTheBoardsRankEveryonesRuns(t *testing.T) {
	h := start(t)
	for _, run := range []store.Record{
		{ID: "0", Player: "Sixteen_Letters_", Outcome: "died", Cause: "ogre", Kit: "trapper", Score: 1},
		{ID: "1", Player: "slow", Outcome: "won", Score: 9000, Turns: 8000},
		{ID: "2", Player: "quick", Outcome: "won", Score: 8000, Turns: 3000},
		{ID: "3", Player: "daily", Outcome: "died", Score: 700, Daily: "2027-03-01"},
	} {
		run.Ranked, run.Account = true, string(h.member(run.Player).id())
		require.NoError(t, h.Data.Records.Add(run))
	}
	for board, want := range map[string][]string{"best": {"slow", "quick", "daily", "Sixteen_Letters_"}, "fastest": {"quick", "slow"}, "daily": {"daily"}} {
		var players []string
		for _, run := range h.stranger().board("scores --board " + board) {
			players = append(players, run.Player)
		}
		assert.Equal(t, want, players, board)
	}
	assert.Regexp(t, `1 +slow +9000`, h.stranger().ok("scores"))
	assert.NotContains(t, h.stranger().ok("scores --json"), string(h.Data.Folder))
	h.stranger().open("").press("r", "an ogre")
}

func TestAPlayerFetchesOnlyTheirOwnRuns(t *testing.T) {
	h := start(t)
	alice, bob := h.member("alice"), h.member("bob")
	alice.refused("summary", "no such run")
	s := alice.play()
	assert.Empty(t, alice.board("scores"), "a run's seed is nowhere until it ends")
	s.press("Q!", "Score")
	alice.finish()

	runs := alice.board("runs")
	require.Len(t, runs, 2)
	assert.NotContains(t, string(s.Raw()), fmt.Sprint(runs[1].Seed))
	assert.Contains(t, alice.ok("runs"), runs[1].ID)
	assert.Contains(t, alice.ok("summary "+runs[1].ID), fmt.Sprint(runs[1].Seed))
	assert.Equal(t, runs[0].Seed, alice.lastReplay().Seed)
	alice.open("replay").ends(1, "not text")

	assert.Empty(t, bob.board("runs"))
	bob.refused("replay "+runs[0].ID, "no such run")
	bob.refused("summary ../../"+hostKeyFile, "no such run")
	bob.open("").press("r\r", "THE BUILD")
}

func TestTheDailyRunIsASecretUntilItsDayIsOver(t *testing.T) {
	h := start(t)
	alice, bob, late := h.member("alice"), h.member("bob"), h.member("late")
	for _, p := range []person{alice, bob} {
		p.ok("play --plain", "abandon", "yes", "daily", "yes", "abandon", "yes")
	}
	late.ok("play --plain", "abandon", "yes", "daily", "yes")
	assert.NotContains(t, bob.ok("scores --board daily --json"), `"seed"`)
	alice.refused("replay", "held until its day is over")
	alice.refused("summary", "held until its day is over")
	s := bob.open("")
	s.press("r2r", "held until its day is over")
	s.press("\r\r", "The summary cannot be shown")

	h.skip(day)
	late.finish()
	runs := bob.board("scores --day 2027-03-01")
	require.Len(t, runs, 3)
	seed := alice.lastReplay().Seed
	for i, run := range runs {
		assert.Equal(t, seed, run.Seed)
		assert.Equal(t, i < 2, run.Ranked, "a late try is not ranked")
	}

	other := data.New(store.Folder(t.TempDir()))
	require.NoError(t, other.Open())
	defer other.Close()
	seedOf := func(dir *data.Dir, day string) uint64 { return dir.Profile(account.Account{}, h.now).DailySeed(day) }
	assert.NotContains(t, []uint64{profile.New("", nil).DailySeed("2027-03-01"), seedOf(other, "2027-03-01"), seedOf(h.Data, "2027-03-02")}, seed)
}

func TestAFallenPlayerHauntsOthersRunsAndTheirReplaysVerify(t *testing.T) {
	h := start(t)
	fallen, alice := h.member("fallen"), h.member("alice")
	fallen.finish()
	death := fallen.board("runs")[0].Record
	death.ID, death.Account, death.Outcome, death.Depth = "death", string(fallen.id()), "died", 2
	require.NotEmpty(t, death.Weapon)
	require.NoError(t, h.Data.Records.Add(death))

	// One run in two is haunted, so this many miss it once in a billion times.
	const tries = 30
	var ghost game.Ghost
	for i := 0; i < tries && ghost.Name == ""; i++ {
		alice.finish()
		ghost = game.Ghost(alice.lastReplay().Ghost)
	}
	assert.Equal(t, game.Ghost{Name: "fallen", Depth: 2, Weapon: death.Weapon, Armour: death.Armour}, ghost)

	assertUnhaunted := func(p person, plan profile.Plan, why string) {
		session := h.NewSession(t.Context(), host.Client{Key: fingerprint(p.key.PublicKey()), Log: h.Log})
		_, err := session.Run(func() error {
			for range tries {
				require.NoError(t, session.Profile().Vet(&plan))
				require.Zero(t, plan.Ghost, why)
			}
			return nil
		})
		require.NoError(t, err)
	}
	assertUnhaunted(alice, profile.Plan{Daily: "2027-03-01"}, "a daily run")
	assertUnhaunted(fallen, profile.Plan{}, "their own")
	require.NoError(t, h.admin.SetBanned("fallen", true))
	assertUnhaunted(alice, profile.Plan{}, "a banned name")
}

func TestRunsTakesABoardAndADayAndSaysWhereItStops(t *testing.T) {
	h := start(t)
	alice, bob := h.member("alice"), h.member("bob")
	for i := range 103 {
		run := store.Record{ID: fmt.Sprint(i), Account: string(alice.id()), Ranked: true, Outcome: "died", Score: i % 50, Ended: h.now()}
		switch i {
		case 7:
			run.Daily = "2027-02-01"
		case 8:
			run.Outcome = "won"
		case 102:
			run.Account, run.Daily, run.Outcome, run.Score = string(bob.id()), "2027-02-01", "won", 999
		}
		require.NoError(t, h.Data.Records.Add(run))
	}
	for command, want := range map[string]struct {
		first string
		count int
	}{"runs": {"101", 100}, "runs --limit 5000": {"101", 102}, "runs --day 2027-02-01": {"7", 1}, "runs --board fastest": {"8", 1}, "runs --board best --limit 1": {"49", 1}} {
		runs := alice.board(command)
		require.Len(t, runs, want.count, command)
		assert.Equal(t, want.first, runs[0].ID, command)
	}
	assert.Equal(t, "These are the first 100 runs: --limit prints more.\n", alice.run("runs").Stderr)
	assert.Empty(t, alice.run("runs --limit 102").Stderr)
}

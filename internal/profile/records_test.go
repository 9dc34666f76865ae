package profile

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game/view"
	"knell/internal/store"
	"knell/levels"
)

func die(t *testing.T, r *Run) {
	t.Helper()
	for i := 0; i < 10_000 && !r.ended(); i++ {
		r.Step(wait)
	}
	require.Equal(t, view.Died, r.View().Outcome)
}

func TestADeathIsRecordedBeforeStepReturns(t *testing.T) {
	c := newProfile(t)
	now := time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)
	c.Player, c.Now = "ada", func() time.Time { return now }
	r := start(t, c, seed(1))
	for _, pause := range []time.Duration{5 * time.Second, time.Hour} {
		now = now.Add(pause)
		r.Step(wait)
	}
	die(t, r)

	v := r.View()
	require.Len(t, history(t, c), 1)
	record := history(t, c)[0].Record
	assert.Equal(t, store.Record{
		ID: r.progress.ID, Player: "ada", Ended: now, Seed: 1, Kit: v.Kit, Rules: record.Rules, Ranked: true, Outcome: "died", Cause: v.Cause,
		Score: 100 + v.Hero.Kills/2, Depth: 1, Turns: v.Turn, Kills: v.Hero.Kills, Seconds: 65,
		Weapon: v.Hero.Pack[0].Kind.ID, Armour: inUse(&v.Hero, view.Armour),
	}, record)
	assert.False(t, c.InProgress())
	_, err := c.Resume()
	require.ErrorIs(t, err, ErrNoRun)

	lines, err := c.Summary(&record)
	require.NoError(t, err)
	assert.Equal(t, []string{"died"}, lines)
}

func TestADeathStandsAndIsRecordedOnceWhereverItWasInterrupted(t *testing.T) {
	for name, interrupt := range map[string]func(*Profile, *Run){
		"killed just after the journal": func(_ *Profile, r *Run) {
			for !r.ended() {
				r.play(wait)
			}
		},
		"the database failed": func(c *Profile, r *Run) {
			defer block(t, c, RecordsFile)()
			die(t, r)
			require.ErrorContains(t, r.Trouble(), RecordsFile)
			assert.Equal(t, r.View().Turn, snapshotTurn(c))
			_, err := c.Start(seed(2))
			require.ErrorContains(t, err, "cannot record the run in progress")
		},
		"killed just after the database": func(c *Profile, r *Run) {
			for !r.ended() {
				r.play(wait)
			}
			require.NoError(t, c.Records.Add(*r.newRecord()))
		},
	} {
		c := newProfile(t)
		r := start(t, c, seed(1))
		interrupt(c, r)
		kill(r)

		assert.Equal(t, view.Died, resume(t, c).View().Outcome, name)
		assert.Len(t, history(t, c), 1, name)
		assert.False(t, c.InProgress(), name)
	}
}

func TestReplacingARunRecordsItAsAbandoned(t *testing.T) {
	c := newProfile(t)
	plan := seed(1)
	plan.Seeded = true
	r := start(t, c, plan)
	playTo(t, r, 5)
	kill(r)
	kill(start(t, c, seed(2)))

	require.Len(t, history(t, c), 1)
	left := history(t, c)[0]
	assert.Equal(t, "abandoned true 6", fmt.Sprint(left.Outcome, " ", left.Seeded, left.Turns))
	r = resume(t, c)
	assert.Zero(t, r.View().Turn)
	assert.Empty(t, r.Notices())
}

func TestTheDailyRunHasOneSeedForEachUTCDayAndOneRankedTry(t *testing.T) {
	c, elsewhere := newProfile(t), newProfile(t)
	now := time.Date(2027, 1, 2, 23, 30, 0, 0, time.UTC)
	c.Now, elsewhere.Now = func() time.Time { return now }, func() time.Time { return now.In(time.FixedZone("east", 9*60*60)) }
	today := c.Daily()
	assert.Equal(t, today, elsewhere.Daily())
	assert.Equal(t, "2027-01-02", today.Daily)

	first := start(t, c, today)
	assert.True(t, first.Ranked())
	kill(first)
	second := start(t, c, today)
	assert.False(t, second.Ranked(), "leaving the first try does not give it back")
	abandon(t, second)
	board, err := c.List(store.Query{Board: store.Daily, Limit: 9})
	require.NoError(t, err)
	require.Len(t, board, 2)
	assert.Equal(t, []bool{true, false}, []bool{board[0].Ranked, board[1].Ranked})

	now = now.Add(time.Hour)
	assert.NotEqual(t, today.Seed, c.Daily().Seed)
	assert.True(t, start(t, c, c.Daily()).Ranked())
}

func TestAGivenFloorIsNotKept(t *testing.T) {
	c, plan := newProfile(t), seed(1)
	var err error
	plan.Floor, err = levels.Parse("####\n#@.#\n####", nil)
	require.NoError(t, err)
	r, err := c.Start(plan)
	require.NoError(t, err)
	r.Step(view.Command{Verb: view.Abandon})
	require.NoError(t, r.Close())
	files, err := os.ReadDir(string(c.Folder))
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestTheCodexOutlastsAKillAndKeepsWhatOthersAdd(t *testing.T) {
	c := newProfile(t)
	c.Open()
	write(t, c, codexName, []byte(`{"monsters": ["from-elsewhere"]}`))
	r := start(t, c, seed(1))
	playTo(t, r, 150)
	kill(r)
	require.NotEmpty(t, c.Met.Monsters)

	next := New(c.Folder, c.Records)
	next.Open()
	kill(resume(t, next))
	assert.ElementsMatch(t, append(c.Met.Monsters, "from-elsewhere"), next.Met.Monsters)
	assert.ElementsMatch(t, c.Met.Items, next.Met.Items)
}

func TestADamagedCodexIsNamedAndLeftAlone(t *testing.T) {
	c := newProfile(t)
	torn := []byte(`{"monsters": ["crypt`)
	write(t, c, codexName, torn)
	c.Open()
	r := start(t, c, seed(1))
	assert.Contains(t, r.Notices()[0], c.Folder.Path(codexName))
	require.NoError(t, r.Close())
	c.Close()
	assert.Equal(t, torn, read(t, c, codexName))
}

func TestScoresCountDepthThenKillsAndAQuickWin(t *testing.T) {
	assert.Equal(t, 305, score(&view.View{Depth: 3, Hero: view.Hero{Kills: 11}}))
	assert.Equal(t, 399, score(&view.View{Depth: 3, Hero: view.Hero{Kills: 900}}))
	assert.Equal(t, 3200, score(&view.View{Depth: 16, Outcome: view.Won, Turn: 4000}))
	assert.Equal(t, 2600, score(&view.View{Depth: 16, Outcome: view.Won, Turn: 50_000}))
}

func terms(t *testing.T, c *Profile) Terms {
	t.Helper()
	terms, err := c.DailyTerms()
	require.NoError(t, err)
	return terms
}

func TestATryStaysUsedThoughItsRunIsDeleted(t *testing.T) {
	c, now := newProfile(t), time.Now()
	c.Now = func() time.Time { return now }
	assert.Equal(t, OneTry, terms(t, c))
	kill(start(t, c, c.Daily()))
	for _, name := range []string{store.Snapshot, store.Previous} {
		require.NoError(t, os.Remove(c.Folder.Path(name)))
	}
	assert.Equal(t, Practice, terms(t, c))
	assert.False(t, start(t, c, c.Daily()).Ranked())
}

func TestASecretDailyRunHasNoPracticeAndItsRefusalEndsNothing(t *testing.T) {
	c, now := newProfile(t), time.Now()
	c.Now, c.SecretDailies = func() time.Time { return now }, true
	assert.Equal(t, OneTryByMidnight, terms(t, c))
	kill(start(t, c, c.Daily()))
	require.NoError(t, os.Remove(c.Folder.Path(lastTryName)), "as in format 1")

	assert.Equal(t, NoTry, terms(t, c))
	_, err := c.Start(c.Daily())
	require.ErrorIs(t, err, ErrTryUsed)
	r := resume(t, c)
	assert.True(t, r.Ranked())
	abandon(t, r)
	_, err = c.Start(c.Daily())
	require.ErrorIs(t, err, ErrTryUsed)

	now = now.Add(24 * time.Hour)
	assert.True(t, start(t, c, c.Daily()).Ranked())
}

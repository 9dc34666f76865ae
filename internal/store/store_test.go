package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASealCatchesEveryCutAndFlip(t *testing.T) {
	sealed := Seal("save", []byte("some\ncontents"))
	contents, err := Unseal("save", sealed)
	require.NoError(t, err)
	assert.Equal(t, "some\ncontents", string(contents))
	for i := range sealed {
		_, err := Unseal("save", sealed[:i])
		require.ErrorIs(t, err, ErrDamaged, "cut at %d", i)
		for bit := range 8 {
			flipped := slices.Clone(sealed)
			flipped[i] ^= 1 << bit
			_, err = Unseal("save", flipped)
			require.ErrorIs(t, err, ErrDamaged, "bit %d of byte %d", bit, i)
		}
	}
}

func TestOnlyOneClaimHoldsARun(t *testing.T) {
	folder := Folder(t.TempDir())
	first, err := folder.Claim()
	require.NoError(t, err)
	_, err = folder.Claim()
	require.ErrorIs(t, err, ErrBusy)

	require.NoError(t, first.Release())
	second, err := folder.Claim()
	require.NoError(t, err)
	require.NoError(t, second.Release())
}

func TestALateClaimDoesNotOverwriteAnotherRun(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "data"))
	require.NoError(t, os.WriteFile(string(folder), nil, 0o600))
	late, err := folder.Claim()
	require.NoError(t, err)
	require.Error(t, late.Save([]byte("late")))

	require.NoError(t, os.Remove(string(folder)))
	other, err := folder.Claim()
	require.NoError(t, err)
	require.NoError(t, other.Save([]byte("other")))
	require.NoError(t, other.Release())

	require.ErrorIs(t, late.Save([]byte("late")), ErrBusy)
	contents, err := late.ReadSnapshot(Snapshot)
	require.NoError(t, err)
	assert.Equal(t, "other", string(contents))
}

func TestAFileBeyondTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large")
	require.NoError(t, os.WriteFile(path, make([]byte, 1<<20+1), 0o600))
	_, err := ReadFile(path, 1<<20)
	require.EqualError(t, err, "cannot read "+path+": it is larger than the limit of 1 MiB")
}

func newRecords(t *testing.T) *Records {
	t.Helper()
	records := NewRecords(filepath.Join(t.TempDir(), "a folder? #1 100%", "records.db"))
	t.Cleanup(func() { assert.NoError(t, records.Close()) })
	return records
}

func TestReadingMakesNoDatabase(t *testing.T) {
	records := newRecords(t)
	standings, err := records.List(Query{Board: Best, Limit: 10})
	require.NoError(t, err)
	assert.Empty(t, standings)
	assert.NoFileExists(t, records.path)
}

func TestARecordComesBackAsItWasAndOnce(t *testing.T) {
	records := newRecords(t)
	run := Record{
		ID: "a", Account: "1", Player: "Robert'); DROP TABLE runs;--", Ended: time.Unix(1e9, 0).UTC(), Seed: 1<<64 - 1, Kit: "sneak", Rules: 1,
		Daily: "2027-01-02", Seeded: true, Ranked: true, Outcome: "died", Cause: "fire", Score: 2, Depth: 3, Turns: 4, Kills: 5,
		Seconds: 6, Weapon: "spear", Armour: "mail",
	}
	require.NoError(t, records.Add(run))
	require.NoError(t, records.Add(Record{ID: "a"}))
	standings, err := records.List(Query{Board: Best, Limit: 10})
	require.NoError(t, err)
	assert.Equal(t, []Standing{{1, run}}, standings)
	assert.FileExists(t, records.path)
}

func TestEachBoardHasItsOrder(t *testing.T) {
	records := newRecords(t)
	for _, run := range []Record{
		{ID: "slow", Ranked: true, Outcome: "won", Score: 90, Turns: 9, Account: "ada"},
		{ID: "quick", Ranked: true, Outcome: "won", Score: 80, Turns: 5},
		{ID: "seeded", Seeded: true, Outcome: "won", Score: 99, Turns: 1},
		{ID: "daily", Ranked: true, Daily: "today", Score: 10, Account: "ada"},
		{ID: "retry", Daily: "today", Score: 20, Account: "ada"},
		{ID: "old", Ranked: true, Daily: "yesterday", Score: 30},
	} {
		require.NoError(t, records.Add(run))
	}
	for query, want := range map[Query]string{
		{Board: Best, Limit: 9}:                    "[1 slow 2 quick 3 old 4 daily 0 seeded 0 retry]",
		{Board: Best, Limit: 1}:                    "[1 slow]",
		{Board: Daily, Day: "today", Limit: 9}:     "[1 daily 0 retry]",
		{Board: Fastest, Limit: 9}:                 "[1 quick 2 slow]",
		{Board: History, Account: "ada", Limit: 9}: "[0 retry 0 daily 0 slow]",
	} {
		standings, err := records.List(query)
		require.NoError(t, err)
		var got []string
		for _, s := range standings {
			got = append(got, fmt.Sprint(s.Rank, " ", s.ID))
		}
		assert.Equal(t, want, fmt.Sprint(got), "%+v", query)
		assert.NotContains(t, planOf(t, records, query), "TEMP B-TREE", "%+v should follow an index", query)
	}
	for day, want := range map[string]bool{"today": true, "yesterday": false} {
		tried, err := records.TriedDaily("ada", day)
		require.NoError(t, err)
		assert.Equal(t, want, tried, day)
	}
}

func planOf(t *testing.T, records *Records, query Query) (plan string) {
	t.Helper()
	statement, args := query.statement()
	rows, err := records.db.Query("EXPLAIN QUERY PLAN "+statement, args...)
	require.NoError(t, err)
	defer rows.Close()
	for rows.Next() {
		var step string
		require.NoError(t, rows.Scan(new(int), new(int), new(int), &step))
		plan += step + "\n"
	}
	require.NoError(t, rows.Err())
	require.Contains(t, plan, "INDEX")
	return plan
}

func TestManyWritersShareANewDatabase(t *testing.T) {
	const writers, each = 6, 5
	shared := newRecords(t)
	var group sync.WaitGroup
	for writer := range writers {
		group.Go(func() {
			records := NewRecords(shared.path)
			defer records.Close()
			for i := range each {
				assert.NoError(t, records.Add(Record{ID: fmt.Sprint(writer, "-", i)}))
			}
		})
	}
	group.Wait()
	standings, err := shared.List(Query{Board: History, Limit: 100})
	require.NoError(t, err)
	assert.Len(t, standings, writers*each)
}

func TestAnUnreadableDatabaseIsNamedAndLeftAlone(t *testing.T) {
	for cause, spoil := range map[string]func(path string){
		"not a database": func(path string) {
			require.NoError(t, os.WriteFile(path, []byte("these are my notes, and they matter"), 0o600))
		},
		"newer release": func(path string) {
			db, err := sql.Open("sqlite", path)
			require.NoError(t, err)
			defer db.Close()
			_, err = db.Exec("PRAGMA user_version = 99")
			require.NoError(t, err)
		},
	} {
		path := filepath.Join(t.TempDir(), "records.db")
		spoil(path)
		before, err := os.ReadFile(path)
		require.NoError(t, err)

		_, err = NewRecords(path).List(Query{Board: Best, Limit: 1})
		require.ErrorContains(t, err, path)
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, NewRecords(path).Add(Record{ID: "a"}), cause)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, before, after)
	}
}

func TestAFolderThatRefusesToBeSyncedIsNoFailure(t *testing.T) {
	const folder = "/proc"
	file, err := os.Open(folder)
	if err != nil {
		t.Skip("this system has no " + folder)
	}
	defer file.Close()
	if !errors.Is(file.Sync(), syscall.EINVAL) {
		t.Skip(folder + " can be synced here")
	}
	require.NoError(t, SyncFolder(folder))
	require.Error(t, SyncFolder(filepath.Join(t.TempDir(), "missing")))
}

package data

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/host/account"
	"knell/internal/profile"
)

func TestARenamedAccountKeepsAllAndItsOldNameHasNothing(t *testing.T) {
	d := admin(t, released(t))
	alice := d.named(t, "alice")
	for to, why := range map[string]string{"B0b": "too like Bob", "a b": "only the letters", "guest1": "reserved"} {
		require.ErrorContains(t, d.Rename("alice", to), why)
	}
	require.ErrorContains(t, d.Rename(fixture.Guest, "dave"), "is a guest")
	require.EqualError(t, d.Rename("nobody", "dave"), `there is no account called "nobody"`)
	require.NoError(t, d.Rename("alice", "Alice"))
	require.NoError(t, d.Rename("ALICE", "Ada"))

	assert.Equal(t, alice.ID, d.named(t, "Ada").ID)
	assert.Empty(t, d.history(t, d.register(t, "alice").ID))
	assert.Equal(t, map[string]int{"Ada": 3, "Bob": 3, "carol": 1}, d.runsByName(t))
}

func TestDeletingLeavesNoTraceButTheDaysTry(t *testing.T) {
	d := admin(t, released(t))
	alice := d.named(t, "alice")
	keys, err := d.Accounts.Keys(alice.ID)
	require.NoError(t, err)
	require.NoError(t, d.Delete("alice", noon))
	assert.NoDirExists(t, string(d.FolderOf(alice.ID)))
	assert.Equal(t, map[string]int{"Bob": 3, "carol": 1}, d.runsByName(t))
	assert.Equal(t, "[]", d.disagreements(t))
	require.NoError(t, d.Close())
	for _, file := range []string{AccountsFile, profile.RecordsFile} {
		assert.NotContains(t, string(read(t, d.Folder.Path(file))), "alice", file)
	}

	d = admin(t, d.Folder)
	again, err := d.Accounts.Register("alice", keys[1], noon)
	require.NoError(t, err)
	tried, err := d.Accounts.Tried(again.ID, fixture.ServerDay)
	require.NoError(t, err)
	assert.True(t, tried)
}

func TestADeletionThatIsCutShortIsFinishedAtTheNextStart(t *testing.T) {
	d := admin(t, released(t))
	bob := d.named(t, "Bob")
	require.NoError(t, d.Accounts.MarkDeleted(bob.ID))
	require.NoError(t, d.Close())
	d = open(t, d.Folder)
	assert.NoDirExists(t, string(d.FolderOf(bob.ID)))
	assert.Empty(t, d.history(t, bob.ID))
	d.register(t, "Bob")
}

func TestErasingRunsKeepsTheTryAndTheRunInProgress(t *testing.T) {
	d := admin(t, released(t))
	alice := d.named(t, "alice")
	require.NoError(t, d.EraseRuns("alice", noon))
	assert.Empty(t, d.history(t, alice.ID))
	assert.True(t, d.FolderOf(alice.ID).HasRun())
	assert.Equal(t, "[]", d.disagreements(t))
	for day, want := range map[string]bool{fixture.ServerDay: true, "2027-01-04": false} {
		tried, err := d.Accounts.Tried(alice.ID, day)
		require.NoError(t, err)
		assert.Equal(t, want, tried, day)
	}
}

func TestARecoveryCodeIsOnlyForAPlayerAndExpires(t *testing.T) {
	d := admin(t, released(t))
	for name, why := range map[string]string{"carol": "is banned", fixture.Guest: "is a guest", "nobody": "no account"} {
		_, _, err := d.Recover(name, noon)
		require.ErrorContains(t, err, why)
	}
	_, code, err := d.Recover("bob", noon)
	require.NoError(t, err)
	require.ErrorIs(t, d.Accounts.Join(code, "new", "", noon.Add(RecoveryLife+time.Second)), account.ErrUnknown)
	require.NoError(t, d.Accounts.Join(code, "new", "", noon.Add(RecoveryLife)))
}

func TestLostDataIsListedAndCanBeGivenBackOrDeleted(t *testing.T) {
	folder := released(t)
	require.NoError(t, os.Remove(folder.Path(AccountsFile)))
	require.NoError(t, open(t, folder).Close())
	d := admin(t, folder)
	stranger := d.register(t, "alice")
	all, err := d.List()
	require.NoError(t, err)
	require.Len(t, all, 5)
	assert.Equal(t, Details{Account: stranger, Keys: []account.Credential{"new key of alice"}}, all[0])

	restored := map[string]string{}
	for _, lost := range all[1:] {
		require.True(t, lost.Lost)
		if lost.Name == "carol" || lost.Name == "" {
			require.NoError(t, d.Delete(string(lost.ID), noon))
			continue
		}
		who, code, err := d.Recover(string(lost.ID), noon)
		require.NoError(t, err)
		require.NoError(t, d.Accounts.Join(code, account.Credential(lost.Name), "", noon))
		assert.True(t, d.FolderOf(who.ID).HasRun())
		restored[lost.Name] = who.Name
	}
	assert.Regexp(t, "^player-", restored["alice"], "her name has been taken")
	assert.Equal(t, map[string]int{restored["alice"]: 3, "Bob": 3}, d.runsByName(t))
	assert.Equal(t, "[]", d.disagreements(t))
}

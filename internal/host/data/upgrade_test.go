package data

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/fixture"
	"knell/internal/host/account"
	"knell/internal/profile"
	"knell/internal/store"
)

// assertWhole checks that each player of the released server has all that they had.
func assertWhole(t *testing.T, d *Dir) {
	t.Helper()
	before := released(t)
	assert.Equal(t, "[]", d.disagreements(t))
	assert.NoDirExists(t, d.Folder.Path(playersFolder))
	for name, want := range map[string]struct{ keys, runs int }{"alice": {2, 3}, "Bob": {1, 3}, "carol": {1, 1}, fixture.Guest: {1, 0}} {
		who := d.named(t, name)
		require.True(t, who.ID.Valid(), who.ID)
		assert.Equal(t, account.Account{ID: who.ID, Name: name, Guest: name == fixture.Guest, Banned: name == "carol", Created: who.Created, Seen: who.Seen}, who)
		assert.Equal(t, fixture.ServerDay, who.Created.Format("2006-01-02"))
		keys, err := d.Accounts.Keys(who.ID)
		require.NoError(t, err)
		assert.Len(t, keys, want.keys, name)

		runs := d.history(t, who.ID)
		assert.Len(t, runs, want.runs, name)
		for _, run := range runs {
			assert.FileExists(t, d.Profile(account.Account{}, now).ReplayPath(&run.Record))
		}
		old := store.Folder(before.Path(playersFolder + "/" + name))
		require.NoError(t, fs.WalkDir(os.DirFS(string(old)), ".", func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				assert.Equal(t, read(t, old.Path(file)), read(t, d.FolderOf(who.ID).Path(file)))
			}
			return err
		}))
	}
	guest, err := d.Accounts.OpenedBy(account.Code(fixture.GuestCode).Credential())
	require.NoError(t, err)
	assert.Equal(t, fixture.Guest, guest.Name)
}

func TestAnUpgradeThatIsCutShortAnywhereIsFinishedLater(t *testing.T) {
	const steps = 5
	for done := range steps + 1 {
		d := New(released(t))
		for _, step := range []func() error{
			d.openFiles,
			func() error { return d.Accounts.AssignIDs(d.format1ID) },
			func() error {
				return d.Records.AssignAccounts(func(name string) string { return string(d.format1ID(name)) })
			},
			func() error {
				return errors.Join(os.Mkdir(d.Folder.Path(ProfilesFolder), 0o700),
					os.Rename(d.Folder.Path("players/Bob"), string(d.FolderOf(d.format1ID("Bob")))))
			},
			d.upgrade,
		}[:done] {
			require.NoError(t, step())
		}
		require.NoError(t, d.Close())
		assertWhole(t, open(t, d.Folder))
	}
}

func TestAHostsCommandUpgradesUnlessTheReleasedServerIsRunning(t *testing.T) {
	folder := released(t)
	server := flock.New(folder.Path(lockFile))
	require.NoError(t, server.Lock())
	require.ErrorContains(t, New(folder).OpenAdmin(), "an earlier release of Knell is serving")
	assert.Equal(t, read(t, released(t).Path(AccountsFile)), read(t, folder.Path(AccountsFile)))
	require.NoError(t, server.Unlock())
	assertWhole(t, admin(t, folder))
}

func TestADatabaseFromBeforeTheUpgradeStillFindsItsOwners(t *testing.T) {
	for _, file := range []string{AccountsFile, profile.RecordsFile} {
		folder := released(t)
		old := read(t, folder.Path(file))
		require.NoError(t, open(t, folder).Close())
		require.NoError(t, folder.Write(file, old))
		assertWhole(t, open(t, folder))
	}
}

func TestAStrangerInheritsNothingWhenTheAccountsAreLost(t *testing.T) {
	for _, upgraded := range []bool{false, true} {
		folder := released(t)
		if upgraded {
			require.NoError(t, open(t, folder).Close())
		}
		require.NoError(t, os.Remove(folder.Path(AccountsFile)))
		d := open(t, folder)
		stranger := d.register(t, "alice")
		assert.NoDirExists(t, string(d.FolderOf(stranger.ID)))
		assert.Empty(t, d.history(t, stranger.ID))
		assert.Equal(t, map[string]int{"(alice)": 3, "(Bob)": 3, "(carol)": 1}, d.runsByName(t))
		assert.Contains(t, d.disagreements(t), "accounts.db is missing or older than the rest: it lacks the owners of files or records (4)")
	}
}

func TestAStrangerInheritsNothingWhenTheAccountsAreOlder(t *testing.T) {
	d := open(t, store.Folder(t.TempDir()))
	require.NoError(t, d.Close())
	older := read(t, d.Folder.Path(AccountsFile))
	d = open(t, d.Folder)
	first := d.register(t, "dave")
	require.NoError(t, d.FolderOf(first.ID).Write(store.Snapshot, []byte("his")))
	require.NoError(t, d.Close())
	require.NoError(t, d.Folder.Write(AccountsFile, older))

	d = open(t, d.Folder)
	assert.False(t, d.FolderOf(d.register(t, "dave").ID).HasRun())
	assert.Contains(t, d.disagreements(t), "accounts.db is missing or older")
}

func TestLostRecordsAndAFolderThatCameBackAreToldOf(t *testing.T) {
	folder := released(t)
	require.NoError(t, open(t, folder).Close())
	require.NoError(t, os.Remove(folder.Path(profile.RecordsFile)))
	require.NoError(t, folder.Write("players/alice/run.save", []byte("older")))
	d := open(t, folder)
	assert.Regexp(t, `records.db is missing or older than the rest: it lacks finished runs \(6\).*alice is not used`, d.disagreements(t))
	assert.NotEqual(t, "older", string(read(t, d.FolderOf(d.named(t, "alice").ID).Path(store.Snapshot))))
}

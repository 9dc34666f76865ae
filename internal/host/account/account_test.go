package account

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var noon = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

func open(t *testing.T, path string) *Registry {
	t.Helper()
	r, err := Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Close()) })
	return r
}

func newRegistry(t *testing.T) *Registry {
	t.Helper()
	return open(t, filepath.Join(t.TempDir(), "accounts.db"))
}

func TestAnyNameThatPassesIsSafeOnAScreen(t *testing.T) {
	random, alphabet, passed := rand.New(rand.NewPCG(1, 2)), []rune("abcXYZabcXYZ019-_./\\ :%\x00\x1b\né\u202e\u0430"), 0
	for range 20_000 {
		name := make([]rune, random.IntN(7))
		for i := range name {
			name[i] = alphabet[random.IntN(len(alphabet))]
		}
		if CheckName(string(name), 5) == nil {
			passed++
			require.Regexp(t, `^[a-zA-Z][\w-]{1,4}$`, string(name))
		}
	}
	assert.Greater(t, passed, 100)
	for _, name := range []string{"Adm1n", "KNELL", "guest-abc", "Gue5t"} {
		require.ErrorContains(t, CheckName(name, LongestName), "reserved")
	}
}

func TestNoTwoNamesLookAlike(t *testing.T) {
	r := newRegistry(t)
	_, err := r.Register("William_So", "first", noon)
	require.NoError(t, err)
	for _, name := range []string{"william_so", "Wi11iam_So", "WilIiam_So", "VVilliarn-50", "WilliamSo"} {
		_, err := r.Register(name, "second", noon)
		require.ErrorContains(t, err, "taken", name)
	}
	_, err = r.Register("Willem", "second", noon)
	require.NoError(t, err)
}

func register(t *testing.T, r *Registry, name string, key Credential) ID {
	t.Helper()
	a, err := r.Register(name, key, noon)
	require.NoError(t, err)
	require.True(t, a.ID.Valid())
	return a.ID
}

func invite(t *testing.T, r *Registry, id ID, sponsor Credential) Code {
	t.Helper()
	code, err := r.Invite(id, sponsor, noon, time.Minute)
	require.NoError(t, err)
	return code
}

func TestAKeyOpensOneAccountAndAnAccountKeepsAKey(t *testing.T) {
	r := newRegistry(t)
	alice := register(t, r, "alice", "key0")
	_, err := r.Register("bob", "key0", noon)
	require.ErrorContains(t, err, "already has an account")
	_, err = r.Named("bob")
	require.ErrorIs(t, err, ErrUnknown, "nothing of a refused account is kept")

	require.Error(t, r.Unlink(alice, "key0"))
	for i := 1; i < mostKeys; i++ {
		require.NoError(t, r.Join(invite(t, r, alice, "key0"), Credential(fmt.Sprint("key", i)), "", noon))
	}
	require.ErrorContains(t, r.Join(invite(t, r, alice, "key0"), "spare", "", noon), "at most 16 keys")
	require.NoError(t, r.Join(invite(t, r, alice, ""), "spare", "", noon), "a full account can still be recovered")
	require.Error(t, r.Unlink(register(t, r, "bob", "his"), "key0"))
	require.NoError(t, r.Unlink(alice, "key0"))
	_, err = r.OpenedBy("key0")
	require.ErrorIs(t, err, ErrUnknown)
}

func TestACodeWorksOnceAndARefusalLeavesItGood(t *testing.T) {
	r := newRegistry(t)
	alice, mistake := register(t, r, "alice", "hers"), register(t, r, "mistake", "other")
	replaced, code := invite(t, r, alice, "hers"), invite(t, r, alice, "hers")
	require.ErrorIs(t, r.Join(replaced, "new", "", noon), ErrUnknown)
	require.ErrorIs(t, r.Join(code, "new", "", noon.Add(time.Hour)), ErrUnknown)
	require.ErrorContains(t, r.Join(code, "other", "", noon), "already has an account")
	require.ErrorContains(t, r.Join(code, "hers", alice, noon), "that this key has now")
	require.NoError(t, r.SetBanned(alice, true))
	require.ErrorIs(t, r.Join(code, "other", mistake, noon), ErrBanned)
	require.NoError(t, r.SetBanned(alice, false))

	require.NoError(t, r.Join(code, "other", mistake, noon))
	keys, err := r.Keys(alice)
	require.NoError(t, err)
	assert.Equal(t, []Credential{"hers", "other"}, keys)
	require.ErrorIs(t, r.Join(code, "new", "", noon), ErrUnknown)
}

// Whatever is done to accounts and keys, no key that has been part of a try gets another.
func TestATryOnceUsedStaysUsed(t *testing.T) {
	const day = "2027-03-01"
	keys := rapid.SampledFrom([]Credential{"a", "b", "c", "d"})
	r := newRegistry(t)
	_, err := r.db.Exec("PRAGMA synchronous = OFF")
	require.NoError(t, err)
	rapid.Check(t, func(t *rapid.T) {
		_, err := r.db.Exec("DELETE FROM accounts; DELETE FROM credentials; DELETE FROM tries")
		require.NoError(t, err)
		spent := map[Credential]bool{}
		owner := func(key Credential) Account {
			a, _ := r.OpenedBy(key)
			return a
		}
		member := func(t *rapid.T) Account {
			key := keys.Draw(t, "member")
			if owner(key).ID == "" {
				_, err := r.Register("x"+string(newID()), key, noon)
				require.NoError(t, err)
			}
			return owner(key)
		}
		// spread marks all of an account's keys if force is set or any is marked, and reports whether any was.
		spread := func(id ID, force bool) (was bool) {
			all, _ := r.Keys(id)
			was = slices.ContainsFunc(all, func(key Credential) bool { return spent[key] })
			for _, key := range all {
				spent[key] = was || force
			}
			return was
		}
		t.Repeat(map[string]func(*rapid.T){
			"try": func(t *rapid.T) {
				id := member(t).ID
				had, err := r.UseTry(id, day)
				require.NoError(t, err)
				require.Equal(t, !spread(id, true), had)
			},
			"join": func(t *rapid.T) {
				id, key := member(t).ID, keys.Draw(t, "key")
				code, _ := r.Invite(id, "", noon, time.Minute)
				if r.Join(code, key, owner(key).ID, noon) == nil {
					spread(id, false)
				}
			},
			"unlink": func(t *rapid.T) { _ = r.Unlink(member(t).ID, keys.Draw(t, "key")) },
			"delete": func(t *rapid.T) {
				id := member(t).ID
				require.NoError(t, errors.Join(r.MarkDeleted(id), r.Forget(id)))
			},
		})
	})
}

func TestAPromotedGuestKeepsItsIDAndLosesItsCode(t *testing.T) {
	r, code := newRegistry(t), NewCode()
	alice := register(t, r, "alice", "hers")
	guest, err := r.AddGuest(code, noon)
	require.NoError(t, err)
	require.ErrorContains(t, r.Promote(guest.ID, "a1ice", "new"), "too like")
	require.ErrorContains(t, r.Promote(guest.ID, "bob", "hers"), "already has an account")
	require.ErrorIs(t, r.Promote(alice, "bob", "new"), ErrUnknown)
	unchanged, err := r.OpenedBy(code.Credential())
	require.NoError(t, err)
	assert.Equal(t, guest, unchanged)

	require.NoError(t, r.Promote(guest.ID, "bob", "new"))
	bob, err := r.OpenedBy("new")
	require.NoError(t, err)
	assert.Equal(t, Account{ID: guest.ID, Name: "bob", Created: noon, Seen: noon}, bob)
	_, err = r.OpenedBy(code.Credential())
	require.ErrorIs(t, err, ErrUnknown)
}

func TestAccountsOutlastAMigrationAndAnOlderReleaseRefusesThem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "accounts.db")
	alice, err := open(t, path).Register("alice", "key", noon)
	require.NoError(t, err)

	released := migrations
	migrations = append(migrations, "ALTER TABLE accounts ADD motto TEXT NOT NULL DEFAULT ''")
	later, err := open(t, path).OpenedBy("key")
	migrations = released
	require.NoError(t, err)
	assert.Equal(t, alice, later)

	_, err = Open(path)
	require.ErrorContains(t, err, path+": it comes from a newer release")
}

func TestACodeIsReadAsPeopleTypeItAndStoredAsAHash(t *testing.T) {
	for _, typed := range []string{"abol-2345-qrst-uvwx", " ABOL 2345 QRST UVWX\n", "a8012345qrstuvwx"} {
		assert.Equal(t, Code("abol-2345-qrst-uvwx"), ParseCode(typed))
	}
	code := NewCode()
	assert.NotEqual(t, code, NewCode())
	assert.Equal(t, code, ParseCode(strings.ToUpper(string(code))))
	assert.NotContains(t, string(code.Credential()), string(code))
}

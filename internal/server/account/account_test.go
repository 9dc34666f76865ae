package account

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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

func TestAnyNameThatPassesIsSafeAsAFileAndOnAScreen(t *testing.T) {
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
	for _, name := range []string{"NUL", "com1", "Adm1n", "KNELL", "guest-abc", "Gue5t"} {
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

func TestAKeyOpensOneAccountAndAnAccountKeepsAKey(t *testing.T) {
	r := newRegistry(t)
	_, err := r.Register("alice", "key0", noon)
	require.NoError(t, err)
	_, err = r.Register("bob", "key0", noon)
	require.ErrorContains(t, err, "already has an account")
	_, err = r.Named("bob")
	require.ErrorIs(t, err, ErrUnknown, "nothing of a refused account is kept")

	require.Error(t, r.Unlink("alice", "key0"))
	for i := 1; i < mostKeys; i++ {
		require.NoError(t, r.Link("alice", Credential(fmt.Sprint("key", i))))
	}
	require.ErrorContains(t, r.Link("alice", "spare"), "at most 16 keys")
	require.Error(t, r.Unlink("bob", "key0"))
	require.NoError(t, r.Unlink("alice", "key0"))
	_, err = r.OpenedBy("key0")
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

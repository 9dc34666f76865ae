//go:build unix

package sshd

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"knell/internal/fixture"
	"knell/internal/host/data"
	"knell/internal/host/limit"
	"knell/internal/ptytest"
	"knell/internal/replay"
	"knell/internal/store"
)

// veteran returns someone with a key of the released server's.
func (h *rig) veteran(name string) person { return h.holderOf(name, fixture.Key(name)) }

func TestTheReleasedServersPlayersFindAllThatTheyLeft(t *testing.T) {
	folder := store.Folder(fixture.Format1(t, "server"))
	hostKey, err := os.ReadFile(folder.Path(hostKeyFile))
	require.NoError(t, err)
	released, err := ssh.ParsePrivateKey(hostKey)
	require.NoError(t, err)
	h := startOn(t, time.Date(2027, 1, 3, 18, 0, 0, 0, time.UTC), folder) // fixture.ServerDay
	assert.Equal(t, released.PublicKey(), h.ssh.hostKey.PublicKey())

	h.veteran("alice-2").open("play").awaitTurn(3)
	h.veteran("bob").open("play").awaitTurn(2)
	h.stranger().open("resume " + fixture.GuestCode).awaitTurn(1)
	h.veteran("carol").refused("runs", "banned")
	assert.Len(t, h.stranger().board("scores"), 7)
	alice := h.veteran("alice")
	assert.False(t, alice.startDaily(), "she had her try before the upgrade")

	h.skip(day)
	for _, p := range []person{alice, h.veteran("bob")} {
		runs := p.board("runs")
		require.GreaterOrEqual(t, len(runs), 3)
		for _, run := range runs {
			assert.Contains(t, p.ok("summary "+run.ID), "THE BUILD")
			r, err := replay.Decode([]byte(p.ok("replay " + run.ID)))
			require.NoError(t, err)
			assert.Equal(t, run.Turns+1, r.Frames())
		}
	}
}

func TestAServerThatHasLostItsAccountsSaysSoAndHandsNothingOver(t *testing.T) {
	folder := store.Folder(fixture.Format1(t, "server"))
	require.NoError(t, os.Remove(folder.Path(data.AccountsFile)))
	h := startIn(t, folder)
	h.failed(`msg="the server's files disagree" problem="accounts.db is missing or older`)

	stranger := h.person("alice")
	stranger.play()
	assert.Empty(t, stranger.board("runs"))
	assert.Contains(t, stranger.ok("scores"), "(alice)")
}

func TestTheDiskLimitSparesTheBestAndSaysWhatWent(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Disk = 32 << 10 })
	alice := h.member("alice")
	alice.ok("play --plain", "abandon", "yes")
	best, told := alice.board("runs")[0].ID, ""
	const runs = 8
	for range runs {
		h.skip(day)
		told += alice.ok("play --plain", "wait", "abandon", "yes")
	}
	assert.Less(t, len(alice.board("runs")), runs)
	assert.NotEmpty(t, alice.ok("replay "+best), "though it is the oldest")
	alice.lastReplay()
	assert.Regexp(t, `reached the server's limit(?s).* removed: 20270302-`, told)
	h.log.await(t, `msg="removed for the disk limit" .*player=alice runs=\[20270302-`)

	require.NoError(t, os.WriteFile(h.folderOf("alice").Path("other"), make([]byte, 40<<10), 0o600))
	assert.Contains(t, alice.ok("play --plain"), "over the limit of 32 KiB")
}

func TestEachFailureIsLoggedInFullAndToldWithNoPath(t *testing.T) {
	spoil := func(t *testing.T, pattern string) {
		t.Helper()
		paths, err := filepath.Glob(pattern)
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range paths {
			require.NoError(t, os.WriteFile(path, bytes.Repeat([]byte("["), 64), 0o600))
		}
	}
	block := func(t *testing.T, path string) {
		t.Helper()
		require.NoError(t, os.RemoveAll(path))
		require.NoError(t, os.WriteFile(path, nil, 0o600))
	}
	for name, fault := range map[string]struct {
		make          func(*testing.T, string)
		file, command string
		told          string
	}{
		"a damaged save":       {spoil, "run.*", "play --plain", store.Snapshot},
		"a damaged codex":      {spoil, "codex.json", "play --plain", "codex.json"},
		"damaged settings":     {spoil, "settings.toml", "play --plain", "settings.toml"},
		"no room for a record": {block, store.Finished, "play --plain", "Not recorded yet"},
		"an unreadable replay": {block, store.Finished, "replay", ".replay"},
		"no folder":            {block, ".", "play --plain", "not a directory"},
	} {
		t.Run(name, func(t *testing.T) {
			h := start(t)
			alice := h.person("alice")
			alice.ok("play --plain", "volume 50", "abandon", "yes", "new fighter", "wait")
			folder := h.folderOf("alice")
			require.NoError(t, folder.Write("codex.json", []byte("{}")))
			fault.make(t, folder.Path(fault.file))

			result := alice.run(fault.command, "volume 40", "abandon", "yes")
			assert.Contains(t, result.Stdout+result.Stderr, fault.told)
			assert.NotContains(t, result.Stdout+result.Stderr, filepath.Dir(string(h.Data.Folder)))
			assert.NotRegexp(t, `reason=done\s*$`, lastLeft(h.log.String()))
			h.failed(`msg=failure .*player=alice .*` + string(folder))
		})
	}
}

// lastLeft returns the log's line for the last session that ended.
func lastLeft(log string) string {
	line, _, _ := strings.Cut(log[strings.LastIndex(log, "msg=left"):], "\n")
	return line
}

func TestAPlayerSetsADamagedSaveAsideAndPlaysOn(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	folder := h.folderOf("alice")
	for _, name := range []string{store.Snapshot, store.Previous} {
		require.NoError(t, folder.Write(name, []byte("damaged")))
	}
	s := alice.open("play")
	s.WaitFor(store.Snapshot)
	s.press("!", " "+store.Damaged+"/")
	assert.NotContains(t, string(s.Raw()), "profiles")
	s.Type(ptytest.CtrlC)
	s.ends(0, "")
	h.failed(`msg=failure .*player=alice .*` + folder.Path(store.Snapshot))

	alice.play().takeTurn(1)
	assert.DirExists(t, folder.Path(store.Damaged))
}

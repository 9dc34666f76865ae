//go:build unix

package sshd

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARenamedPlayerCarriesOnAndTheirOldNameHasNothing(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	alice.finish()
	s := alice.play()
	s.takeTurn(1)
	require.NoError(t, h.admin.Rename("alice", "Ada"))
	s.ends(1, "This account is now called Ada")
	alice.open("play").awaitTurn(1)

	newcomer := h.member("alice")
	assert.Empty(t, newcomer.board("runs"))
	assert.Equal(t, "Ada", newcomer.board("scores")[0].Player)
}

func TestDeletingAPlayerInMidRunLeavesNothing(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	alice.finish()
	s, folder := alice.play(), string(h.folderOf("alice"))
	s.takeTurn(1)
	require.NoError(t, h.admin.Delete("alice", h.now()))
	s.ends(1, "This account has been deleted")
	assert.NoDirExists(t, folder)
	assert.Empty(t, h.names())
	assert.Empty(t, alice.board("scores"))
}

func TestALostKeyIsReplacedByTheHostsCode(t *testing.T) {
	h := start(t)
	h.person("alice").ok("play --plain", "wait")
	_, code, err := h.admin.Recover("alice", h.now())
	require.NoError(t, err)

	found := h.person("whoever")
	assert.Contains(t, found.ok("link "+string(code)), "now belongs to alice")
	found.open("play").awaitTurn(1)
	h.person("late").refused("link "+string(code), "wrong, or has expired")
}

func TestAGuestBecomesAnAccountAndKeepsTheirRun(t *testing.T) {
	h := start(t)
	visit := func() string {
		return codeIn(t, h.stranger().run("play --plain", "abandon", "yes", "new fighter", "wait").Stderr)
	}
	code, ada := visit(), h.person("whoever")
	h.stranger().refused("register Ada --code "+code, "without a key")
	h.member("bob").refused("register Ada --code "+code, "already has an account")
	ada.refused("register bob --code "+code, "is taken")
	assert.Contains(t, ada.ok("register Ada --code "+code), "now belongs to Ada")
	ada.open("play").awaitTurn(1)
	assert.Equal(t, "Ada", ada.board("runs")[0].Player)
	h.stranger().refused("resume --plain "+code, "wrong, or has expired")

	s := h.person("whoever").open("")
	s.press("\t"+visit()+"\r", "Your runs as a guest will be kept")
	s.press("Eve\r", "Continue the run")
	assert.Equal(t, []string{"Ada", "bob", "Eve"}, h.names())
}

func TestAKeyThatWasRegisteredByMistakeJoinsAnotherAccount(t *testing.T) {
	h := start(t)
	alice, unplayed, played := h.member("alice"), h.person("whoever"), h.member("oops")
	unplayed.ok("register root")

	code := codeIn(t, alice.ok("link"))
	unplayed.refused("link "+code, "add `--leave root`")
	unplayed.refused("link aaaa --leave root", "wrong, or has expired")
	assert.Equal(t, "This key now belongs to alice.\n", unplayed.ok("link --leave root "+code))
	assert.Contains(t, played.ok("link --leave oops "+codeIn(t, alice.ok("link"))), "oops has no key left. Its runs are kept")

	assert.Equal(t, 3, strings.Count(alice.ok("keys"), "SHA256:"))
	assert.Equal(t, []string{"alice", "oops"}, h.names())
	assert.True(t, h.folderOf("oops").HasRun())
}

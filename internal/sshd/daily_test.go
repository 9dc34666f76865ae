//go:build unix

package sshd

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startDaily reports whether the person is let into today's run, which they then give up.
func (p person) startDaily() bool {
	p.finish()
	before := len(p.board("runs --board daily"))
	p.ok("play --plain", "abandon", "yes", "daily", "yes", "abandon", "yes")
	return len(p.board("runs --board daily")) > before
}

func TestThereIsNoPracticeAtTodaysRun(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	require.True(t, alice.startDaily())
	assert.False(t, alice.startDaily())

	laptop := h.person("alice")
	laptop.ok("link " + codeIn(t, alice.ok("link")))
	assert.False(t, laptop.startDaily(), "on a second key")

	h.skip(day)
	assert.True(t, laptop.startDaily())
}

func TestATryStaysUsedWhateverBecomesOfItsRecordOrAccount(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	require.True(t, alice.startDaily())
	require.NoError(t, h.admin.SetBanned("alice", true))
	require.NoError(t, h.admin.EraseRuns("alice", h.now()))
	require.NoError(t, h.admin.SetBanned("alice", false))
	assert.Empty(t, alice.board("scores --board daily"))
	assert.False(t, alice.startDaily(), "after her runs were erased")

	require.NoError(t, h.admin.Delete("alice", h.now()))
	assert.False(t, alice.startDaily(), "in a new account for the same key")

	bob := h.member("bob")
	alice.ok("link --leave alice " + codeIn(t, bob.ok("link")))
	assert.False(t, bob.startDaily(), "in an account that her key has joined")
}

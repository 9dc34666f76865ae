//go:build unix

package sshd

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"knell/internal/host/limit"
	"knell/internal/ptytest"
)

func TestASpectatorSeesTheGameInTheirOwnWay(t *testing.T) {
	h := start(t)
	alice := h.person("alice")
	s := alice.play()
	wide := h.stranger().openSized("watch ALICE", 120, 40, "NO_COLOR=1")
	wide.WaitFor("Watching alice")
	s.WaitFor("1 watching")
	wide.Type("Q!.")
	s.takeTurn(1)
	wide.awaitTurn(1)
	sidebar, _ := wide.Find("The Undercroft")
	assert.Greater(t, sidebar.X, 80)
	assert.NotRegexp(t, `38;[25];`, string(wide.Raw()))
	assert.Regexp(t, `alice +fighter, depth 1, turn 1, 1 spectator`, h.stranger().ok("watch"))

	s.Type("S")
	wide.WaitFor("alice, who has left for now")
	h.stranger().open("watch alice").ends(1, `Nobody called "alice" is playing`)
	s = alice.open("play")
	s.WaitFor("1 watching")
	s.press("Q!", "You abandoned")
	wide.WaitFor("alice, who has given up")
	s.Type("\rd")
	wide.awaitTurn(0)

	s.WaitFor("1 watching")
	wide.Type(ptytest.Esc)
	wide.ends(0, "")
	s.WaitGone("watching")
}

func TestWatchingFromTheLobbyIsLimited(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Spectators = 1 })
	bob := h.member("bob").open("")
	bob.press("w", "Nobody is in the dungeon")
	s := h.person("alice").play()
	bob.press("r", "alice")
	bob.press("\r", "Watching alice")
	h.stranger().open("watch alice").ends(1, "no room for more spectators: its limit is 1")
	s.WaitFor("1 watching")
	bob.press(ptytest.Esc, "refresh")
	s.WaitGone("watching")
}

func TestAGuestsCodeIsNotShownToSpectators(t *testing.T) {
	h := start(t)
	s := h.stranger().play()
	s.WaitFor("To come back")
	spectator := h.stranger().open("watch " + h.names()[0])
	s.takeTurn(1)
	spectator.awaitTurn(1)
	assert.NotContains(t, spectator.Text(), codeIn(t, string(s.Raw())))
}

func TestADailyRunIsWatchedOnlyByThoseWhoHaveHadTheirTry(t *testing.T) {
	h := start(t)
	bob, s := h.member("bob"), h.person("alice").play()
	early := bob.open("watch alice")
	early.awaitTurn(0)
	s.press("Q!", "You abandoned")
	s.press("\ry!", "Turn 0")
	early.WaitFor("This is today's daily run")
	assert.NotContains(t, early.Text(), "HP")
	h.stranger().open("watch alice").ends(1, "once you have finished your own")

	bob.ok("play --plain", "abandon", "yes", "daily", "yes", "abandon", "yes")
	bob.open("watch alice").awaitTurn(0)
}

//go:build unix

package sshd

import (
	"bytes"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/internal/host/limit"
	"knell/internal/ptytest"
	"knell/internal/store"
	"knell/sound"
	"knell/ui/settings"
)

func TestADroppedConnectionLosesNothing(t *testing.T) {
	h := start(t)
	alice := h.person("alice")
	s := alice.play()
	s.takeTurn(1)
	s.takeTurn(2)
	require.NoError(t, s.line.Close())
	h.log.await(t, `msg=left .*player=alice .*reason="the connection was lost"`)
	alice.open("play").awaitTurn(2)
}

func TestReconnectingTakesOverEvenInAFullServer(t *testing.T) {
	alice := start(t, func(l *limit.Limits) { l.Players = 1 }).person("alice")
	first := alice.play()
	first.takeTurn(1)
	second := alice.open("play")
	second.awaitTurn(1)
	first.ends(1, "Another connection has taken over")
	second.takeTurn(2)

	second.line.freeze(t)
	alice.open("play").awaitTurn(2)
}

func TestPlainPlayWithATerminalAndWithout(t *testing.T) {
	h := start(t)
	alice := h.person("alice")
	text := alice.ok("play --plain", "wait", "status")
	assert.Contains(t, text, "turn 1")
	assert.NotContains(t, text, "\x1b")
	alice.refused("play", "needs a terminal")

	s := alice.open("play --plain")
	s.WaitFor("Type a command")
	h.stranger().open("watch alice").awaitTurn(1)
	s.press("statux\x7fs\r", "You have 1 spectator.")
	s.WaitFor("turn 1")
	s.Type("quit\r")
	s.ends(0, "")
}

func TestOnlyThePlayersTerminalDecidesColoursAndGlyphs(t *testing.T) {
	for name, value := range map[string]string{"NO_COLOR": "1", "LANG": "de_DE.ISO-8859-1", "TERM": "dumb", "COLORTERM": "truecolor", "COLUMNS": "20"} {
		t.Setenv(name, value)
	}
	h := start(t)
	usual, rich, bare := h.person("usual").play(), h.person("rich").play("COLORTERM=truecolor"), h.person("bare").play("NO_COLOR=1", "LANG=C")
	assert.Contains(t, string(usual.Raw()), "38;5;")
	assert.NotContains(t, string(usual.Raw()), "38;2;")
	assert.Contains(t, usual.Text(), "■")
	assert.Contains(t, string(rich.Raw()), "38;2;")
	assert.NotRegexp(t, `38;[25];`, string(bare.Raw()))
	assert.NotRegexp(t, `[^\x00-\x7f]`, string(bare.Raw()))
	h.person("dumb").open("play", "TERM=dumb").ends(1, "ask for `play --plain`")
}

func TestTheDangerBellIsASettingOfOneAccount(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	s := alice.open("")
	s.press("s"+strings.Repeat(ptytest.Down, 3)+ptytest.Right, "Danger bell") // Animation goes off.
	s.Type(strings.Repeat(ptytest.Down, 2) + ptytest.Right + ptytest.CtrlC)
	s.ends(0, "")
	saved, err := settings.File(h.folderOf("alice").Path("settings.toml")).Load()
	require.NoError(t, err)
	assert.True(t, saved.Bell)
	assert.NoFileExists(t, h.folderOf(h.member("bob").name).Path("settings.toml"))

	s = alice.open("")
	s.press("t", "Turn 0")
	assert.NotContains(t, string(s.Raw()), "\a")
	eventually(t, func(t assert.TestingT) {
		s.Type("o")
		assert.True(t, bytes.Contains(s.Raw(), []byte("\a")), s.Text())
	})
}

func TestSoundsGoToTheirAccountsListenerAndTheLog(t *testing.T) {
	h := start(t)
	alice, bob := h.member("alice"), h.member("bob")
	h.stranger().refused("sounds", "needs an account")
	listen := func(p person) *transcript {
		var sounds, remarks transcript
		_, session := p.session()
		session.Stdout, session.Stderr = &sounds, &remarks
		require.NoError(t, session.Start("sounds"))
		remarks.await(t, "Sending the sounds of "+p.name)
		return &sounds
	}
	hers, his := listen(alice), listen(bob)
	alice.ok("play --plain", "volume 50", "knock")
	hers.await(t, `(?s)msg=play .*turn=1 .*msg=flush`)
	h.soundLog.await(t, `msg=play player=alice .*turn=1 `)
	assert.Empty(t, his.String())
	assert.NotRegexp(t, `volume=(0\.[6-9]|1)`, hers.String(), "at her own volume")

	var heard transcript
	require.NoError(t, sound.Follow(t.Context(), strings.NewReader(hers.String()), "", sound.NewLogged(sound.Null{}, heard.logger())))
	assert.Contains(t, heard.String(), "msg=play")
	for line := range strings.Lines(h.soundLog.String()) {
		assert.Regexp(t, " player=(alice|bob) ", line)
	}
}

func TestPlayersAreToldCommandsThatTheyCanType(t *testing.T) {
	h := start(t)
	_, port, _ := net.SplitHostPort(h.ssh.Addr().String())
	here := "-p " + port + " 127.0.0.1"
	alice := h.member("alice")
	assert.Contains(t, alice.ok("help"), "`ssh "+here+"`")
	assert.Contains(t, alice.ok("link"), "ssh "+here+" link ")
	alice.open("").press("us", "ssh "+here+" sounds | knell listen")
	h.person("alice").refused("play --plain", "ssh -t -p "+port+" NAME@127.0.0.1 play")

	guest := h.stranger().run("play --plain", "volume 50")
	code := codeIn(t, guest.Stderr)
	assert.Contains(t, guest.Stderr, "\nssh -t "+here+" resume "+code+"\n")
	assert.Contains(t, guest.Stdout, "ssh "+here+" sounds --code "+code+" | knell listen")
}

func TestAServerNamesItselfAsItWasToldToListen(t *testing.T) {
	for asked, want := range map[string]string{
		"knell.example:22": "ssh knell.example", "[::1]:2222": "ssh -p 2222 ::1",
		":22": "ssh THIS-SERVER", "0.0.0.0:2222": "ssh -p 2222 THIS-SERVER", "[::]:22": "ssh THIS-SERVER",
	} {
		bound := &net.TCPAddr{Port: 22}
		if strings.HasSuffix(asked, ":2222") {
			bound.Port = 2222
		}
		assert.Equal(t, want, directionsTo(&Config{Address: asked}, bound).ssh())
	}
}

func TestAPanicEndsOnlyItsOwnGame(t *testing.T) {
	h := start(t)
	alice := h.person("alice")
	s, bob := alice.play(), h.person("bob").play()
	s.takeTurn(1)
	h.panicking.Store(true)
	s.Type(".")
	s.ends(1, "The game crashed")
	assert.NotContains(t, string(s.Raw()), "planted")
	h.failed(`msg=panic .*player=alice .*a planted fault`)

	bob.takeTurn(1)
	alice.open("play").awaitTurn(1)
}

func TestStoppingSavesEveryRunAndTellsEveryone(t *testing.T) {
	h := start(t)
	alice := h.person("alice")
	s, spectator := alice.play(), h.stranger().open("watch alice")
	s.takeTurn(1)
	spectator.awaitTurn(1)
	h.person("frozen").play().line.freeze(t)
	h.dial()
	journal := h.folderOf("alice").Path(store.Journal)
	h.stop()
	s.ends(1, "The server is shutting down")
	spectator.ends(1, "The server is shutting down")

	require.NoError(t, os.Remove(journal), "the snapshot alone must do")
	alice.h = startIn(t, h.Data.Folder)
	assert.Equal(t, h.ssh.hostKey.PublicKey(), alice.h.ssh.hostKey.PublicKey())
	alice.open("play").awaitTurn(1)
}

func TestTheHostKeyIsPrivateAndADamagedOneIsNotReplaced(t *testing.T) {
	h := start(t)
	path := h.Data.Folder.Path(hostKeyFile)
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())

	require.NoError(t, os.WriteFile(path, []byte("cut"), 0o600))
	_, err = readHostKey(h.Data)
	require.ErrorContains(t, err, path)
}

//go:build unix

package sshd

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"knell/internal/host"
	"knell/internal/host/limit"
	"knell/internal/ptytest"
)

const ctrlU = "\x15"

func TestAFirstVisitChoosesAName(t *testing.T) {
	h := start(t)
	h.member("Wilma")
	newcomer := h.person("root")
	s := newcomer.open("")
	s.WaitFor("Name  root")
	s.press("vvi1rna\r", "looks too like")
	s.press(ctrlU+"../etc\r", "only the letters")
	s.press(ctrlU+strings.Repeat("x", 40)+"\r", "2 to 16 characters")
	s.press(ctrlU+"Ada\r", "Welcome, Ada.")
	s.WaitFor("Quit")
	for _, entry := range []string{"Descend", "Daily run", "Tutorial", "Watch a game", "Scores and replays", "Settings", "Account"} {
		assert.Contains(t, s.Text(), entry)
	}
	assert.NotContains(t, s.Text(), "bot", "it would play at the host's expense")
	s.Type("q")
	s.ends(0, "")

	newcomer.name = "Wilma"
	newcomer.open("").WaitFor("Welcome, Ada.")
	assert.Equal(t, []string{"Ada", "Wilma"}, h.names())
}

func TestLeavingTheNamePromptMakesNoAccount(t *testing.T) {
	h := start(t)
	s := h.person("ada").open("")
	s.WaitFor("Your key is new")
	s.Type(ptytest.Esc)
	s.ends(0, "")
	assert.Empty(t, h.names())
}

func TestPlayRegistersOnlyAGoodAndFreeName(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.NameLength = 8 })
	h.member("alice")
	for name, why := range map[string]string{
		"ALICE": "is taken", "a1ice": "looks too like alice", "аlice": "only the letters", "../alice": "only the letters",
		"a\x1b[2Jb\n": "only the letters", "ninechars": "2 to 8 characters", "": "2 to 8", "admin": "reserved", "guest-ab": "reserved",
	} {
		h.person(name).refused("play --plain", why)
	}
	assert.Equal(t, []string{"alice"}, h.names())
	assert.NotContains(t, h.log.String(), "\x1b")
}

// forger offers a public key whose private half it lacks.
type forger struct {
	ssh.Signer
	offered ssh.PublicKey
	signs   bool
}

func (f forger) PublicKey() ssh.PublicKey { return f.offered }

func (f forger) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	if !f.signs {
		return nil, io.ErrNoProgress
	}
	return f.Signer.Sign(random, data)
}

func TestAKeyThatIsOfferedButNotProvenOpensNothing(t *testing.T) {
	h := start(t)
	alice, other := h.member("alice"), h.person("alice")

	other.auth = []ssh.AuthMethod{ssh.PublicKeys(forger{other.key, alice.key.PublicKey(), true})}
	_, err := other.tryDial()
	require.Error(t, err, "with a wrong signature")

	other.auth = append([]ssh.AuthMethod{ssh.PublicKeys(forger{other.key, alice.key.PublicKey(), false})}, h.stranger().auth...)
	other.refused("keys", "needs an account")
	assert.Contains(t, other.run("play --plain").Stderr, "You are guest-")
}

func TestAnotherKeyIsLinkedByACodeAndCanBeUnlinked(t *testing.T) {
	h := start(t)
	alice, laptop := h.member("alice"), h.person("whoever")
	code := codeIn(t, alice.ok("link"))
	h.stranger().refused("link "+code, "without a key")
	h.member("bob").refused("link "+code, "already belongs to bob")
	assert.Contains(t, laptop.ok("link "+strings.ToUpper(strings.ReplaceAll(code, "-", " "))), "now belongs to alice")
	h.person("late").refused("link "+code, "wrong, or has expired")
	assert.NotContains(t, h.log.String(), code)

	first, second := ssh.FingerprintSHA256(alice.key.PublicKey()), ssh.FingerprintSHA256(laptop.key.PublicKey())
	assert.Equal(t, first+"\n"+second+" (in use)\n", laptop.ok("keys"))
	alice.refused("unlink "+first, "the one in use")

	sponsored, s := codeIn(t, laptop.ok("link")), laptop.play()
	alice.ok("unlink " + second)
	s.ends(1, "no longer opens the account")
	laptop.refused("keys", "needs an account")
	laptop.refused("link "+sponsored, "wrong, or has expired")

	code = codeIn(t, alice.ok("link"))
	h.skip(host.LinkCodeLife + time.Second)
	laptop.refused("link "+code, "wrong, or has expired")
}

func TestAKeyIsLinkedFromTheLobby(t *testing.T) {
	h := start(t)
	alice := h.member("alice")
	old := alice.open("")
	old.press("ua", ssh.FingerprintSHA256(alice.key.PublicKey()))
	old.press("\ruc", "show it to nobody")
	s := h.person("whoever").open("")
	s.press("\t"+codeIn(t, old.Text())+"\r", "Welcome, alice.")
}

func TestAGuestIsUnrankedAndResumesByCode(t *testing.T) {
	h := start(t)
	guest := h.stranger()
	s := guest.open("")
	s.WaitFor("Quit")
	code := codeIn(t, s.Text())
	s.press("y", "needs an account")
	s.press("\rd", "Turn 0")
	s.takeTurn(1)
	s.Type("S")
	s.ends(0, "The code "+code+" is good until 2027-03-08 12:00 UTC")

	s = guest.open("")
	s.press("uc"+code+"\r", "Continue the run")
	assert.Len(t, h.names(), 1, "the second visit's guest is forgotten")
	guest.open("resume " + code).awaitTurn(1)

	assert.Contains(t, guest.ok("resume "+code+" --plain", "abandon", "yes", "daily"), "needs an account")
	assert.Contains(t, guest.ok("runs --json --code "+code), `"ranked": false`)
	assert.NotContains(t, h.log.String(), code)
}

func TestGuestsAreLimitedAndInTimeForgotten(t *testing.T) {
	h := start(t, func(l *limit.Limits) { l.Guests = 1 })
	guest := h.stranger()
	code := codeIn(t, guest.run("play --plain", "abandon", "yes").Stderr)
	first := h.names()[0]
	folder := string(h.folderOf(first))
	require.DirExists(t, folder)
	guest.refused("play --plain", "no room for more guests: its limit is 1")

	h.skip(h.Limits.GuestLife + time.Second)
	guest.ok("play --plain")
	guest.refused("resume --plain "+code, "wrong, or has expired")
	assert.NoDirExists(t, folder)
	assert.NotContains(t, guest.ok("scores"), first)
}

func TestWrongCodesAreLimited(t *testing.T) {
	guest := start(t).stranger()
	for range limit.WrongCodes {
		guest.refused("resume aaaa", "That code is wrong")
	}
	guest.refused("resume aaaa", "Too many wrong codes")
}

func TestABanEndsSessionsAtOnceAndCanBeLifted(t *testing.T) {
	h := start(t)
	alice, bob := h.member("alice"), h.person("bob").play()
	alice.finish()
	s := alice.play()
	s.takeTurn(1)

	require.NoError(t, h.admin.SetBanned("ALICE", true))
	s.ends(1, "This account is banned")
	alice.refused("play --plain", "banned")
	bob.takeTurn(1)
	require.EqualError(t, h.admin.SetBanned("carol", true), `there is no account called "carol"`)

	assert.Contains(t, h.stranger().ok("scores"), "alice")
	require.NoError(t, h.admin.EraseRuns("ALICE", h.now()))
	assert.NotContains(t, h.stranger().ok("scores"), "alice")

	require.NoError(t, h.admin.SetBanned("alice", false))
	alice.open("play").awaitTurn(1)
}

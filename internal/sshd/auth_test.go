//go:build unix

package sshd

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// untouchedKey signs as a security key made with no-touch-required does (OpenSSH's PROTOCOL.u2f).
type untouchedKey struct {
	public  ssh.PublicKey
	private ed25519.PrivateKey
}

const application = "ssh:"

func newUntouchedKey(t *testing.T) untouchedKey {
	t.Helper()
	raw, private, _ := ed25519.GenerateKey(nil)
	public, err := ssh.ParsePublicKey(ssh.Marshal(struct{ Type, Key, Application string }{ssh.KeyAlgoSKED25519, string(raw), application}))
	require.NoError(t, err)
	return untouchedKey{public, private}
}

func (k untouchedKey) PublicKey() ssh.PublicKey { return k.public }

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	flagsAndCounter := []byte{0, 0, 0, 0, 1} // The flag for a touch is clear.
	site, message := sha256.Sum256([]byte(application)), sha256.Sum256(data)
	signed := ed25519.Sign(k.private, slices.Concat(site[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: k.public.Type(), Blob: signed, Rest: flagsAndCounter}, nil
}

func TestASecurityKeyNeedNotBeTouched(t *testing.T) {
	h := start(t)
	alice, token := h.member("alice"), newUntouchedKey(t)
	alice.version = "SSH-2.0-OpenSSH_9.2"
	alice.auth = []ssh.AuthMethod{ssh.RetryableAuthMethod(inTurn(token, alice.key), 2)}
	assert.Contains(t, alice.ok("keys"), ssh.FingerprintSHA256(alice.key.PublicKey())+" (in use)", "the next key is tried")

	bob := person{h: h, name: "bob", auth: []ssh.AuthMethod{ssh.PublicKeys(token)}}
	bob.ok("register bob")
	assert.Contains(t, bob.ok("keys"), ssh.FingerprintSHA256(token.public))
}

// inTurn offers the next of some keys each time that it is tried.
func inTurn(keys ...ssh.Signer) ssh.AuthMethod {
	return ssh.PublicKeysCallback(func() ([]ssh.Signer, error) {
		next := keys[:1]
		keys = keys[1:]
		return next, nil
	})
}

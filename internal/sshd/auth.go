package sshd

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/crypto/ssh"

	"knell/internal/host/account"
)

const (
	serverVersion = "SSH-2.0-Knell"
	// provenKey is where a login's Permissions hold its key's fingerprint. The library hands on
	// those of the key whose signature it checked, so a key that was only offered counts for nothing.
	provenKey = "key"
	// mostAuthTries leaves room for an agent full of keys.
	mostAuthTries = 40
)

var errNotThis = errors.New("try another way")

// login is one client's proving of who it is.
//
// A player's key may not be the first that their client offers, and a server is never
// told that there are no more. But after a partial success OpenSSH offers the rest of its
// keys and then the first again. So a stranger's key is let in only on that second showing.
type login struct {
	knows    func(account.Credential) bool
	stranger ssh.PublicKey // has been proven, and has no account
}

// loginConfig is for one connection. It lets in any key that is proven, and anyone without a key as a guest.
func (s *Server) loginConfig() *ssh.ServerConfig {
	l := &login{knows: s.host.Knows}
	config := &ssh.ServerConfig{
		ServerVersion:     serverVersion,
		MaxAuthTries:      mostAuthTries,
		PublicKeyCallback: l.offered, VerifiedPublicKeyCallback: l.proven,
		KeyboardInteractiveCallback: l.outOfKeys,
		// Clients try this before their keys, so it is only for those who ask to be a guest.
		NoClientAuth: true,
		NoClientAuthCallback: func(client ssh.ConnMetadata) (*ssh.Permissions, error) {
			if !strings.EqualFold(client.User(), "guest") {
				return nil, errNotThis
			}
			return &ssh.Permissions{}, nil
		},
	}
	config.AddHostKey(s.hostKey)
	return config
}

// offered considers a key that the client has yet to prove. A key and its certificate are
// offered apart, so only the very same bytes are a second showing.
func (l *login) offered(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	if l.stranger != nil && !bytes.Equal(key.Marshal(), l.stranger.Marshal()) && !l.knows(fingerprint(key)) {
		return nil, errNotThis
	}
	return holderOf(key), nil
}

// proven lets in a key that has signed, unless it is a stranger's and may have others behind it.
func (l *login) proven(client ssh.ConnMetadata, key ssh.PublicKey, holder *ssh.Permissions, _ string) (*ssh.Permissions, error) {
	if l.stranger != nil || !bytes.Contains(client.ClientVersion(), []byte("OpenSSH")) || l.knows(fingerprint(key)) {
		return holder, nil
	}
	l.stranger = key
	return nil, &ssh.PartialSuccessError{Next: ssh.ServerAuthCallbacks{PublicKeyCallback: l.offered, KeyboardInteractiveCallback: l.outOfKeys}}
}

// outOfKeys is what clients try after their keys. It asks nothing.
func (l *login) outOfKeys(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	if l.stranger == nil {
		return &ssh.Permissions{}, nil
	}
	return holderOf(l.stranger), nil
}

// fingerprint looks through a certificate to its key, which outlasts it.
func fingerprint(key ssh.PublicKey) account.Credential {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return account.Credential(ssh.FingerprintSHA256(key))
}

// holderOf leaves it to a security key's owner whether it must be touched. Otherwise one that need not be would end the connection.
func holderOf(key ssh.PublicKey) *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{provenKey: string(fingerprint(key)), "no-touch-required": ""}}
}

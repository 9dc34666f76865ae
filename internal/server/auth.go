package server

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/crypto/ssh"

	"knell/internal/server/account"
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

// sshConfig lets in any key that is proven, and anyone without a key as a guest.
func (s *Server) sshConfig() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion:     serverVersion,
		MaxAuthTries:      mostAuthTries,
		PublicKeyCallback: s.offer,
		// Clients try this after their keys. It asks nothing.
		KeyboardInteractiveCallback: func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, nil
		},
		// Clients try this before their keys, so it is only for those who ask to be a guest.
		NoClientAuth: true,
		NoClientAuthCallback: func(client ssh.ConnMetadata) (*ssh.Permissions, error) {
			if !strings.EqualFold(client.User(), "guest") {
				return nil, errNotThis
			}
			return &ssh.Permissions{}, nil
		},
	}
	config.AddHostKey(s.data.hostKey)
	return config
}

// offer considers a key, which the client has yet to prove.
//
// A player's key may not be the first that their client offers, and a server is never
// told that there are no more. But after a partial success OpenSSH offers the rest of its
// keys and then the first again. So a stranger's key is let in only on that second showing.
func (s *Server) offer(client ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	first := fingerprint(key)
	if !bytes.Contains(client.ClientVersion(), []byte("OpenSSH")) || s.knows(first) {
		return holderOf(first), nil
	}
	return nil, &ssh.PartialSuccessError{Next: ssh.ServerAuthCallbacks{
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			if next := fingerprint(key); next == first || s.knows(next) {
				return holderOf(next), nil
			}
			return nil, errNotThis
		},
		// These callbacks apply only once the first key has been proven.
		KeyboardInteractiveCallback: func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			return holderOf(first), nil
		},
	}}
}

func (s *Server) knows(key account.Credential) bool {
	_, err := s.data.accounts.OpenedBy(key)
	return err == nil
}

// fingerprint looks through a certificate to its key, which outlasts it.
func fingerprint(key ssh.PublicKey) account.Credential {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return account.Credential(ssh.FingerprintSHA256(key))
}

func holderOf(key account.Credential) *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{provenKey: string(key)}}
}

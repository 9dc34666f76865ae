package sshd

import (
	"crypto/ed25519"
	"encoding/pem"

	"golang.org/x/crypto/ssh"

	"knell/internal/host/data"
	"knell/internal/store"
)

const hostKeyFile = "host.key"

// readHostKey makes the key the first time. It never replaces a damaged one, which every client would take for an attack.
func readHostKey(dir *data.Dir) (ssh.Signer, error) {
	contents, err := dir.Secret(hostKeyFile, newHostKey)
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(contents)
	if err != nil {
		return nil, &store.FileError{Path: dir.Folder.Path(hostKeyFile), Err: err}
	}
	return key, nil
}

func newHostKey() ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "knell")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

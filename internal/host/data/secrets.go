package data

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"

	"knell/internal/store"
)

// Secret returns the contents of a file that only the server's user may read, which it makes the first time.
func (d *Dir) Secret(name string, create func() ([]byte, error)) ([]byte, error) {
	const largest = 1 << 20
	contents, err := store.ReadFile(d.Folder.Path(name), largest)
	if err == nil {
		return contents, store.MakePrivate(d.Folder.Path(name))
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if contents, err = create(); err != nil {
		return nil, err
	}
	return contents, d.Folder.Write(name, contents)
}

func (d *Dir) readDailySecret() error {
	secret, err := d.Secret(secretFile, func() ([]byte, error) { return []byte(rand.Text() + "\n"), nil })
	if err != nil {
		return err
	}
	const shortest = 16
	if d.secret = bytes.TrimSpace(secret); len(d.secret) < shortest {
		return &store.FileError{Path: d.Folder.Path(secretFile), Err: fmt.Errorf("it has fewer than %d characters", shortest)}
	}
	return nil
}

// derive returns bytes that are always the same for a purpose, and random to whoever lacks the secret.
func (d *Dir) derive(purpose string) []byte {
	mac := hmac.New(sha256.New, d.secret)
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}

func (d *Dir) dailySeed(day string) uint64 { return binary.BigEndian.Uint64(d.derive(day)) }

package server

import (
	"cmp"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/gofrs/flock"
	"golang.org/x/crypto/ssh"

	"knell/internal/profile"
	"knell/internal/server/account"
	"knell/internal/store"
)

// The files of a server's folder.
const (
	accountsFile = "accounts.db"
	hostKeyFile  = "host.key"
	secretFile   = "daily.secret"
	lockFile     = "server.lock"
	addressFile  = "server.address"
)

// Data is the folder in which a server keeps everything.
type Data struct {
	folder   store.Folder
	lock     *flock.Flock
	records  *store.Records
	accounts *account.Registry
	hostKey  ssh.Signer
	secret   []byte
}

// NewData returns a Data that has not been opened.
func NewData(folder store.Folder) *Data {
	return &Data{folder: folder, lock: flock.New(folder.Path(lockFile)), records: store.NewRecords(folder.Path(profile.RecordsFile))}
}

// Open takes the folder for this server alone, and makes whatever it lacks.
func (d *Data) Open() error {
	if err := os.MkdirAll(string(d.folder), 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	switch locked, err := d.lock.TryLock(); {
	case err != nil:
		return fmt.Errorf("cannot use the data folder: %w", err)
	case !locked:
		return fmt.Errorf("another server is using %s", d.folder)
	}
	err := cmp.Or(d.checkWritable(accountsFile), d.checkWritable(profile.RecordsFile), d.readSecrets())
	if err == nil {
		d.accounts, err = account.Open(d.folder.Path(accountsFile))
	}
	if err != nil {
		return errors.Join(err, d.lock.Unlock())
	}
	return nil
}

// Close gives up the folder. It follows Open.
func (d *Data) Close() error {
	return errors.Join(d.accounts.Close(), d.records.Close(), d.lock.Unlock())
}

// checkWritable finds a database that was restored by another user, which SQLite would open to read and say nothing.
func (d *Data) checkWritable(name string) error {
	file, err := os.OpenFile(d.folder.Path(name), os.O_RDWR, 0)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot write to a database: %w", err)
	}
	return file.Close()
}

func (d *Data) readSecrets() error {
	key, err := d.readOrCreate(hostKeyFile, newHostKey)
	if err != nil {
		return err
	}
	if d.hostKey, err = ssh.ParsePrivateKey(key); err != nil {
		return &store.FileError{Path: d.folder.Path(hostKeyFile), Err: err}
	}
	secret, err := d.readOrCreate(secretFile, func() ([]byte, error) { return []byte(rand.Text() + "\n"), nil })
	if err != nil {
		return err
	}
	const shortest = 16
	if d.secret = []byte(strings.TrimSpace(string(secret))); len(d.secret) < shortest {
		return &store.FileError{Path: d.folder.Path(secretFile), Err: fmt.Errorf("it has fewer than %d characters", shortest)}
	}
	return nil
}

// readOrCreate returns a file's contents, which it makes the first time.
func (d *Data) readOrCreate(name string, create func() ([]byte, error)) ([]byte, error) {
	const largest = 1 << 20
	contents, err := store.ReadFile(d.folder.Path(name), largest)
	if !errors.Is(err, fs.ErrNotExist) {
		return contents, err
	}
	if contents, err = create(); err != nil {
		return nil, err
	}
	return contents, d.folder.Write(name, contents)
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

// dailySeed cannot be worked out from the seeds of other days.
func (d *Data) dailySeed(day string) uint64 {
	mac := hmac.New(sha256.New, d.secret)
	mac.Write([]byte(day))
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

func (d *Data) folderOf(player string) store.Folder {
	return store.Folder(d.folder.Path("players/" + player))
}

package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Folder is the path of one player's files. It is made when it is first written to.
type Folder string

// Path returns where a file of the folder is. Its name has slashes on every platform.
func (f Folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// FileError says that a file's contents cannot be used, and why.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("cannot read %s: %v", e.Path, e.Err) }
func (e *FileError) Unwrap() error { return e.Err }

// ErrDamaged is the cause of a FileError for a file that fails its checksum.
var ErrDamaged = errors.New("it is damaged")

// ReadFile reads a file of at most limit bytes. Its error is a *FileError.
func ReadFile(path string, limit int64) ([]byte, error) {
	data, err := readFile(path, limit)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return nil, &FileError{path, err}
	}
	return data, nil
}

func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead)
	}
	size, err := data.ReadFrom(io.LimitReader(file, limit+1))
	if size > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return data.Bytes(), err
}

// Write replaces a file, whole or not at all, and waits until it is on the disk.
func (f Folder) Write(name string, data []byte) error {
	path := f.Path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := writeDraft(path, data, true)
	if err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(path))
}

// Has reports whether the folder holds a file.
func (f Folder) Has(name string) bool { return f.stamp(name).exists }

// Create is Write, but leaves a file that is there as it is. It needs a Claim on the folder.
func (f Folder) Create(name string, data []byte) error {
	if f.Has(name) {
		return nil
	}
	return f.Write(name, data)
}

// writeDraft writes the next contents of path beside it. A draft that a crash
// leaves behind is taken over by the next.
func writeDraft(path string, data []byte, durable bool) (draft string, err error) {
	draft = path + ".new"
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return "", err
	}
	if _, err = file.Write(data); err == nil && durable {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(draft) // It only takes up room.
	}
	return draft, err
}

// SyncFolder makes renames outlast a power cut, where that can be done: Windows has no
// such call, and some network and FUSE file systems refuse it.
func SyncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	if err = folder.Sync(); errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return errors.Join(err, folder.Close())
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

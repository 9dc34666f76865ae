package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// maxFileSize is far more than any settings need.
const maxFileSize = 64 << 10

// File is the path of a settings file.
type File string

// Load reads the file. If there is none, it returns the defaults.
func (f File) Load() (Settings, error) {
	file, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	}
	if err != nil {
		return Default(), err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return Default(), err
	}
	if len(data) > maxFileSize {
		return Default(), fmt.Errorf("%s: a settings file can be at most %d KiB", f, maxFileSize>>10)
	}
	s, err := Parse(data)
	if err != nil {
		return s, fmt.Errorf("%s: %w", f, err)
	}
	return s, nil
}

// Save replaces the file, whole or not at all. A symbolic link stays one.
func (f File) Save(s Settings) error {
	data, err := s.Encode()
	if err != nil {
		return err
	}
	path := string(f)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

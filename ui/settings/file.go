package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxFileSize is far more than any settings need.
const maxFileSize = 64 << 10

var errTooLarge = fmt.Errorf("a settings file can be at most %d KiB", maxFileSize>>10)

// File is the path of a settings file.
type File string

// Load reads the file. If there is none, it returns the defaults.
func (f File) Load() (Settings, error) {
	text, err := read(string(f))
	s := Default()
	if err == nil {
		s, err = parse(text)
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", f, withoutPath(err))
	}
	return s, nil
}

// Saver returns the function that saves each change to the settings that were loaded. That writes only what has
// changed, into the file as it then is, whole or not at all. Its errors name no folder, so any player may see them.
func (f File) Saver(loaded Settings) func(Settings) error {
	return func(next Settings) error {
		if err := f.save(loaded, next); err != nil {
			return fmt.Errorf("%s: %w", filepath.Base(string(f)), withoutPath(err))
		}
		loaded = next
		return nil
	}
}

func (f File) save(from, to Settings) error {
	path := followLinks(string(f))
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode()
	}
	switch {
	case !mode.IsRegular():
		return errors.New("it is not a regular file")
	case mode&0o200 == 0:
		return errors.New("it is read-only")
	}
	old, err := read(path)
	if err != nil {
		return err
	}
	text, err := update(old, from, to)
	if err != nil {
		return err
	}
	if len(text) > maxFileSize {
		return errTooLarge
	}
	return replace(path, old, text, mode)
}

// read returns a file's text, or a new one's if there is none.
func read(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return template(), nil
	}
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > maxFileSize:
		return "", errTooLarge
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if len(text) != len(data) { // It had a mark, which the editor that wrote it expects.
		text = byteOrderMark + text
	}
	return text, err
}

// replace puts text in place of old, unless that has been edited while the disk was waited for.
func replace(path, old, text string, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*.new")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_ = draft.Chmod(mode) // Some disks have no modes.
	_, err = draft.WriteString(text)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if now, err := read(path); err != nil || now != old {
		return errors.New("something else is writing to it")
	}
	return os.Rename(draft.Name(), path)
}

// followLinks returns the file that a path stands for, though it may not exist yet, so that a link stays one.
func followLinks(path string) string {
	const mostLinks = 40 // Reading a loop of them says what is wrong.
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}

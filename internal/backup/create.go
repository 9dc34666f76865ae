package backup

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"knell/internal/host/data"
	"knell/internal/profile"
	"knell/internal/store"
)

// Create writes a backup of a data folder to a new file, which only its owner can read.
// The file appears whole or not at all. People may play meanwhile.
func Create(ctx context.Context, folder store.Folder, file string) (Contents, error) {
	if err := cmp.Or(checkSource(folder), checkDestination(folder, file)); err != nil {
		return Contents{}, err
	}
	scratch, err := makeScratch(file)
	if err != nil {
		return Contents{}, err
	}
	defer os.RemoveAll(scratch)
	s, err := newSpool(filepath.Join(scratch, "spool"))
	if err != nil {
		return Contents{}, err
	}
	defer s.file.Close()
	chosen, err := s.collect(ctx, folder, scratch)
	if err != nil {
		return Contents{}, err
	}
	draft := filepath.Join(scratch, "draft")
	if err := s.writeArchive(ctx, draft, chosen); err != nil {
		return Contents{}, err
	}
	return chosen.Contents, publish(draft, file)
}

// checkSource keeps a mistyped folder, or a disk that is not mounted, from making a backup of nothing.
func checkSource(folder store.Folder) error {
	if _, err := os.ReadDir(string(folder)); err != nil {
		return err
	}
	signs := []string{profile.RecordsFile, data.AccountsFile, store.Snapshot, store.Previous, "server/" + data.AccountsFile}
	if !slices.ContainsFunc(signs, func(name string) bool { return exists(folder.Path(name)) }) {
		return errors.New("it holds no run, records or accounts")
	}
	return nil
}

func checkDestination(folder store.Folder, file string) error {
	if exists(file) {
		return errExists(file)
	}
	source, _ := os.Stat(string(folder))
	parent, _ := filepath.Abs(filepath.Dir(file))
	parent, _ = filepath.EvalSymlinks(parent) // If it is not there, making the draft says so.
	for ; parent != filepath.Dir(parent); parent = filepath.Dir(parent) {
		if info, err := os.Stat(parent); err == nil && os.SameFile(info, source) {
			return fmt.Errorf("%s would be inside it: name a file somewhere else", file)
		}
	}
	return nil
}

func errExists(file string) error {
	return fmt.Errorf("%s already exists, and a backup never replaces anything", file)
}

// writeArchive waits until the file is on the disk, and holds it to the checks that a restore begins with.
func (s *spool) writeArchive(ctx context.Context, draft string, chosen selection) error {
	file, err := createPrivate(draft)
	if err != nil {
		return err
	}
	defer file.Close()
	w, m := zip.NewWriter(file), newManifest(chosen.Contents)
	for _, name := range slices.Sorted(maps.Keys(chosen.files)) {
		b := chosen.files[name]
		m.Files[name] = checksum{uint64(b.size), b.crc}
		if err := cmp.Or(ctx.Err(), s.copyTo(w, name, b)); err != nil {
			return err
		}
	}
	if err := cmp.Or(m.write(w), w.Close(), file.Sync()); err != nil {
		return err
	}
	written, err := Open(draft)
	if err != nil {
		return err
	}
	return written.Close()
}

// publish gives a draft its name. Unlike a rename, a link cannot replace a file that has appeared meanwhile.
func publish(draft, file string) error {
	switch err := os.Link(draft, file); {
	case err != nil && exists(file):
		return errExists(file)
	case err != nil: // Memory sticks and network disks often have no links.
		if err := os.Rename(draft, file); err != nil {
			return err
		}
	}
	return store.SyncFolder(filepath.Dir(file))
}

// makeScratch makes a private folder beside a path, so that a rename can move what is made in it there.
func makeScratch(beside string) (string, error) {
	scratch, err := os.MkdirTemp(filepath.Dir(beside), ".knell-partial-")
	if err != nil {
		return "", fmt.Errorf("cannot write in %s: %w", filepath.Dir(beside), cause(err))
	}
	return scratch, nil
}

// cause drops the path from a system's error, where that is only a draft's.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

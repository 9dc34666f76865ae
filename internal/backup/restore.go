package backup

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"

	"golang.org/x/sync/errgroup"

	"knell/game/save"
	"knell/internal/profile"
	"knell/internal/store"
)

// writers is how many files are written at once. A disk can then take their syncs together.
const writers = 32

// Restore unpacks the archive as a folder that is new or empty, and that only its owner can read.
// The folder appears once all of it has been checked, or not at all.
func (a *Archive) Restore(ctx context.Context, folder store.Folder) error {
	target, err := prepareTarget(string(folder))
	if err != nil {
		return err
	}
	draft, err := makeScratch(target)
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if free, err := freeSpace(draft); err != nil {
		return err
	} else if free < a.size {
		return fmt.Errorf("its files need %d MiB, and only %d MiB are free", a.size>>20+1, free>>20)
	}
	if err := a.unpack(ctx, store.Folder(draft)); err != nil {
		return err
	}
	if err := inParallel(ctx, a.files, func(f *zip.File) error { return checkUsable(store.Folder(draft), f.Name) }); err != nil {
		return err
	}
	return moveIntoPlace(draft, target)
}

// prepareTarget makes the folders above one, and returns where it really is.
func prepareTarget(folder string) (string, error) {
	if !exists(folder) {
		return folder, os.MkdirAll(filepath.Dir(folder), 0o700)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	if len(entries) > 0 {
		return "", fmt.Errorf("%s is not empty, and a restore never overwrites anything: move it away, or name a new folder with --data-dir", folder)
	}
	info, _ := os.Stat(folder)
	if here, _ := os.Stat("."); os.SameFile(info, here) { // The shell would be left in the one that was replaced.
		return "", fmt.Errorf("%s is the working folder, which cannot be replaced: run this from another", folder)
	}
	return filepath.EvalSymlinks(folder)
}

// unpack writes every file, and waits until all is on the disk.
func (a *Archive) unpack(ctx context.Context, draft store.Folder) error {
	folders, seen := []string{string(draft)}, map[string]bool{".": true}
	for _, f := range a.files {
		for folder := path.Dir(f.Name); !seen[folder]; folder = path.Dir(folder) {
			folders, seen[folder] = append(folders, draft.Path(folder)), true
		}
	}
	if err := inParallel(ctx, a.files, func(f *zip.File) error { return unpackFile(f, draft.Path(f.Name)) }); err != nil {
		return err
	}
	return inParallel(ctx, folders, store.SyncFolder)
}

func unpackFile(f *zip.File, to string) error {
	err := os.MkdirAll(filepath.Dir(to), 0o700)
	if err == nil {
		err = writeFile(f, to)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot %s %q: %w", failed.Op, f.Name, failed.Err)
	} else if err != nil {
		return damaged("%q: %w", f.Name, err)
	}
	return nil
}

func writeFile(f *zip.File, to string) error {
	entry, err := f.Open()
	if err != nil {
		return err
	}
	defer entry.Close()
	file, err := createPrivate(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(struct{ io.Writer }{file}, entry) // File.ReadFrom would pass the archive's errors off as the disk's.
	return cmp.Or(err, file.Sync(), file.Close())
}

// checkUsable refuses a database that is damaged, and whatever a newer release wrote.
func checkUsable(draft store.Folder, name string) (err error) {
	for _, db := range databases() {
		if path.Base(name) == db.name {
			err = store.CheckDatabase(draft.Path(name), db.version)
		}
	}
	if path.Base(name) == store.Snapshot {
		if _, failed := profile.RunID(store.Folder(draft.Path(path.Dir(name)))); errors.Is(failed, save.ErrNewer) {
			err = failed
		}
	}
	if unusable, ok := errors.AsType[*store.FileError](err); ok {
		unusable.Path = name
	}
	return err
}

func inParallel[T any](ctx context.Context, items []T, do func(T) error) error {
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	for i := 0; i < len(items) && failed.Err() == nil; i++ {
		group.Go(func() error { return do(items[i]) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// moveIntoPlace fails, and harms nothing, if anything has been put at the target meanwhile.
func moveIntoPlace(draft, target string) error {
	if err := unlessGone(syscall.Rmdir(target)); err != nil {
		return fmt.Errorf("cannot replace the empty folder %s: %w; name a new folder with --data-dir", target, err)
	}
	if err := os.Rename(draft, target); err != nil {
		return err
	}
	return store.SyncFolder(filepath.Dir(target))
}

package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"knell/game/save"
	"knell/internal/profile"
	"knell/internal/store"
)

// mostTries bounds each loop that waits for a moment in which the game gets in its way no more.
const mostTries = 100

// savedRun is the files of a run in progress, as they were at one moment.
type savedRun struct {
	id    string // empty if there is no run, or it cannot be read
	files files
}

func isOfRun(name string) bool {
	return strings.HasPrefix(name, "run.") && !strings.Contains(name, "/")
}

// readRun copies a run's files until no snapshot is written meanwhile. Its other files may have grown, which does no harm.
func (s *spool) readRun(ctx context.Context, folder store.Folder, last savedRun) (savedRun, error) {
	for range mostTries {
		found, err := statRun(folder)
		if err != nil || maps.EqualFunc(last.files, found, func(b *blob, info fs.FileInfo) bool { return unchanged(b.source, info) }) {
			return last, err
		}
		run, err := s.copyRun(ctx, folder, found)
		if unlessGone(err) != nil {
			return run, err
		}
		whole := err == nil
		now, err := statRun(folder)
		if err != nil || whole && unchanged(found[store.Snapshot], now[store.Snapshot]) && unchanged(found[store.Previous], now[store.Previous]) {
			return run, err
		}
	}
	return savedRun{}, fmt.Errorf("the run in %s is being saved faster than it can be copied", folder)
}

// statRun looks for the snapshots before it lists the rest, since all that they need was written before them.
func statRun(folder store.Folder) (map[string]fs.FileInfo, error) {
	found := map[string]fs.FileInfo{}
	look := func(name string) error {
		info, err := os.Stat(folder.Path(name))
		if err == nil && info.Mode().IsRegular() {
			found[name] = info
		}
		return unlessGone(err)
	}
	if err := cmp.Or(look(store.Snapshot), look(store.Previous)); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(string(folder))
	for _, entry := range entries {
		if name := entry.Name(); isOfRun(name) && !isPassing(name) && name != store.Snapshot && name != store.Previous {
			err = cmp.Or(err, look(name))
		}
	}
	return found, unlessGone(err)
}

func (s *spool) copyRun(ctx context.Context, folder store.Folder, found map[string]fs.FileInfo) (run savedRun, err error) {
	run.files = files{}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if run.files[name], err = s.add(ctx, folder.Path(name)); err != nil {
			return run, err
		}
	}
	// A damaged save is copied as it is, so that one player's trouble does not cost everyone their backup.
	if run.id, err = profile.RunID(folder); errors.Is(err, save.ErrNewer) {
		return run, err
	}
	return run, nil
}

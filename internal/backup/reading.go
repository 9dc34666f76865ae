package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"knell/internal/host/data"
	"knell/internal/store"
)

// files are by their names within a folder, which have slashes on every platform.
type files map[string]*blob

// reading is what one pass found in one player's folder, or at the top of a data folder.
type reading struct {
	run     savedRun
	others  files
	players []string // the folders of a server's players, which get readings of their own
	nested  []string // the data folders within this one, such as a server's within its host's own
}

// format1Players is where a server of format 1 keeps a folder for each player.
const format1Players = "players"

// readAll reads a data folder and its players' folders. What has not changed since the last pass is not copied again.
func (s *spool) readAll(ctx context.Context, root store.Folder, last map[string]*reading) (map[string]*reading, error) {
	all := map[string]*reading{}
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		r, err := s.readFolder(ctx, store.Folder(root.Path(name)), orEmpty(last[name]))
		if err != nil {
			return nil, err
		}
		all[name] = r
		for _, player := range r.players {
			queue = append(queue, path.Join(name, player))
		}
	}
	return all, nil
}

// readFolder takes the run first: if that has gone, its replay is then sure to be found.
func (s *spool) readFolder(ctx context.Context, folder store.Folder, last *reading) (r *reading, err error) {
	r = &reading{others: files{}}
	if r.run, err = s.readRun(ctx, folder, last.run); err != nil {
		return nil, err
	}
	return r, r.walk(folder, ".", func(name string, info fs.FileInfo) error {
		b := last.others[name]
		if b == nil || !unchanged(b.source, info) {
			if b, err = s.add(ctx, folder.Path(name)); err != nil {
				return unlessGone(err)
			}
		}
		r.others[name] = b
		return nil
	})
}

// walk visits the files that are neither the run's nor another reading's. It follows links, and a loop of them fails.
func (r *reading) walk(folder store.Folder, within string, visit func(string, fs.FileInfo) error) error {
	entries, err := os.ReadDir(folder.Path(within))
	if err != nil {
		return unlessGone(err)
	}
	if within != "." && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isDatabase(e.Name()) }) {
		r.nested = append(r.nested, within)
		return nil
	}
	for _, entry := range entries {
		name := path.Join(within, entry.Name())
		if isPassing(name) || isDatabase(name) || isOfRun(name) && !entry.IsDir() {
			continue
		}
		switch info, failed := os.Stat(folder.Path(name)); {
		case failed != nil && entry.Type() == fs.ModeSymlink: // It may lead to a disk that is not mounted.
			err = fmt.Errorf("cannot follow a link: %w", failed)
		case failed != nil:
			err = unlessGone(failed)
		case info.IsDir() && (within == data.ProfilesFolder || within == format1Players):
			r.players = append(r.players, name)
		case info.IsDir():
			err = r.walk(folder, name, visit)
		case info.Mode().IsRegular():
			err = visit(name, info)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isPassing reports whether a file means nothing in a copy.
func isPassing(name string) bool {
	return name == "server.address" || name == manifestName || path.Ext(name) == ".lock" || path.Ext(name) == ".new"
}

// isDatabase also knows SQLite's side files.
func isDatabase(name string) bool {
	return slices.ContainsFunc(databases(), func(db database) bool {
		rest, ok := strings.CutPrefix(name, db.name)
		return ok && slices.Contains([]string{"", "-wal", "-shm", "-journal"}, rest)
	})
}

// unlessGone passes over what has been removed since it was listed.
func unlessGone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

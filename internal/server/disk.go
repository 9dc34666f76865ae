package server

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"knell/internal/server/account"
	"knell/internal/store"
)

func (l *Limits) diskFor(who account.Account) int64 {
	if who.Guest {
		return l.Disk / guestShare
	}
	return l.Disk
}

// makeRoom brings an account within its share of the disk before a run, by removing the files
// of its oldest runs. Their records go too, unless they are worth a place on a board.
func (s *Server) makeRoom(who account.Account) error {
	folder, limit := s.data.folderOf(who.Name), s.Limits.diskFor(who)
	excess := diskUse(string(folder)) - limit
	for _, kind := range []string{store.Finished, store.Damaged, store.Crashes} {
		entries, _ := os.ReadDir(folder.Path(kind)) // Oldest first. Most often there are none.
		for _, entry := range entries {
			if excess <= 0 {
				return nil
			}
			path := folder.Path(kind + "/" + entry.Name())
			excess -= diskUse(path)
			id := strings.TrimSuffix(entry.Name(), filepath.Ext(path))
			if err := errors.Join(os.RemoveAll(path), s.data.records.RemoveSlight(id)); err != nil {
				return err
			}
		}
	}
	// The run in progress is not counted, as the new one replaces it.
	for _, name := range []string{store.Snapshot, store.Previous, store.Journal, store.Chunks} {
		excess -= diskUse(folder.Path(name))
	}
	if excess > 0 {
		return fmt.Errorf("your files are over the limit of %d KiB for an account", limit>>10)
	}
	return nil
}

// diskUse counts whole blocks, or many small files would cost more than they seem to.
func diskUse(path string) (bytes int64) {
	const block = 4 << 10
	_ = filepath.WalkDir(path, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				bytes += (info.Size() + block - 1) / block * block
			}
		}
		return nil // What cannot be seen cannot be counted.
	})
	return bytes
}

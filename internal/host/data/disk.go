package data

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"knell/internal/host/account"
	"knell/internal/host/refusal"
	"knell/internal/store"
)

// Trimmed is what has been removed to keep an account within its limit.
type Trimmed struct {
	Runs   []string // the IDs of those whose summaries and replays have gone
	Others []string // crash reports and damaged files, by their names within the account's folder
}

// Trim brings an account within a limit of bytes before a new run. Crash reports and damaged files
// go first, and then the oldest runs, whose records go too unless they are notable. Neither its
// highlights nor the run in progress are counted or removed. If that would not do, nothing goes.
func (d *Dir) Trim(id account.ID, limit int64) (gone Trimmed, err error) {
	folder := d.FolderOf(id)
	excess := d.DiskUse(id) - limit
	for _, top := range itemsIn(folder, ".") {
		if top.name == "run" {
			excess -= top.size
		}
	}
	if excess <= 0 {
		return gone, nil
	}
	highlights, err := d.Records.Highlights(string(id))
	if err != nil {
		return gone, err
	}
	var removable []item
	var room int64
	for _, it := range slices.Concat(itemsIn(folder, store.Crashes), itemsIn(folder, store.Damaged), itemsIn(folder, store.Finished)) {
		if it.kind == store.Finished && slices.Contains(highlights, it.name) {
			excess -= it.size
		} else {
			removable, room = append(removable, it), room+it.size
		}
	}
	if room < excess {
		return gone, refusal.New("your files are over the limit of %d KiB for an account", limit>>10)
	}
	for ; excess > 0 && err == nil; removable = removable[1:] {
		excess -= removable[0].size
		err = d.remove(removable[0], &gone)
	}
	return gone, err
}

func (d *Dir) remove(it item, gone *Trimmed) error {
	if it.kind != store.Finished {
		gone.Others = append(gone.Others, it.kind+"/"+it.name)
	} else if err := d.Records.RemoveSlight(it.name); err != nil {
		return err
	} else {
		gone.Runs = append(gone.Runs, it.name)
	}
	for _, path := range it.paths {
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	return nil
}

// item is the files whose names are the same up to the first dot, such as a run's summary and replay.
type item struct {
	kind, name string
	paths      []string
	size       int64
}

// itemsIn lists one of an account's folders by name, and so the oldest first.
func itemsIn(folder store.Folder, kind string) (items []item) {
	entries, _ := os.ReadDir(folder.Path(kind)) // Most often there are none.
	for _, entry := range entries {
		name, _, _ := strings.Cut(entry.Name(), ".")
		if len(items) == 0 || items[len(items)-1].name != name {
			items = append(items, item{kind: kind, name: name})
		}
		it, path := &items[len(items)-1], folder.Path(kind+"/"+entry.Name())
		it.paths, it.size = append(it.paths, path), it.size+diskUse(path)
	}
	return items
}

// DiskUse returns how many bytes an account's files take.
func (d *Dir) DiskUse(id account.ID) int64 { return diskUse(string(d.FolderOf(id))) }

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

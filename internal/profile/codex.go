package profile

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"knell/game/view"
	"knell/internal/store"
)

const codexName = "codex.json"

// codexFile is what is known of the codex on the disk.
type codexFile struct {
	entries int
	err     error // why it could not be read, until the player has been told
}

// Open reads the codex. One that cannot be read is left alone, and the next run says so.
func (c *Profile) Open() {
	c.codex.err = c.readCodex(c.Met)
	c.codex.entries = entries(c.Met)
}

// Close writes the codex, which the tutorial may have added to. The Run must be closed first.
func (c *Profile) Close() { c.writeCodex(*c.Met) }

func entries(met *view.Met) int { return len(met.Monsters) + len(met.Items) + len(met.Traps) }

// readCodex adds what is on the disk to met, without writing to its old slices.
func (c *Profile) readCodex(met *view.Met) error {
	const largest = 1 << 20
	data, err := store.ReadFile(c.Folder.Path(codexName), largest)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	} else if err != nil {
		return err
	}
	var kept view.Met
	if err := json.Unmarshal(data, &kept); err != nil {
		return &store.FileError{Path: c.Folder.Path(codexName), Err: store.ErrDamaged}
	}
	union := func(a, b []string) []string { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	*met = view.Met{Monsters: union(met.Monsters, kept.Monsters), Items: union(met.Items, kept.Items), Traps: union(met.Traps, kept.Traps)}
	return nil
}

// writeCodex keeps what another copy of the game has added meanwhile. A failure is
// not reported: on such a disk, the run's own trouble is.
func (c *Profile) writeCodex(met view.Met) {
	count := entries(&met)
	if count == c.codex.entries || c.readCodex(&met) != nil {
		return
	}
	if data, err := json.Marshal(met); err == nil && c.Folder.Write(codexName, data) == nil {
		c.codex.entries = count
	}
}

package server

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"knell/game"
	"knell/game/view"
	"knell/internal/career"
	"knell/internal/server/account"
	"knell/internal/store"
)

// careerOf returns an account's career, under the server's rules.
func (s *Server) careerOf(who account.Account) *career.Career {
	c := career.New(s.data.folderOf(who.Name), s.data.records)
	c.Player, c.Now, c.FolderOf = who.Name, s.Now, s.data.folderOf
	c.DailySeed, c.SecretDailies = s.data.dailySeed, true
	c.Vet = func(plan *career.Plan) error {
		if who.Guest && plan.Daily != "" {
			return errGuestDaily
		}
		if plan.Unranked = who.Guest; plan.Daily == "" {
			plan.Ghost = s.ghostFor(c)
		}
		return s.makeRoom(who)
	}
	return c
}

// ghostFor haunts one run in two with another player who has lately fallen. Nobody rises from
// a daily run, whose dungeon their gear would tell of, nor from the first floor, which is left gentle.
func (s *Server) ghostFor(c *career.Career) game.Ghost {
	const lately = 50
	if rand.IntN(2) == 0 {
		return game.Ghost{}
	}
	runs, err := c.List(store.Query{Board: store.History, Limit: lately})
	runs = slices.DeleteFunc(runs, func(run store.Standing) bool {
		return run.Outcome != view.Died.String() || !run.Ranked || run.Daily != "" || run.Depth < 2 || run.Player == c.Player
	})
	if err != nil || len(runs) == 0 {
		return game.Ghost{}
	}
	run := runs[rand.IntN(len(runs))]
	if fallen, err := s.data.accounts.Named(run.Player); err != nil || fallen.Banned {
		return game.Ghost{}
	}
	return game.Ghost{Name: run.Player, Depth: run.Depth, Weapon: run.Weapon, Armour: run.Armour}
}

func (l *Limits) diskFor(who account.Account) int64 {
	if who.Guest {
		return l.Disk / guestShare
	}
	return l.Disk
}

// makeRoom brings an account within its share of the disk before a run, by removing what
// is left of its oldest. A run that is worth a place on a board keeps that.
func (s *Server) makeRoom(who account.Account) error {
	folder, limit := s.data.folderOf(who.Name), s.Limits.diskFor(who)
	excess := diskUse(string(folder)) - limit
	for _, kind := range []string{"runs", "damaged", "crashes"} {
		entries, _ := os.ReadDir(folder.Path(kind)) // Their names begin with the time. Most often there are none.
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
	for _, name := range []string{store.Snapshot, store.Previous, store.Journal, store.Reel} {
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

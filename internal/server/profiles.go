package server

import (
	"math/rand/v2"
	"slices"

	"knell/game"
	"knell/game/view"
	"knell/internal/profile"
	"knell/internal/server/account"
	"knell/internal/store"
	"knell/internal/summary"
)

// profileOf returns an account's profile, under the server's rules.
func (s *Server) profileOf(who account.Account) *profile.Profile {
	c := profile.New(s.data.folderOf(who.Name), s.data.records)
	c.Summarize = summary.Text
	c.Account, c.Player, c.Now, c.FolderOf = who.Name, who.Name, s.Now, s.data.folderOf
	c.DailySeed, c.SecretDailies = s.data.dailySeed, true
	c.Vet = func(plan *profile.Plan) error {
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
func (s *Server) ghostFor(c *profile.Profile) game.Ghost {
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

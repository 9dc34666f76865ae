package host

import (
	"math/rand/v2"
	"slices"

	"knell/game"
	"knell/game/view"
	"knell/internal/host/account"
	"knell/internal/host/refusal"
	"knell/internal/profile"
	"knell/internal/store"
	"knell/ui/words"
)

// Profile returns the session's profile, under the server's rules. Only boards and finished runs
// may be read through it: the rest takes the account's lock.
func (s *Session) Profile() *profile.Profile {
	h, who := s.host, s.Account()
	p := h.Data.Profile(who, h.Now)
	p.Report, p.Tries = s.report, tries{h.Data.Accounts, who}
	p.Vet = func(plan *profile.Plan) (err error) {
		if plan.Unranked = who.Guest; plan.Daily == "" {
			plan.Ghost = h.ghostFor(p)
		} else if err := checkDaily(p); err != nil {
			return err
		}
		plan.Notices, err = s.makeRoom(who)
		return s.report(err)
	}
	return p
}

// checkDaily says why an account cannot start today's run, so that no room is made for it in vain.
func checkDaily(p *profile.Profile) error {
	terms, err := p.DailyTerms()
	if terms == profile.NoTry {
		return profile.ErrTryUsed
	}
	return err
}

// OwnRun finds one of the account's finished runs, or with no ID its last. No path is ever made of what was typed.
func (s *Session) OwnRun(id string) (*store.Record, error) {
	owner := string(s.Account().ID)
	if owner == "" {
		return nil, ErrNoAccount
	}
	runs, err := s.host.Data.Records.List(store.Query{Board: store.History, Account: owner, ID: id, Limit: 1})
	if err != nil {
		return nil, err
	}
	if len(runs) == 0 {
		return nil, refusal.New("you have finished no such run")
	}
	return &runs[0].Record, nil
}

// tries is an account's one try at each day's run. A guest has none.
type tries struct {
	accounts *account.Registry
	who      account.Account
}

func (t tries) Used(day string) (bool, error) {
	if t.who.Guest {
		return false, errGuestDaily
	}
	return t.accounts.Tried(t.who.ID, day)
}

func (t tries) Use(day string) error {
	if err := t.accounts.ForgetTries(day); err != nil {
		return err
	}
	had, err := t.accounts.UseTry(t.who.ID, day)
	if err == nil && !had {
		return profile.ErrTryUsed
	}
	return err
}

// makeRoom brings an account within its share of the disk, and says what went.
func (s *Session) makeRoom(who account.Account) (notices []string, err error) {
	limit := s.host.Limits.Disk
	if who.Guest {
		limit = s.host.Limits.GuestDisk()
	}
	gone, err := s.host.Data.Trim(who.ID, limit)
	if len(gone.Runs)+len(gone.Others) == 0 {
		return nil, err
	}
	s.log().Info("removed for the disk limit", "runs", gone.Runs, "others", gone.Others)
	const few = 3
	notices = []string{"Your files had reached the server's limit. Your best runs, and those on a board, are kept."}
	if len(gone.Runs) > 0 {
		notices = append(notices, "The summaries and replays of your oldest others have been removed: "+words.Some(gone.Runs, few)+".")
	}
	if len(gone.Others) > 0 {
		notices = append(notices, "Your crash reports and set-aside files have made way: "+words.Count(len(gone.Others), "item")+".")
	}
	return notices, err
}

// ghostFor haunts one run in two with another player who has lately fallen. Nobody rises from
// a daily run, whose dungeon their gear would tell of, nor from the first floor, which is left gentle.
func (h *Host) ghostFor(p *profile.Profile) game.Ghost {
	const lately = 50
	if rand.IntN(2) == 0 {
		return game.Ghost{}
	}
	runs, err := p.List(store.Query{Board: store.History, Limit: lately})
	runs = slices.DeleteFunc(runs, func(run store.Standing) bool {
		return run.Outcome != view.Died.String() || !run.Ranked || run.Daily != "" || run.Depth < 2 || run.Account == p.Account
	})
	if err != nil || len(runs) == 0 {
		return game.Ghost{}
	}
	run := runs[rand.IntN(len(runs))]
	fallen, err := h.Data.Accounts.WithID(account.ID(run.Account))
	if err != nil || fallen.Banned {
		return game.Ghost{}
	}
	return game.Ghost{Name: fallen.Name, Depth: run.Depth, Weapon: run.Weapon, Armour: run.Armour}
}

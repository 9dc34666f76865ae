package profile

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"knell/game"
	"knell/game/save"
	"knell/game/view"
	"knell/internal/replay"
	"knell/internal/store"
)

// Plan is a run to start.
type Plan struct {
	game.Setup
	Seeded   bool     // the player chose the seed, so it is not ranked
	Unranked bool     // for any other reason
	Daily    string   // the day whose run it is; only a player's first try is ranked
	Notices  []string // for the run to pass on
}

// InProgress reports whether there is a run to Resume. It reads no file.
func (c *Profile) InProgress() bool { return c.Folder.HasRun() }

// Resume takes up the run in progress. Its error is ErrNoRun or store.ErrBusy, or names a file.
// A run that ended just before a crash is recorded now, and returned as it ended.
func (c *Profile) Resume() (*Run, error) {
	r, err := c.claimFor(c.load)
	switch {
	case err != nil:
		return nil, err
	case r.ended():
		r.finish()
		r.release()
	case r.saved != r.progress.Journal || r.trouble.cause != nil:
		r.schedule(true)
	}
	return r, nil
}

// Start begins a run. One that is in progress is recorded as abandoned, so ask first.
// A plan with its own Floor is only played: nothing of it is kept.
func (c *Profile) Start(plan Plan) (*Run, error) {
	if plan.Floor != nil {
		return Practise(plan.Setup)
	}
	if c.Vet != nil {
		if err := c.Vet(&plan); err != nil {
			return nil, err
		}
	}
	r, err := Practise(plan.Setup)
	if err != nil {
		return nil, err
	}
	return c.claimFor(func(claim *store.Claim) (*Run, error) { return r, c.keep(r, claim, plan) })
}

// claimFor claims the folder for a run, and lets go of it if there is none.
func (c *Profile) claimFor(open func(*store.Claim) (*Run, error)) (*Run, error) {
	claim, err := c.Folder.Claim()
	if err != nil {
		return nil, err
	}
	r, err := open(claim)
	if err != nil {
		return nil, c.report(errors.Join(err, claim.Release()))
	}
	return r, nil
}

// keep puts a new run in place of any that is in progress.
func (c *Profile) keep(r *Run, claim *store.Claim, plan Plan) (err error) {
	terms := OneTry
	if plan.Daily != "" {
		if terms, err = c.termsOf(plan.Daily); err != nil {
			return err
		}
	}
	if terms == NoTry {
		return ErrTryUsed
	}
	notices, err := c.abandon(claim)
	if err == nil && plan.Daily != "" && terms != Practice {
		err = c.tries().Use(plan.Daily)
	}
	if err != nil {
		return err
	}
	r.attach(c, claim, &replay.Recorder{}, progress{
		ID: c.newID(), Started: c.Now().UTC().Truncate(time.Second),
		Seed: plan.Seed, Kit: r.View().Kit, Ghost: save.Ghost(plan.Ghost), Rules: game.RulesVersion,
		Seeded: plan.Seeded, Daily: plan.Daily, Ranked: !plan.Seeded && !plan.Unranked && terms != Practice,
	})
	r.notices = slices.Concat(notices, plan.Notices)
	r.owed = &owedTurn{entry: entry{Hash: r.game.Hash()}, events: r.Opening()}
	return nil
}

func (c *Profile) newID() string {
	return fmt.Sprintf("%s-%08x", c.Now().UTC().Format("20060102-150405"), rand.Uint32())
}

// abandon records any run in progress, and returns what the player should be told of its files.
func (c *Profile) abandon(claim *store.Claim) (notices []string, err error) {
	if !c.InProgress() {
		return nil, nil
	}
	old, err := c.load(claim)
	if err != nil {
		return nil, err
	}
	if !old.ended() {
		old.play(view.Command{Verb: view.Abandon})
	}
	old.finish()
	if old.stop(); old.record == nil {
		return nil, fmt.Errorf("cannot record the run in progress: %w", old.trouble.told)
	}
	return old.notices, nil
}

// SetAside moves a run that cannot be read out of the way, unrecorded, and says where it went. It refuses any other.
func (c *Profile) SetAside() (notice string, err error) {
	claim, err := c.Folder.Claim()
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, c.report(claim.Release())) }()
	if _, err := c.loadLatest(claim); !errors.Is(err, ErrUnreadable) {
		return "", cmp.Or(c.report(err), errors.New("the run in progress can be read, so it stays"))
	}
	aside, err := claim.SetRunAside()
	if err != nil {
		return "", c.report(err)
	}
	if c.Account == "" { // Only a local player can reach the folder.
		aside = c.Folder.Path(aside)
	}
	return "The run that could not be read has been moved to " + aside + ".", nil
}
